"""Text as people write it: words, capitals, spaces, and the rules of each language."""
