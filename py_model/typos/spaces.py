"""Two words that were typed as one: "atleast", "younlater", and the French "quil"."""

from collections.abc import Iterator
from typing import NamedTuple

from py_model.ngrams.vocabulary import UNKNOWN_ID, Vocabulary
from py_model.text.language import Language
from py_model.typos.slips import MISSING_APOSTROPHE, is_vowel

SHORTEST = 4  # letters, unless an apostrophe is what is missing
# In nats.
MISSING_SPACE = 7.0
WRONG_SPACE = 8.0  # a key just above the space bar was hit


class Split(NamedTuple):
    """The typed letters were meant as one word, and then `rest`."""

    first_id: int
    rest: str
    slip: float


def splits(typed: str, vocabulary: Vocabulary, language: Language) -> Iterator[Split]:
    """The ways to take a word off the front of `typed`."""
    above_space = language.rules.keyboard.rpartition(" ")[2][2:]
    for i in range(1, len(typed)):
        first, rest = typed[:i], typed[i:]
        elides = first in language.elisions and (is_vowel(rest[0]) or rest[0] == "h")
        if elides and (elided := vocabulary.id(first + "'")) != UNKNOWN_ID:
            yield Split(elided, rest, MISSING_APOSTROPHE)
        if len(typed) >= SHORTEST and (first_id := vocabulary.id(first)) != UNKNOWN_ID:
            yield Split(first_id, rest, MISSING_SPACE)
            if rest[0] in above_space and rest[1:]:
                yield Split(first_id, rest[1:], WRONG_SPACE)
