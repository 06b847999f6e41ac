"""Every start of some words, for the searches that read them a letter at a time."""

from collections.abc import Iterable


class Stems:
    """A trie, kept as two flat dicts because those are small and quick to make.

    For "the" and the rarer "to", `next_letters["t"]` is "ho", and "t" has the rarity of "the".
    """

    def __init__(self, words: Iterable[tuple[str, float]]) -> None:
        """The `words` come with their rarities, commonest first."""
        self.rarities = rarities = {"": 0.0}  # that of the commonest word with each stem
        self.next_letters: dict[str, str] = {}
        for stem, rarity in words:
            while stem not in rarities:
                rarities[stem] = rarity
                stem, letter = stem[:-1], stem[-1]
                self.next_letters[stem] = self.next_letters.get(stem, "") + letter
