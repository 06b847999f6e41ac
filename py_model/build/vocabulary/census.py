"""How often each word occurs, and how it is written."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from py_model.build.arrays import Floats, Ints, Mask
from py_model.build.cores import in_parallel
from py_model.build.corpus.encode import Block
from py_model.build.corpus.forms import Forms
from py_model.build.spill import SpillFile
from py_model.ngrams.vocabulary import FIRST_WORD, MARK_IDS
from py_model.text.tokenizer import ASIDES, SENTENCE_ENDS

_OPENERS = np.array([mark in SENTENCE_ENDS | ASIDES for mark in MARK_IDS] + [False])


def take_census(
    forms: Forms, blocks: Sequence[Block], weights: Floats, spill: SpillFile
) -> pl.DataFrame:
    """One row for each word: its key, usual form, count, weight and share of capitals, and
    whether it was ever written with a small first letter."""
    size = len(forms.key)
    count, inside, weight = np.zeros(size, np.int64), np.zeros(size, np.int64), np.zeros(size)

    def tally(block: Block) -> tuple[Ints, Ints, Ints, Ints]:
        tokens = spill.get(block.tokens)
        return *np.unique(tokens, return_counts=True), *np.unique(
            tokens[_inside(tokens)], return_counts=True
        )

    for block, (seen, times, seen_inside, times_inside) in zip(
        blocks, in_parallel(tally, blocks), strict=True
    ):
        count[seen] += times
        weight[seen] += times * weights[block.source]
        inside[seen_inside] += times_inside
    table = pl.DataFrame(
        {
            "form": forms.written,
            "key": forms.key,
            "count": count,
            "weight": weight,
            "inside": inside,
        }
    )
    form, first = pl.col("form"), pl.col("form").str.head(1)
    words = (
        table.slice(FIRST_WORD)
        .filter(pl.col("count") > 0)
        .sort("inside", "count", "form", descending=True)
        .with_columns(capitals=pl.col("inside") * (first != first.str.to_lowercase()))
        .group_by("key", maintain_order=True)
        .agg(
            form.first(),
            pl.col("count", "weight", "inside", "capitals").sum(),
            ever_small=(first == first.str.to_lowercase()).any(),
        )
    )
    # A capital that only ever opened a sentence says nothing about the word.
    plain = (pl.col("inside") == 0) & (form.str.slice(1) == pl.col("key").str.slice(1))
    return words.select(
        "key",
        "count",
        "ever_small",
        pl.col("weight").cast(pl.Float32).cast(pl.Float64),  # drops the noise of summing
        form=pl.when(plain).then("key").otherwise(form),
        capital_share=pl.col("capitals") / pl.col("inside").clip(1),
    )


def _inside(tokens: Ints) -> Mask:
    """Whether each token is in mid-sentence, where a capital is the word's own."""
    return ~np.roll(_OPENERS.take(tokens, mode="clip"), 1)
