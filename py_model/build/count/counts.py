"""N-gram counts for the whole corpus, gathered from its partitions into one trie."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from py_model.build.arrays import Floats, Ints, Records, ratio, run_starts
from py_model.build.cores import CORES, in_parallel
from py_model.build.corpus.encode import LINE_ID, Block
from py_model.build.count.partitions import NGRAM, Tally, deal, spectrum_of, tally
from py_model.build.options import Options
from py_model.build.progress import Progress
from py_model.build.spill import Extent, SpillFile, open_spill_file
from py_model.build.trie import Choice, Level, Trie, pair, select, single_tokens, unpair

PARTITION = 500_000  # windows
BYTES_PER_WORKER = 250_000_000
BYTES_PER_CANDIDATE = 170  # at the peak of smoothing and pruning
CANDIDATES_PER_BYTE = 2.5  # of the finished model; more would all be pruned
MIN_CANDIDATES = 2_000_000
CHANCE = 0.7  # of one occurrence is put down to chance
WEIGHT_STEPS = 2**15
GRADES = 1024


@dataclass(frozen=True)
class Counts:
    """N-grams with their counts. Each list has an array for each order."""

    trie: Trie
    count: Sequence[Ints]  # how often each n-gram occurs
    weight: Sequence[Floats]  # the same, with each occurrence counted at its source's weight
    square: Sequence[Floats]  # the same, at the square of that weight
    spectrum: Sequence[Ints]  # how many n-grams occur 0, 1, 2, ... times, dropped ones included

    def select(self, closed: Choice) -> "Counts":
        """The counts of a closed choice of n-grams."""
        return Counts(
            select(self.trie, closed),
            [count[mask] for count, mask in zip(self.count, closed, strict=True)],
            [weight[mask] for weight, mask in zip(self.weight, closed, strict=True)],
            [square[mask] for square, mask in zip(self.square, closed, strict=True)],
            self.spectrum,
        )

    def with_unseen(self, pairs: Ints) -> "Counts":
        """These counts with more `pairs`, which occur zero times unless they are here already."""
        old = pair(self.trie[1].context, self.trie[1].word_id)
        merged = np.sort(np.concatenate([old, pairs]))
        merged = merged[run_starts(merged)]
        places = np.searchsorted(merged, old).astype(np.int32)
        trie = [self.trie[0], self.trie[0].extend(*unpair(merged)), *self.trie[2:]]
        if len(trie) > 2:
            trie[2] = Level(places[trie[2].context], trie[2].word_id, places[trie[2].suffix])

        def spread(arrays: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
            values = np.zeros(len(merged), arrays[1].dtype)
            values[places] = arrays[1]
            return [arrays[0], values, *arrays[2:]]

        return Counts(
            trie, spread(self.count), spread(self.weight), spread(self.square), self.spectrum
        )

    def reliability(self, n: int) -> Floats:
        """How far each n-gram of level `n` can be expected to recur: less if seen once or twice."""
        return 1 - CHANCE * ratio(self.square[n], self.weight[n] ** 2)

    def context_weight(self, n: int) -> Floats:
        """How often each context of level `n` occurs."""
        return self.weight[n - 1] if n else self.weight[0].sum(keepdims=True)


@dataclass(frozen=True)
class Stream:
    """The text to count."""

    blocks: Sequence[Block]
    read: Callable[[Block], Ints]  # gives a block's tokens, numbered as in the model
    tokens: int  # in the vocabulary
    weights: Floats  # of each source


class SpilledTally(NamedTuple):
    """A tally whose n-grams wait on disk until it is known how many of them there is room for."""

    ngrams: Extent
    spectrum: Ints
    grades: Ints  # how many of them have each grade of weight


def count_ngrams(stream: Stream, options: Options, folder: Path, progress: Progress) -> Counts:
    """The n-grams that occur often enough, or the heaviest of them if there are too many."""
    # Whole weights add up the same in any order, so partitioning cannot change the result.
    unit = stream.weights.max() / WEIGHT_STEPS
    weights = np.maximum(np.rint(stream.weights / unit), 1).astype(np.int64)
    partitions = 1 + sum(block.tokens.length for block in stream.blocks) // PARTITION
    workers = min(CORES, options.memory // 2 // BYTES_PER_WORKER)
    singles, line_ends = np.zeros(stream.tokens, NGRAM), np.zeros(stream.tokens, NGRAM)
    dealt: list[tuple[Extent, Ints]] = []

    def deal_block(block: Block) -> tuple[Ints, int, Extent, Ints]:
        tokens, weight = stream.read(block), weights[block.source]
        windows, bounds = deal(tokens, weight, partitions)
        return tokens, weight, spill.put(windows), bounds

    def tally_partition(i: int) -> list[SpilledTally]:
        windows = spill.get(*(extent.part(bounds[i], bounds[i + 1]) for extent, bounds in dealt))
        return [_spill_tally(each, spill) for each in tally(windows, options)]

    with open_spill_file(folder) as spill:
        for tokens, weight, extent, bounds in progress.track(
            "Sorting", in_parallel(deal_block, stream.blocks, workers), len(stream.blocks)
        ):
            dealt.append((extent, bounds))
            _add(singles, tokens[1:], weight)
            _add(line_ends, tokens[:-1][tokens[1:] == LINE_ID], weight)
        tallies = in_parallel(tally_partition, range(partitions), workers)
        parts = list(progress.track("Counting", tallies, partitions))
        parts.append(
            [_spill_tally(_line_end_pairs(line_ends, options), spill)][: options.order - 1]
        )
        return _gather(singles, parts, _least_grade(parts, options), unit, spill)


def _add(totals: Records, tokens: Ints, weight: int) -> None:
    counts = np.bincount(tokens, minlength=len(totals))
    totals["count"] += counts
    totals["weight"] += counts * weight
    totals["square"] += counts * weight**2


def _line_end_pairs(pairs: Records, options: Options) -> Tally:
    pairs["context"], pairs["word_id"] = np.arange(len(pairs)), LINE_ID
    return Tally(pairs[pairs["count"] >= options.least_count(2)], spectrum_of(pairs["count"]))


def _spill_tally(tally: Tally, spill: SpillFile) -> SpilledTally:
    grades = np.bincount(_grade(tally.ngrams), minlength=GRADES)
    return SpilledTally(spill.put(tally.ngrams), tally.spectrum, grades)


def _grade(ngrams: Records) -> Ints:
    """Weight on a log scale. No n-gram's grade is above its context's or its suffix's."""
    return np.array(16 * np.log2(ngrams["weight"]), np.int64)


