"""Typo repair: the chance of each slip, the search for what was meant, and the speller."""
