"""The distinct ways in which a corpus writes its tokens."""

from dataclasses import dataclass

import polars as pl

from py_model.text.language import Language


@dataclass(frozen=True)
class Forms:
    """Each distinct way of writing a token, by its number."""

    written: pl.Series
    key: pl.Series

    @classmethod
    def of(cls, forms: list[str], language: Language) -> "Forms":
        return cls(pl.Series(forms), pl.Series(language.fold_all(forms)))
