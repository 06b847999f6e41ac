"""Mixes a base model in: p = (1 - weight) p(own text) + weight p(base)."""

from collections.abc import Sequence

import numpy as np

from py_model.build.arrays import Floats, Ints, run_starts, sums
from py_model.build.backoff_model import BackoffModel, renormalise
from py_model.build.trie import ABSENT, Level, pair, search, single_tokens, unpair
from py_model.ngrams.vocabulary import UNKNOWN_ID


def mix(own: BackoffModel, base: BackoffModel, numbers: Ints, weight: float) -> BackoffModel:
    """The n-grams of both, with mixed probabilities. `numbers` renumbers the base's tokens."""
    tokens = len(own.trie[0])
    dropped = (numbers == UNKNOWN_ID) & (np.arange(len(numbers)) != UNKNOWN_ID)
    unigrams = sums(numbers, base.probability[0] / base.probability[0].sum(), tokens)
    sides = [
        _Side(own, 1 - weight, np.arange(tokens), own.probability[0]),
        _Side(base, weight, np.where(dropped, ABSENT, numbers), unigrams),
    ]
    trie = [single_tokens(tokens)]
    probability = [_mean(sides)]
    for n in range(1, len(own.trie)):
        keys = [side.keys(n) for side in sides]
        union = np.sort(np.concatenate(keys))
        trie.append(trie[-1].extend(*unpair(union[run_starts(union) & (union >= 0)])))
        for side, own_keys in zip(sides, keys, strict=True):
            side.climb(n, trie[-1], len(trie[-2]), own_keys)
        probability.append(_mean(sides))
    return renormalise(trie, probability, [p > 0 for p in probability])


class _Side:
    """One of the two models, followed up the levels of their union."""

    def __init__(
        self, model: BackoffModel, weight: float, tokens: Ints, probability: Floats
    ) -> None:
        self.model = model
        self.weight = weight
        self.tokens = tokens  # the number in the union of each of its tokens
        self.places = tokens  # and of each of its n-grams on the level that it has reached
        self.probability = probability  # that it gives each n-gram of the union on that level

    def keys(self, n: int) -> Ints:
        """Its n-grams of level `n`, in the union's numbers. Negative where they have none."""
        if n >= len(self.model.trie):
            return np.zeros(0, np.int64)
        level = self.model.trie[n]
        return pair(self.places[level.context], self.tokens[level.word_id])

    def climb(self, n: int, union: Level, contexts: int, keys: Ints) -> None:
        """Move up to level `n`, where the n-grams that it lacks back off."""
        backoff = np.ones(contexts + 1)  # the spare element takes whatever is ABSENT
        probability = np.append(self.probability[union.suffix], 0)
        if n < len(self.model.trie):
            backoff[self.places] = self.model.backoff[n]
            probability[:-1] *= backoff[union.context]
            self.places = search(pair(union.context, union.word_id), keys)
            probability[self.places] = self.model.probability[n]
        self.probability = probability[:-1]


def _mean(sides: Sequence[_Side]) -> Floats:
    own, base = sides
    return own.weight * own.probability + base.weight * base.probability
