"""Hides copies in private text, so that what was written once is counted once.

    I met Quillon at the old mill.        counted
    i met quillon, at the old mill!       a copy: hidden

A passage is any six words in a row, or a whole sentence or line of fewer. It is a copy if the same
words came earlier, whatever their capitals, punctuation and line breaks. But one that is written
in just the same way for the fourth time is a habit, such as "See you soon.", and counts again.
A long stretch that repeats only from file to file is no habit: it is one more draft or backup.

Passages are hashed and dealt out to partitions on disk, so memory does not grow with the text.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from py_model.build.arrays import (
    Ints,
    Mask,
    Records,
    partition,
    place_in_run,
    run_starts,
    scramble,
    sort,
)
from py_model.build.cores import in_parallel
from py_model.build.corpus.encode import LINE_ID, Block, without_empty_lines
from py_model.build.corpus.forms import Forms
from py_model.build.spill import Extent, SpillFile, open_spill_file
from py_model.ngrams.vocabulary import FIRST_WORD, MARK_IDS, UNKNOWN_ID
from py_model.text.tokenizer import CLOSE, COLON, QUOTE, SENTENCE_ENDS, SYMBOL

PASSAGE_WORDS = 6
UNCOUNTED_COPIES = 2  # the second and the third
LONGEST_HABIT = 16  # words, if no file has them twice
PARTITION = 500_000  # passages
HASH_BITS = 43  # which leaves `sort` room for the places in a partition

PASSAGE = np.dtype(
    [
        ("words", np.int64),  # a hash of its words alone
        ("writing", np.uint32),  # and of how they are written
        ("span", np.int32),  # 8 * the number of its first word in the block + its length
    ]
)
FIRST, COPY, HABIT = range(3)

# A quotation begins or ends at these too.
_BREAKS = SENTENCE_ENDS | {COLON, QUOTE, CLOSE, SYMBOL}
_IS_BREAK = np.array([mark in _BREAKS for mark in MARK_IDS] + [False])


def hide_copies(blocks: Sequence[Block], forms: Forms, spill: SpillFile) -> list[Block]:
    """The blocks without the words that they have only as copies."""
    word_ids = forms.key.str.replace_all("'", "").rank("dense").to_numpy()
    partitions = 1 + sum(block.tokens.length for block in blocks) // PARTITION

    def deal(block: Block) -> tuple[Extent, Ints]:
        passages = _passages(spill.get(block.tokens), word_ids)
        order, bounds = partition(scramble(passages["words"]), partitions)
        return scratch.put(passages[order]), bounds

    def judge(i: int) -> Extent:
        parts = (extent.part(bounds[i], bounds[i + 1]) for extent, bounds in dealt)
        return scratch.put(_verdicts(scratch.get(*parts)))

    def hide(b: int) -> Block:
        verdicts = scratch.get(*map(Extent.part, judged, offsets[b], offsets[b + 1]))
        if np.all(verdicts == FIRST):
            return blocks[b]
        tokens, passages = spill.get(blocks[b].tokens), scratch.get(dealt[b][0])
        words = int(np.count_nonzero(tokens >= FIRST_WORD))
        copies, habits = passages[verdicts == COPY], passages[verdicts == HABIT]
        hidden = _covered(copies["span"], words) & ~_covered(habits["span"], words)
        hidden |= _drafts(habits, passages, words)
        return Block(blocks[b].source, spill.put(_without(tokens, hidden)))

    with open_spill_file(spill.folder) as scratch:
        dealt = list(in_parallel(deal, blocks))
        judged = list(in_parallel(judge, range(partitions)))
        # Where each block's share of each partition begins.
        offsets = np.cumsum([[0] * partitions, *(np.diff(bounds) for _, bounds in dealt)], axis=0)
        return list(in_parallel(hide, range(len(blocks))))


def _passages(tokens: Ints, word_ids: Ints) -> Records:
    """The passages of a block. `word_ids` has one number for all forms of a word."""
    places = np.flatnonzero(tokens >= FIRST_WORD)
    short = [
        _short_spans(np.cumsum(breaks, dtype=np.int32)[places])
        for breaks in (_IS_BREAK.take(tokens, mode="clip"), tokens == LINE_ID)
    ]
    spans = np.concatenate(
        [np.arange(len(places) - PASSAGE_WORDS + 1) * 8 + PASSAGE_WORDS, np.union1d(*short)]
    )
    forms, next_mark = tokens[places], np.minimum(tokens[places + 1], FIRST_WORD)
    passages = np.empty(len(spans), PASSAGE)
    passages["words"] = _hashes(word_ids[forms], spans) >> np.uint64(64 - HASH_BITS)
    passages["writing"] = _hashes(forms * np.int64(32) + next_mark, spans) >> np.uint64(32)
    passages["span"] = spans
    return passages


def _short_spans(sentence: Ints) -> Ints:
    """The spans of the sentences that are shorter than a passage, given each word's sentence."""
    starts = np.flatnonzero(run_starts(sentence))
    lengths = np.diff(starts, append=len(sentence))
    spans: Ints = (starts * 8 + lengths)[lengths < PASSAGE_WORDS]
    return spans


