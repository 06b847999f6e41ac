"""Interpolated, modified Kneser-Ney smoothing (Chen and Goodman, 1998), made to survive pruning.

A shorter context is consulted only when the longer ones fail, so it should count only what they
leave unexplained. Each longer n-gram that is kept explains all its occurrences but one. If all are
kept, that leaves the number of distinct tokens before the n-gram: the classic continuation count.
If none are, it leaves the plain count.

Weighted occurrences are discounted as Kish's effective count, (Σw)² / Σw², of the weight Σw² / Σw
each. Then one heavy occurrence among a few light ones is doubted as much as one seen alone.

The discounts suit more of the same text. For other text, `doubt` takes a further share of what they
leave: that share of one occurrence, and less of many.
"""

import numpy as np

from py_model.build.arrays import Floats, Ints, ratio, sums
from py_model.build.backoff_model import BackoffModel, interpolate
from py_model.build.cores import in_parallel
from py_model.build.count.counts import Counts
from py_model.build.count.partitions import spectrum_of
from py_model.build.smooth.frequency import uniform

DOUBT_FADES = 0.3  # a power of the count
FALLBACK_DISCOUNTS = np.array([0, 0.5, 1, 1.5])
LEAST_EVIDENCE = 10  # n-grams of each count from 1 to 3, without which the fallback is better


def kneser_ney(counts: Counts, doubt: float = 0.0) -> BackoffModel:
    """own(context, word) = (adjusted count - discount) / the context's adjusted total"""
    own = list(in_parallel(lambda n: _own(counts, n, doubt), range(len(counts.trie))))
    return interpolate(counts.trie, own, uniform(counts))


def _own(counts: Counts, n: int, doubt: float) -> Floats:
    level, total = counts.trie[n], counts.context_weight(n)
    count, weight, square = counts.count[n], counts.weight[n], counts.square[n]
    if n + 1 < len(counts.trie):
        suffix, size = counts.trie[n + 1].suffix, len(level)
        one = ratio(counts.square[n + 1], counts.weight[n + 1])  # the weight of one occurrence
        explained = sums(suffix, counts.weight[n + 1] - one, size)
        count = count - sums(suffix, np.maximum(counts.count[n + 1] - 1, 0), size).astype(np.int64)
        square = square - sums(suffix, counts.square[n + 1] - one**2, size)
        weight, total = weight - explained, total - sums(level.context, explained, len(total))
    spectrum = counts.spectrum[n] - spectrum_of(counts.count[n]) + spectrum_of(count)
    effective = np.maximum(ratio(weight**2, square), 1)
    discount = np.interp(effective, range(4), discounts(spectrum))
    if n and doubt:
        discount += doubt * (effective - discount) * effective**-DOUBT_FADES
    return ratio(weight * (1 - discount / effective), total[level.context])


def discounts(spectrum: Ints) -> Floats:
    """What to take from a count of 0, 1, 2, and 3 or more: D(k) = k - (k+1) Y n(k+1) / n(k)."""
    if spectrum[1:4].min() < LEAST_EVIDENCE:
        return FALLBACK_DISCOUNTS
    k = np.arange(1, 4)
    y = spectrum[1] / (spectrum[1] + 2 * spectrum[2])
    estimate = k - (k + 1) * y * spectrum[k + 1] / spectrum[k]
    return np.array([0, *estimate]) if all((estimate > 0) & (estimate < k)) else FALLBACK_DISCOUNTS