def _least_grade(parts: list[list[SpilledTally]], options: Options) -> int:
    """The lowest grade from which up there is room for all n-grams."""
    wanted = max(int(options.size * CANDIDATES_PER_BYTE), MIN_CANDIDATES)
    room = min(wanted, options.memory // BYTES_PER_CANDIDATE)
    grades = sum((each.grades for part in parts for each in part), np.zeros(GRADES, np.int64))
    return int(np.count_nonzero(np.cumsum(grades[::-1]) > room))


def _gather(
    singles: Records,
    parts: list[list[SpilledTally]],
    least_grade: int,
    unit: float,
    spill: SpillFile,
) -> Counts:
    """Merge the partitions, order by order, into alphabetical levels."""
    trie = [single_tokens(len(singles))]
    count, weight = [singles["count"].copy()], [singles["weight"] * unit]
    square, spectrum = [singles["square"] * unit**2], [spectrum_of(count[0])]
    # For each partition, the numbers of its kept contexts: in the partition, and in the trie.
    local: Sequence[Ints] = [trie[0].word_id] * len(parts)
    merged: Sequence[Ints] = local
    for n in range(len(parts[0])):
        spilled = [part[n] for part in parts if n < len(part)]
        pieces, kept = [], []
        for each, old, new in zip(spilled, local, merged, strict=False):
            piece = spill.get(each.ngrams)
            kept.append(np.flatnonzero(_grade(piece) >= least_grade))
            piece = piece[kept[-1]]
            piece["context"] = new[np.searchsorted(old, piece["context"])]
            pieces.append(piece)
        ngrams = np.concatenate(pieces)
        order = np.argsort(pair(ngrams["context"], ngrams["word_id"]))
        trie.append(trie[-1].extend(ngrams["context"][order], ngrams["word_id"][order]))
        count.append(ngrams["count"][order])
        weight.append(ngrams["weight"][order] * unit)
        square.append(ngrams["square"][order] * unit**2)
        spectrum.append(np.sum([each.spectrum for each in spilled], axis=0))

        places = np.empty(len(order), np.int32)
        places[order] = np.arange(len(order))
        local, merged = kept, np.split(places, np.cumsum([len(each) for each in kept])[:-1])
    return Counts(trie, count, weight, square, spectrum)