def _hashes(values: Ints, spans: Ints) -> NDArray[np.uint64]:
    """For each span, the hash of its first value plus those of its pairs of neighbours."""
    first, length = spans >> 3, spans & 7
    pairs = np.cumsum(scramble(np.roll(values, 1).astype(np.int64) << 32 | values))
    hashes: NDArray[np.uint64] = scramble(values[first]) + pairs[first + length - 1] - pairs[first]
    return hashes


def _verdicts(passages: Records) -> Ints:
    """Whether each passage is the FIRST with its words, a COPY or a HABIT."""
    verdicts = np.full(len(passages), FIRST, np.uint8)
    words, order = sort(passages["words"])
    again = ~run_starts(words)
    verdicts[order[again]] = COPY
    repeated = order[again | np.roll(again, -1)]
    ways, by_way = sort(passages["words"][repeated] ^ passages["writing"][repeated])
    verdicts[repeated[by_way[place_in_run(ways) > UNCOUNTED_COPIES]]] = HABIT
    return verdicts


def _drafts(habits: Records, passages: Records, words: int) -> Mask:
    """The words in long stretches of `habits` that the block's own `passages` do not repeat."""
    own = passages["words"][np.isin(passages["words"], habits["words"])]
    hashes, counts = np.unique(own, return_counts=True)
    borrowed = _covered(habits["span"][np.isin(habits["words"], hashes[counts == 1])], words)
    stretch = np.cumsum(~borrowed)  # the words of one stretch share a number
    is_long = np.bincount(stretch, weights=borrowed) > LONGEST_HABIT
    drafts: Mask = borrowed & is_long[stretch]
    return drafts


def _covered(spans: Ints, words: int) -> Mask:
    """Whether each word of a block is in any of the spans."""
    first, length = spans >> 3, spans & 7
    opened, closed = (np.bincount(each, minlength=words + 1) for each in (first, first + length))
    return np.cumsum(opened - closed)[:words] > 0


def _without(tokens: Ints, hidden_words: Mask) -> Ints:
    """`tokens` with one unknown word for each run of hidden ones, or none for a whole sentence."""
    # A mark goes with the word before it.
    hidden = np.append(False, hidden_words)[np.cumsum(tokens >= FIRST_WORD)] & (tokens != LINE_ID)
    edges = np.flatnonzero(np.diff(hidden, prepend=False))  # a block begins and ends with LINE
    starts, ends = edges[::2], edges[1::2]
    is_break = _IS_BREAK.take(tokens, mode="clip")
    gaps = starts[~(is_break[starts - 1] & (is_break[ends - 1] | is_break[ends]))]
    tokens[gaps], hidden[gaps] = UNKNOWN_ID, False
    return without_empty_lines(tokens[~hidden])
