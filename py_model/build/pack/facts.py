"""What a model records about itself: its sources, its commonest n-grams, how far its words go."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np
import polars as pl

from py_model.build.arrays import Floats, Ints, Mask
from py_model.build.base import Base
from py_model.build.corpus.reading import Corpus
from py_model.build.count.counts import Counts
from py_model.build.options import Options, for_source
from py_model.build.vocabulary.lexicon import Lexicon
from py_model.ngrams.about import (
    COMMONEST,
    NAMED_SHARES,
    About,
    Coverage,
    NgramCount,
    SourceFacts,
    unlabelled,
)
from py_model.ngrams.vocabulary import FIRST_WORD

CURVE_POINTS = 60


def describe(
    corpus: Corpus,
    weights: Floats,
    census: pl.DataFrame,
    lexicon: Lexicon,
    counts: Counts,
    base: Base | None,
    options: Options,
) -> About:
    """All but `orders` and `probabilities`, which the packer fills in from the pruned tables."""
    common = np.argsort(-lexicon.frequency)[: min(100, len(lexicon.keys) - FIRST_WORD)]
    return About(
        name=options.name or "",
        language=corpus.language.code,
        direction=_direction(lexicon.keys[word_id] for word_id in common),
        licence=options.licence or (base.about["licence"] if base else ""),
        credits=[*options.credits, *(base.credits() if base else [])],
        method=options.method,
        probabilities=True,
        options=options.record() | ({"base": base.about["name"] or "yes"} if base else {}),
        vocabulary=len(lexicon.keys) - FIRST_WORD,
        sources=[
            SourceFacts(
                name=for_source(options.labels, name, unlabelled(source)),
                lines=int(corpus.lines[source]),
                words=int(corpus.words[source]),
                weight=float(weights[source]),
            )
            for source, name in enumerate(corpus.names)
        ],
        orders=[],
        commonest=commonest(counts, lexicon.forms),
        coverage=coverage(census["count"].to_numpy()),
    )


def commonest(counts: Counts, forms: Sequence[str]) -> list[list[NgramCount]]:
    """For each order, the commonest n-grams that are all words."""
    lists = []
    all_words: Mask = np.ones(1, bool)
    for n, level in enumerate(counts.trie):
        all_words = all_words[level.context] & (level.word_id >= FIRST_WORD)
        count = counts.count[n] * all_words
        least = np.partition(count, -COMMONEST)[-COMMONEST] if len(count) > COMMONEST else 0
        top = np.flatnonzero(count >= max(least, 1))
        top = top[np.argsort(-count[top], kind="stable")[:COMMONEST]]
        lists.append(
            [NgramCount(text=_text(counts, forms, n, i), count=int(count[i])) for i in top.tolist()]
        )
    return lists


def coverage(word_counts: Ints) -> list[Coverage]:
    """Points on the curve of the share of the text that its commonest words make up."""
    share = np.cumsum(np.sort(word_counts)[::-1]) / word_counts.sum()
    spaced = np.rint(np.geomspace(1, len(share), CURVE_POINTS)).astype(int)
    points = np.union1d(spaced, np.searchsorted(share, NAMED_SHARES) + 1)
    return [Coverage(words=int(words), share=float(share[words - 1])) for words in points]


def _direction(words: Iterable[str]) -> Literal["ltr", "rtl"]:
    """The way that most of `words` are written."""
    leftward = [unicodedata.bidirectional(word[0]) in ("R", "AL") for word in words]
    return "rtl" if sum(leftward) > len(leftward) / 2 else "ltr"


def _text(counts: Counts, forms: Sequence[str], n: int, ngram: int) -> str:
    level = counts.trie[n]
    word = forms[level.word_id[ngram]]
    return f"{_text(counts, forms, n - 1, level.context[ngram])} {word}" if n else word
