"""Katz backoff (1987) with Good-Turing discounts, smoothed as Gale and Sampson (1995) describe."""

import numpy as np

from py_model.build.arrays import Floats, Ints, ratio, sums
from py_model.build.backoff_model import BackoffModel, renormalise
from py_model.build.count.counts import Counts
from py_model.build.smooth.frequency import relative_frequency
from py_model.ngrams.vocabulary import UNKNOWN_ID

K = 5  # counts above this are trusted as they are
FALLBACK_DISCOUNT = 0.5  # taken from each count up to K when the fit makes no sense


def katz(counts: Counts) -> BackoffModel:
    """p(word | context) = d(count) * relative frequency. Only unseen words back off."""
    probability = []
    for n, level in enumerate(counts.trie):
        share = kept_shares(counts.spectrum[n])[np.minimum(counts.count[n], K + 1)]
        p = share * relative_frequency(counts, n)
        # Where every count is above K, nothing is left over. One more occurrence makes room.
        occurrences = counts.count[n - 1] if n else counts.count[0].sum(keepdims=True)
        full = sums(level.context, p, len(occurrences)) > 1 - 1e-9
        probability.append(p * ratio(occurrences, occurrences + full)[level.context])
    probability[0][UNKNOWN_ID] += 1 - probability[0].sum()
    return renormalise(counts.trie, probability, [count > 0 for count in counts.count])


def kept_shares(spectrum: Ints) -> Floats:
    """Katz's d(r) for r = 0 to K + 1. The spectrum is the whole text's, rare n-grams included.

    d(r) = (r*/r - A) / (1 - A),  r* = (r+1) S(r+1) / S(r),  A = (K+1) S(K+1) / S(1)
    """
    r = np.arange(1.0, K + 1)
    shares = 1 - FALLBACK_DISCOUNT / r
    slope = fitted_slope(spectrum)
    if slope < -1:  # S(r) is proportional to r to the power of the slope
        a = (K + 1) ** (slope + 1)
        shares = (((r + 1) / r) ** (slope + 1) - a) / (1 - a)
    return np.array([0, *shares, 1])


def fitted_slope(spectrum: Ints) -> float:
    """The slope of log Z(r) on log r, where Z(r) spreads N(r) over the gap to its neighbours."""
    r = np.flatnonzero(spectrum[1:-1]) + 1
    if len(r) < 2:
        return 0.0
    before = np.concatenate([[0], r[:-1]])
    after = np.concatenate([r[1:], [2 * r[-1] - r[-2]]])
    z = spectrum[r] / (0.5 * (after - before))
    return float(np.polyfit(np.log(r), np.log(z), 1)[0])
