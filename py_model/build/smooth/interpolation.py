"""Fixed-weight interpolation (Jelinek and Mercer, 1980): one weight for each order.

    p(word | history) = the weighted mean, over the orders, of its relative frequency

An order whose context was never seen has no say, and the others' weights grow to make up for it.
"""

from collections.abc import Sequence

import numpy as np

from py_model.build.arrays import Floats, Ints
from py_model.build.backoff_model import BackoffModel, interpolate
from py_model.build.count.counts import Counts
from py_model.build.smooth.frequency import relative_frequency, uniform
from py_model.build.trie import lookup, walk
from py_model.ngrams.vocabulary import FIRST_WORD

DEFAULT_WEIGHTS = (0.1, 0.25, 0.25, 0.2, 0.2)
FLOOR = 1e-4  # of the single words' weight is spread evenly, so that no word is impossible
ROUNDS = 30


def interpolation(counts: Counts, weights: Sequence[float]) -> BackoffModel:
    """Each order takes its share of the weight of the orders up to it, and backs off the rest."""
    shares = _shares(weights)
    own = [shares[n] * relative_frequency(counts, n) for n in range(len(counts.trie))]
    return interpolate(counts.trie, own, uniform(counts))


def tune(counts: Counts, tokens: Ints) -> tuple[float, ...]:
    """The weights that make the held-out `tokens` most likely, by expectation maximisation."""
    at_word = tokens >= FIRST_WORD
    seen, frequency = [], []  # for each order and word: whether its context was seen; its frequency
    for n, (context, ngram) in enumerate(walk(counts.trie, tokens)):
        seen.append(np.isin(context, counts.trie[n].context)[at_word])
        frequency.append(lookup(relative_frequency(counts, n), ngram[at_word], 0))
    shares = _shares(DEFAULT_WEIGHTS[: len(seen)])
    for _ in range(ROUNDS):
        mixed = [frequency[0] + FLOOR / len(counts.trie[0])]
        for n in range(1, len(seen)):
            share = shares[n] * seen[n]
            mixed.append(share * frequency[n] + (1 - share) * mixed[-1])
        reached = np.ones(len(mixed[0]))  # the chance that a word came from this order or below
        for n in range(len(seen) - 1, 0, -1):
            taken = reached * shares[n] * frequency[n] / mixed[n]
            shares[n] = (taken.sum() + 0.5) / (reached[seen[n]].sum() + 1)
            reached -= taken
    return _weights(shares)


def _shares(weights: Sequence[float]) -> Floats:
    shares: Floats = np.array(weights) / np.cumsum(weights)
    shares[0] = 1 - FLOOR
    return shares


def _weights(shares: Floats) -> tuple[float, ...]:
    weights = [1.0]
    for share in shares[1:]:
        weights = [*(weight * (1 - share) for weight in weights), share]
    return tuple(float(f"{weight:.3g}") for weight in weights)
