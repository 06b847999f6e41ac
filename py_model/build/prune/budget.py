"""Keeps the n-grams that earn their bytes, as many as the size budget allows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from py_model.build.arrays import Floats
from py_model.build.backoff_model import BackoffModel, renormalise
from py_model.build.cores import in_parallel
from py_model.build.options import Options
from py_model.build.progress import Progress
from py_model.build.prune.candidates import Candidates
from py_model.build.prune.rows import Rows, Spelling, fill_rows
from py_model.build.trie import Choice, Trie, closure
from py_model.errors import BuildError
from py_model.ngrams.vocabulary import FIRST_WORD, UNKNOWN_ID

BYTES_PER_NGRAM = 2.0  # a first guess
CLOSE_ENOUGH = 0.98  # of the budget
GAIN_SAMPLE = 500_000


@dataclass(frozen=True)
class Pruned:
    """A model in which only the `stored` n-grams have scores. The others only link them."""

    model: BackoffModel
    stored: Choice
    rows: Sequence[int]  # how many there are in each order


def fit(
    candidates: Candidates,
    keys: Sequence[str],
    pack: Callable[[Pruned], bytes],
    options: Options,
    progress: Progress,
) -> bytes:
    """The fullest model file that is within the budget."""
    spelling = Spelling.of(keys)
    gain = _inherit(candidates.trie, candidates.gain)
    total = sum(map(len, gain[1:]))
    step = 1 + total // GAIN_SAMPLE
    ranked = np.sort(np.concatenate([[np.inf], *(each[::step] for each in gain[1:])]))[::-1]

    def attempt(number: int) -> bytes:
        least = ranked[number // step] if number < total else -np.inf
        closed = [np.ones(len(gain[0]), bool), *(each >= least for each in gain[1:])]
        return pack(_into_rows(candidates.estimate(closed), spelling, options))

    data = _fullest(attempt, total, options.size, progress)
    if len(data) > options.size:
        raise BuildError(f"The words alone take {len(data):,} bytes. Give a larger --size.")
    return data


def _fullest(attempt: Callable[[int], bytes], total: int, budget: int, progress: Progress) -> bytes:
    """Search for the most n-grams that fit: by secants, and by halves when those stray."""
    fits, too_many = -1, total + 1
    best = b""
    number, last_number, last_size = min(int(budget / BYTES_PER_NGRAM), total), 0, 0
    while too_many - fits > 1 and len(best) < CLOSE_ENOUGH * budget:
        progress.show("Pruning", f"{number:,} n-grams")
        data = attempt(number)
        if len(data) <= budget:
            fits, best = number, data
        else:
            too_many = number
        step = ((1 + CLOSE_ENOUGH) / 2 * budget - len(data)) * (number - last_number)
        guess = min(number + int(step / ((len(data) - last_size) or 1)), total)
        last_number, last_size = number, len(data)
        number = guess if fits < guess < too_many else (fits + too_many) // 2
    return best or data


def _inherit(trie: Trie, gain: Sequence[Floats]) -> list[Floats]:
    """Make each n-gram worth as much as any that needs it, so that a threshold leaves a trie."""
    result = [each.copy() for each in gain]
    for n in range(len(trie) - 1, 1, -1):
        np.maximum.at(result[n - 1], trie[n].context, result[n])
        np.maximum.at(result[n - 1], trie[n].suffix, result[n])
    return result


def _into_rows(model: BackoffModel, spelling: Spelling, options: Options) -> Pruned:
    """Drop the n-grams that are in no row, and give their probability to the backoff weights."""

    def rows_of(n: int) -> Rows:
        return fill_rows(model.trie[n], model.probability[n], spelling, options)

    rows = list(in_parallel(rows_of, range(len(model.trie))))
    # The unknown word is in no row, but without its entry its share would go to rare words.
    stored = [
        each.stored | (level.word_id == UNKNOWN_ID)
        for each, level in zip(rows, model.trie, strict=True)
    ]
    stored[0] = model.trie[0].word_id >= FIRST_WORD
    if model.normalised:
        model = renormalise(model.trie, model.probability, stored)
    closed = closure(model.trie, stored)
    return Pruned(
        model.select(closed),
        [mask[kept] for mask, kept in zip(stored, closed, strict=True)],
        [each.number for each in rows],
    )
