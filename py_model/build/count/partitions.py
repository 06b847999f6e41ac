"""Counts n-grams in independent partitions, so that memory does not grow with the corpus.

Each place in the text becomes a window: the next five tokens and the weight of their source.
Windows are dealt out to partitions on disk by their first two tokens, which puts all occurrences
of any n-gram of two or more tokens in one partition. There, sorting counts them.
"""

from typing import NamedTuple

import numpy as np

from py_model.build.arrays import Ints, Records, partition, run_starts, scramble, sort
from py_model.build.corpus.encode import LINE_ID
from py_model.build.options import Options
from py_model.build.trie import pair, unpair
from py_model.ngrams.vocabulary import MAX_TOKENS, TOKEN_BITS

MAX_SPECTRUM = 10_000

WINDOW = np.dtype([("head", np.int64), ("tail", np.int64)])  # three tokens; a weight and two more
NGRAM = np.dtype(
    [
        ("context", np.int32),
        ("word_id", np.int32),
        ("count", np.int32),
        ("weight", np.int64),  # the sum of its occurrences' weights
        ("square", np.int64),  # and of their squares
    ]
)


class Tally(NamedTuple):
    """One partition's n-grams of one order. Above pairs, contexts are numbered in the partition."""

    ngrams: Records
    spectrum: Ints


def deal(tokens: Ints, weight: int, partitions: int) -> tuple[Records, Ints]:
    """The windows of `tokens` in order of partition, and the bounds of the partitions.

    A window whose line ends after one token is left out. A full stop begins so many of them that
    they would swamp their partition, and they are easy to count without sorting.
    """
    padded = np.concatenate([tokens, np.full(4, LINE_ID)])
    first, second, third, fourth, fifth = (padded[i : i + len(tokens)] for i in range(5))
    start = pair(first, second)
    places = np.flatnonzero(second != LINE_ID)
    order, bounds = partition(scramble(start[places]), partitions)
    places = places[order]
    windows = np.empty(len(places), WINDOW)
    windows["head"] = pair(start, third)[places]
    windows["tail"] = pair(fourth | weight << TOKEN_BITS, fifth)[places]
    return windows, bounds


def tally(windows: Records, options: Options) -> list[Tally]:
    """Count the windows' first two tokens, then three, and so on, from order 2 up."""
    head, tail = windows["head"], windows["tail"]
    columns = [head >> TOKEN_BITS, head, tail >> TOKEN_BITS, tail][: options.order - 1]
    weights = tail >> 2 * TOKEN_BITS
    alive = np.ones(len(windows), bool)  # whether a window's line has not yet ended
    rows = np.arange(len(windows))  # the windows that are still being extended
    run = head >> 2 * TOKEN_BITS  # which of the shorter n-grams each of them begins with
    number = None  # of each of those among the ones that were kept
    tallies = []
    for order, column in enumerate(columns, 2):
        word_id = column & (MAX_TOKENS - 1)
        keys, by_key = sort(pair(run, word_id[rows]))
        rows = rows[by_key]
        starts = np.flatnonzero(run_starts(keys))
        counts = np.diff(starts, append=len(keys))
        contexts, word_ids = unpair(keys[starts])
        kept = np.flatnonzero(counts >= options.least_count(order))
        ngrams = np.empty(len(kept), NGRAM)
        ngrams["context"] = contexts[kept] if number is None else number[contexts[kept]]
        ngrams["word_id"], ngrams["count"] = word_ids[kept], counts[kept]
        weight = weights[rows]
        ngrams["weight"] = np.add.reduceat(weight, starts)[kept]
        ngrams["square"] = np.add.reduceat(weight * weight, starts)[kept]
        spectrum = spectrum_of(counts)
        spectrum[1] += np.count_nonzero(alive) - len(rows)
        tallies.append(Tally(ngrams, spectrum))

        # Whatever extends an n-gram seen once is seen once too, and needs no sorting.
        alive &= word_id != LINE_ID
        extended = (counts >= min(options.least_count(order + 1), 2)) & (word_ids != LINE_ID)
        number = np.searchsorted(kept, np.flatnonzero(extended))
        run = np.repeat(np.arange(len(number)), counts[extended])
        rows = rows[np.repeat(extended, counts)]
    return tallies


def spectrum_of(counts: Ints) -> Ints:
    """How many of `counts` are 0, 1, 2, ... MAX_SPECTRUM or more."""
    return np.bincount(np.minimum(counts, MAX_SPECTRUM), minlength=MAX_SPECTRUM + 1)
