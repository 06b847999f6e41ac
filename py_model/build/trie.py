"""Sets of n-grams, as one level of arrays for each order.

With every n-gram, a trie holds its context (all but its last token) and its suffix (all but its
first). Each level is in alphabetical order. The level below the single tokens is the empty
context, number 0.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from py_model.build.arrays import Floats, Ints, Mask
from py_model.ngrams.vocabulary import TOKEN_BITS

ABSENT = -1


@dataclass(frozen=True)
class Level:
    """The n-grams of one order. For "to the end", one element of each array is:"""

    context: Ints  # the number of "to the" in the level below
    word_id: Ints  # the number of "end"
    suffix: Ints  # the number of "the end" in the level below

    def __len__(self) -> int:
        return len(self.word_id)

    def find(self, context: Ints, word_id: Ints) -> Ints:
        """The number of each of these n-grams, or ABSENT."""
        return search(pair(self.context, self.word_id), pair(context, word_id))

    def extend(self, context: Ints, word_id: Ints) -> "Level":
        """The level above this one, from its n-grams in alphabetical order."""
        suffix = self.find(self.suffix[context], word_id)
        return Level(context.astype(np.int32), word_id.astype(np.int32), suffix.astype(np.int32))


Trie = Sequence[Level]
Choice = Sequence[Mask]  # a choice of n-grams, level by level


def single_tokens(tokens: int) -> Level:
    """The lowest level: every token, in the empty context."""
    empty = np.zeros(tokens, np.int32)
    return Level(empty, np.arange(tokens, dtype=np.int32), empty)


def pair(context: Ints, word_id: Ints) -> Ints:
    """One number for each n-gram, which sorts as the n-grams do."""
    return context.astype(np.int64) << TOKEN_BITS | word_id


def unpair(pairs: Ints) -> tuple[Ints, Ints]:
    """The contexts and words that `pair` joined."""
    return pairs >> TOKEN_BITS, pairs & ((1 << TOKEN_BITS) - 1)


def search(keys: Ints, wanted: Ints) -> Ints:
    """The place of each of `wanted` in the sorted `keys`, or ABSENT."""
    if not len(keys):
        return np.full(len(wanted), ABSENT)
    places = np.searchsorted(keys, wanted)
    places[keys.take(places, mode="clip") != wanted] = ABSENT
    return places


def lookup(values: Floats, places: Ints, otherwise: float) -> Floats:
    """`values[places]`, with `otherwise` where a place is ABSENT."""
    return np.append(values, otherwise)[places]


def closure(trie: Trie, chosen: Choice) -> Choice:
    """The chosen n-grams, with their contexts and suffixes and all single tokens."""
    closed = [mask.copy() for mask in chosen]
    for n in range(len(trie) - 1, 1, -1):
        closed[n - 1][trie[n].context[closed[n]]] = True
        closed[n - 1][trie[n].suffix[closed[n]]] = True
    closed[0][:] = True
    return closed


def select(trie: Trie, closed: Choice) -> Trie:
    """The trie of a closed choice of n-grams."""
    levels = [trie[0]]
    for level, mask, below in zip(trie[1:], closed[1:], closed, strict=False):
        number = np.cumsum(below, dtype=np.int32) - 1
        context, suffix = number[level.context[mask]], number[level.suffix[mask]]
        levels.append(Level(context, level.word_id[mask], suffix))
    return levels


def walk(trie: Trie, tokens: Ints) -> list[tuple[Ints, Ints]]:
    """For each order, the context and the n-gram that end at each of `tokens`, or ABSENT."""
    found: list[tuple[Ints, Ints]] = [(np.zeros(len(tokens), np.int64), tokens)]
    for level in trie[1:]:
        context = np.concatenate([[ABSENT], found[-1][1][:-1]])
        found.append((context, level.find(context, tokens)))
    return found
