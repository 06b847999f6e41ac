"""Ten continuations per context, where a context is the previous words and the letters typed.

    ("to the", "")     the ten best next words
    ("to the", "d")    those of the ten best d-words that the row above lacks
    ("to the", "do")   and so on

An n-gram that is in no row could never be shown, so it is not stored.
"""

from collections.abc import Sequence
from itertools import pairwise
from os.path import commonprefix
from typing import NamedTuple

import numpy as np

from py_model.build.arrays import Floats, Ints, Mask, place_in_run, run_starts
from py_model.build.options import Options
from py_model.build.trie import Level
from py_model.ngrams.vocabulary import FIRST_WORD


class Spelling(NamedTuple):
    """For each token, in alphabetical order:"""

    length: Ints
    shared: Ints  # how many letters it shares with the one before

    @classmethod
    def of(cls, keys: Sequence[str]) -> "Spelling":
        shared = [len(commonprefix(each)) for each in pairwise(["", *keys])]  # noqa: RUF071 - not paths
        return cls(np.array([len(key) for key in keys]), np.array(shared))


class Rows(NamedTuple):
    stored: Mask  # whether each n-gram is in a row
    number: int  # of rows


def fill_rows(level: Level, probability: Floats, spelling: Spelling, options: Options) -> Rows:
    """Put each n-gram in the row of the fewest typed letters at which it is among the best."""
    stored = np.zeros(len(level), bool)
    number = 0
    rivals = np.flatnonzero((level.word_id >= FIRST_WORD) & (probability > 0))
    for letters in range(1 if options.next_word_only else spelling.length.max() + 1):
        rivals = rivals[spelling.length[level.word_id[rivals]] >= letters]
        prefix: Ints = (spelling.shared < letters).cumsum(dtype=np.int64)[level.word_id[rivals]]
        row: Ints = (run_starts(level.context[rivals]) | run_starts(prefix)).cumsum(dtype=np.int64)
        new = _best(row, probability[rivals], options.continuations) & ~stored[rivals]
        stored[rivals[new]] = True
        number += int(run_starts(row[new]).sum())
        crowded = np.zeros(len(row) + 1, bool)  # rows that still have a word waiting
        crowded[row[~stored[rivals]]] = True
        rivals = rivals[crowded[row]]
        if not len(rivals):
            break
    return Rows(stored, number)


def _best(row: Ints, probability: Floats, width: int) -> Mask:
    """Whether each is among the `width` most probable of its row. Ties go alphabetically."""
    best = np.bincount(row)[row] <= width
    contested = np.flatnonzero(~best)
    # The bits of a positive float sort as it does, so one integer sort orders rows and ranks.
    bits = probability[contested].astype(np.float32).view(np.int32)
    contested = contested[np.argsort(row[contested] << 32 | ~bits & 0x7FFFFFFF, kind="stable")]
    best[contested] = place_in_run(row[contested]) < width
    return best
