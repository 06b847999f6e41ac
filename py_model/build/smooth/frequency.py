"""Relative frequencies, and the two methods that use them as they are. These give scores."""

import numpy as np

from py_model.build.arrays import Floats, ratio
from py_model.build.backoff_model import BackoffModel
from py_model.build.count.counts import Counts
from py_model.ngrams.vocabulary import UNKNOWN_ID

STUPID_BACKOFF = 0.4
LONGEST_MATCH_BACKOFF = 1e-10  # below any relative frequency, so a longer context always wins


def stupid_backoff(counts: Counts) -> BackoffModel:
    """Relative frequency, times 0.4 for each context that lacks the word (Brants et al., 2007)."""
    return _scores(counts, STUPID_BACKOFF)


def longest_match(counts: Counts) -> BackoffModel:
    """The longest matching context's words, by frequency, and only then a shorter context's."""
    return _scores(counts, LONGEST_MATCH_BACKOFF)


def relative_frequency(counts: Counts, n: int) -> Floats:
    """count(context, word) / count(context), for each n-gram of level `n`."""
    return ratio(counts.weight[n], counts.context_weight(n)[counts.trie[n].context])


def uniform(counts: Counts) -> Floats:
    """The same probability for each token that was seen, and for the unknown word."""
    seen = counts.count[0] > 0
    seen[UNKNOWN_ID] = True
    return ratio(seen.astype(float), np.full(len(seen), seen.sum()))


def _scores(counts: Counts, backoff: float) -> BackoffModel:
    orders = range(len(counts.trie))
    return BackoffModel(
        counts.trie,
        [relative_frequency(counts, n) for n in orders],
        [np.full(len(counts.context_weight(n)), backoff) for n in orders],
        normalised=False,
    )
