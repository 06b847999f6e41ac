"""Keeps a repeated passage from dominating: n copies of a long sentence count as √n.

A signature, a quoted e-mail or a second copy of a file is not new evidence. Short sentences are
left alone, because people really do say "Thank you." again and again.
"""

import numpy as np

from py_model.build.arrays import Ints, Mask, place_in_run, scramble
from py_model.build.cores import in_parallel
from py_model.build.corpus.encode import LINE_ID, Block, without_empty_lines
from py_model.build.spill import SpillFile
from py_model.ngrams.vocabulary import MARK_IDS
from py_model.text.tokenizer import SENTENCE_ENDS

LONG_SENTENCE = 10  # tokens
SENTENCE_END_IDS = sorted(MARK_IDS[mark] for mark in SENTENCE_ENDS)


def thin_repeats(blocks: list[Block], spill: SpillFile, hidden: int) -> list[Block]:
    """The blocks with only the 1st, 4th, 9th, ... copy of each long sentence.

    So many copies after the first have been `hidden` already.
    """
    hashes = list(in_parallel(lambda block: _long_sentences(spill.get(block.tokens)), blocks))
    bounds = np.cumsum([len(each) for each in hashes])[:-1]
    surplus = np.split(_surplus(np.concatenate(hashes), hidden), bounds)

    def thin(task: tuple[Block, Mask]) -> Block:
        block, surplus = task
        if not surplus.any():
            return block
        tokens = spill.get(block.tokens)
        lengths = _sentence_lengths(tokens)
        kept = lengths < LONG_SENTENCE
        kept[~kept] = ~surplus
        tokens = tokens[np.repeat(kept, lengths) | (tokens == LINE_ID)]
        return Block(block.source, spill.put(without_empty_lines(tokens)))

    return list(in_parallel(thin, zip(blocks, surplus, strict=True)))


def _surplus(hashes: Ints, hidden: int) -> Mask:
    order = np.argsort(hashes, kind="stable")
    earlier = place_in_run(hashes[order])
    root = np.sqrt(earlier + 1 + hidden * (earlier > 0))
    surplus = np.empty(len(hashes), bool)
    surplus[order] = root != np.floor(root)
    return surplus


def _long_sentences(tokens: Ints) -> Ints:
    """A hash of each long sentence: the sum of the hashes of its pairs of tokens."""
    lengths = _sentence_lengths(tokens)
    starts = np.cumsum(lengths) - lengths
    earlier = np.roll(tokens, 1).astype(np.int64)
    earlier[starts] = 0
    return np.add.reduceat(scramble(earlier << 32 | tokens), starts)[lengths >= LONG_SENTENCE]


def _sentence_lengths(tokens: Ints) -> Ints:
    ends = np.isin(tokens, SENTENCE_END_IDS, kind="sort")
    return np.diff(np.flatnonzero(ends), prepend=-1)
