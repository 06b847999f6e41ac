"""Keeps a group of people and a hostile word apart.

The tables are built without lines that set the two side by side. The neural model has read such
lines, and a phrase could chain them together, so neither may bring one up just after the other.
The user can still type the word, and the tables still complete it.
"""

from collections.abc import Sequence
from functools import cached_property

from py_model.ngrams.vocabulary import UNKNOWN_ID, Vocabulary
from py_model.text.languages import Rules

REACH = 5  # tokens


class Hostility:
    """It goes by the lists in a language's `rules`."""

    def __init__(self, vocabulary: Vocabulary, rules: Rules) -> None:
        self._rules = rules
        self._vocabulary = vocabulary

    def shunned_after(self, keys: Sequence[str]) -> frozenset[int]:
        """The words that must not be brought up after the folded tokens `keys`."""
        last = [self._vocabulary.id(key) for key in keys[-REACH:]]
        sides = (self._groups, self._hostile), (self._hostile, self._groups)
        return frozenset().union(*(other for one, other in sides if not one.isdisjoint(last)))

    @cached_property
    def _groups(self) -> frozenset[int]:
        return self._word_ids(self._rules.groups)

    @cached_property
    def _hostile(self) -> frozenset[int]:
        return self._word_ids(self._rules.hostile)

    def _word_ids(self, listed: str) -> frozenset[int]:
        found: set[int] = set()
        for word in listed.split():
            stem = word.removesuffix("*")
            found.update(
                [self._vocabulary.id(word)] if word == stem else self._vocabulary.span(stem)
            )
        return frozenset(found - {UNKNOWN_ID})
