"""SymSpell, a spelling corrector with no notion of context, from PyPI's symspellpy."""

import sys
from importlib import import_module

from benchmarks.cache import cached
from benchmarks.processes import run

PACKAGE = "symspellpy==6.9.0"
DISTANCE = 2


class SymSpell:
    """With its own English dictionary."""

    def __init__(self) -> None:
        folder = cached(
            f"{PACKAGE}-{sys.implementation.cache_tag}",
            lambda target: run(sys.executable, "-m", "pip", "install", "--target", target, PACKAGE),
        )
        sys.path.append(str(folder))
        symspellpy = import_module("symspellpy")
        dictionary = folder / "symspellpy" / "frequency_dictionary_en_82_765.txt"
        self.bytes = dictionary.stat().st_size
        self.every_candidate = symspellpy.Verbosity.ALL
        self.speller = symspellpy.SymSpell(max_dictionary_edit_distance=DISTANCE)
        self.speller.load_dictionary(dictionary, term_index=0, count_index=1)

    def suggest(self, text: str, k: int) -> list[tuple[str, str]]:
        typed = text.rpartition(" ")[2]
        found = self.speller.lookup(typed.lower(), self.every_candidate, DISTANCE)
        return [(typed, candidate.term) for candidate in found[:k]]
