"""The vocabulary: which words a model knows, in alphabetical order after the marks."""

from dataclasses import dataclass
from math import isqrt

import numpy as np
import polars as pl

from py_model.build.arrays import Floats, Ints
from py_model.build.options import Options
from py_model.errors import BuildError
from py_model.ngrams.vocabulary import FIRST_WORD, MAX_TOKENS, UNKNOWN_ID
from py_model.text.tokenizer import MARKS

BYTES_PER_WORD = 12  # twice what one takes, so that words never fill more than half a model
BYTES_PER_TOKEN = 2  # of text, in a model that is not pruned
WORDS_PER_ROOT_BYTE = 40  # 113,000 words in 8 MB, 40,000 in 1 MB
REMOVED = -1


@dataclass(frozen=True)
class Lexicon:
    """The lists and arrays have an element for each token."""

    keys: list[str]
    forms: list[str]
    frequency: Floats
    capital_share: Floats
    offensive: frozenset[str]
    stop_words: frozenset[str]

    @classmethod
    def of(
        cls, words: pl.DataFrame, offensive: frozenset[str], stop_words: frozenset[str]
    ) -> "Lexicon":
        """From a table with the columns key, form, weight and capital_share."""
        words = words.sort("key")
        weight, capital_share = (
            np.concatenate([np.zeros(FIRST_WORD), words[column].to_numpy()])
            for column in ("weight", "capital_share")
        )
        keys, forms = [*MARKS, *words["key"]], [*MARKS, *words["form"]]
        return cls(keys, forms, weight / weight.sum(), capital_share, offensive, stop_words)

    def numbers(self, keys: pl.Series) -> Ints:
        """The token for each key: its own, the unknown word, or REMOVED for a stop word."""
        return keys.replace_strict(
            [*self.keys, *self.stop_words],
            [*range(len(self.keys)), *[REMOVED] * len(self.stop_words)],
            default=UNKNOWN_ID,
            return_dtype=pl.Int32,
        ).to_numpy()


def choose_words(census: pl.DataFrame, excluded: frozenset[str], options: Options) -> pl.DataFrame:
    """The rows of `census` that are worth a place: the heaviest, as many as the budget bears."""
    unpruned = (options.size - BYTES_PER_TOKEN * int(census["count"].sum())) // BYTES_PER_WORD
    pruned = min(WORDS_PER_ROOT_BYTE * isqrt(options.size), options.size // BYTES_PER_WORD)
    room = min(options.words or max(unpruned, pruned), MAX_TOKENS // 2)
    words = census.filter(~pl.col("key").is_in(list(excluded)))
    if words.is_empty():
        raise BuildError("No words are left to build from. Give more text, or filter less of it.")
    shortest = pl.col("key").str.len_chars()
    return words.sort(-pl.col("weight"), shortest, "key").head(room)
