"""Sorts words into classes that keep the same company, such as feminine plural nouns.

This is k-means by likelihood. The commonest words each found a class. Then, round by round, every
word moves to the class that best explains the classes of its neighbours, its ending and its
capital. A word that the text lacks has only the last two to go by.
"""

import numpy as np
import polars as pl

from py_model.build.arrays import Floats, Ints
from py_model.build.trie import Level
from py_model.build.vocabulary.lexicon import Lexicon
from py_model.ngrams.vocabulary import FIRST_WORD

CLASSES = 256
ROUNDS = 8
TEACHERS = 20_000  # the commonest words, from which the classes are learned
ENDINGS = (1, 2, 3, 4)  # their lengths
SHAPE_WEIGHT = 0.5  # the endings of one word say much the same, so each counts for less
PSEUDOCOUNT = 0.1
SMOOTHING = 10.0  # observations


def cluster(pairs: Level, strength: Floats, lexicon: Lexicon) -> Ints:
    """The class of each token, from `pairs` and how strongly each is attested.

    Each mark is alone in the class of its own number.
    """
    tokens = len(lexicon.keys)
    seen = np.bincount(pairs.word_id, strength, tokens)
    commonest = FIRST_WORD + np.argsort(-seen[FIRST_WORD:], kind="stable")
    teachers = commonest[:TEACHERS]
    founders = np.concatenate([np.arange(FIRST_WORD), commonest])[:CLASSES]
    unsorted = len(founders)  # the class of the words that have none yet
    classes = np.full(tokens, unsorted)
    classes[founders] = np.arange(unsorted)
    shapes = _shapes(lexicon)

    def best_classes(word_ids: Ints) -> Ints:
        members = teachers[classes[teachers] != unsorted]
        score = np.zeros((len(word_ids), unsorted), np.float32)
        score += np.log(np.bincount(classes[members], minlength=unsorted) + PSEUDOCOUNT)
        row = np.full(tokens, len(word_ids))  # a spare row takes the other tokens
        row[word_ids] = np.arange(len(word_ids))
        for word_id, neighbour in (pairs.word_id, pairs.context), (pairs.context, pairs.word_id):
            width = unsorted + 1
            of_words = table(row[word_id], classes[neighbour], strength, len(word_ids) + 1, width)
            of_classes = table(classes[word_id], classes[neighbour], strength, width, width)
            score += of_words[:-1] @ _log_shares(of_classes[:-1]).T
        for shape in shapes:
            ones = np.ones(len(members))
            of_classes = table(classes[members], shape[members], ones, unsorted, shape.max() + 1)
            score += SHAPE_WEIGHT * _log_shares(of_classes).T[shape[word_ids]]
        best: Ints = FIRST_WORD + score[:, FIRST_WORD:].argmax(axis=1)
        return best

    for _ in range(ROUNDS):
        classes[teachers] = best_classes(teachers)
    for start in range(TEACHERS, len(commonest), TEACHERS):
        rare = commonest[start : start + TEACHERS]
        classes[rare] = best_classes(rare)
    return classes


def table(rows: Ints, columns: Ints, amounts: Floats, height: int, width: int) -> Floats:
    """The total of `amounts` in each cell."""
    cells = np.bincount(rows.astype(np.int64) * width + columns, amounts, height * width)
    return cells.astype(np.float32).reshape(height, width)


def _log_shares(counts: Floats) -> Floats:
    """Each row as log probabilities, smoothed towards all rows together."""
    overall = (counts.sum(axis=0) + PSEUDOCOUNT) / (counts.sum() + PSEUDOCOUNT * counts.shape[1])
    shares: Floats = (counts + SMOOTHING * overall) / (
        counts.sum(axis=1, keepdims=True) + SMOOTHING
    )
    return np.log(shares)


def _shapes(lexicon: Lexicon) -> list[Ints]:
    """For each way of describing a word's shape, a number for each token."""
    keys = pl.Series(lexicon.keys)
    endings = [keys.str.tail(length).rank("dense").to_numpy() for length in ENDINGS]
    capital = (lexicon.capital_share > 0.5).astype(int)
    return [*endings, capital, capital]
