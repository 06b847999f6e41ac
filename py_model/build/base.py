"""The model that `--base` names, opened so that its words and n-grams can be mixed in."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl

from py_model.build.arrays import Floats, Ints, place_in_run
from py_model.build.backoff_model import BackoffModel, renormalise
from py_model.build.corpus.language_guess import UNDETERMINED
from py_model.build.options import SCORING_METHODS, Options
from py_model.build.trie import Level, single_tokens
from py_model.errors import BuildError
from py_model.models import model_file, shipped_language
from py_model.ngrams.about import About
from py_model.ngrams.costs import NO_SCORE, STEPS_PER_NAT
from py_model.ngrams.modelfile import damaged, file_bytes, read
from py_model.ngrams.pages import PagedTable
from py_model.ngrams.publishing import may_reveal_text
from py_model.ngrams.tables import Tables
from py_model.ngrams.variants import RespelledTables, open_tables, variant_named
from py_model.ngrams.vocabulary import FIRST_WORD, UNKNOWN_ID, Vocabulary
from py_model.text.language import LANGUAGE_TAG, Language
from py_model.text.tokenizer import UNKNOWN

SHIPPED = "shipped"  # the name for the shipped model of the text's language


@dataclass(frozen=True)
class Base:
    """A model file, opened for building on."""

    name: str
    about: About
    vocabulary: Vocabulary
    tables: Tables
    separate_sentences: bool
    may_reveal_text: bool

    @classmethod
    def load(cls, name: str, options: Options) -> "Base":
        """Open the model called `name`, if it can be mixed with one built by `options`."""
        tag = _shipped_tag(name)
        data = file_bytes(model_file(tag) if tag else Path(name))
        contents = read(data, name)
        variant = variant_named(contents, options.language) or variant_named(contents, tag)
        about, vocabulary, tables = open_tables(contents, name, variant)
        if not about["probabilities"] or options.method in SCORING_METHODS:
            raise BuildError(
                f"--base needs probabilities: {' and '.join(SCORING_METHODS)} give none."
            )
        if vocabulary.stop_words or options.remove_stop_words:
            raise BuildError("--base needs the stop words, in the base and in the text.")
        separate = contents["separate_sentences"]
        return cls(name, about, vocabulary, tables, separate, may_reveal_text(data, name))

    @classmethod
    def shipped_for(cls, language: Language, options: Options) -> "Base":
        """The shipped model of the text's language."""
        if language.code == UNDETERMINED:
            raise BuildError("--base cannot tell the text's language. Name it with --language.")
        return cls.load(shipped_language(language.code), options)

    def credits(self) -> list[str]:
        """What a model built on this one owes it."""
        licence = self.about["licence"] or "no licence stated"
        return [f'Built on the model "{self.about["name"]}" ({licence})', *self.about["credits"]]

    def with_words(
        self, own: pl.DataFrame, weight: float, excluded: frozenset[str]
    ) -> pl.DataFrame:
        """The table of the user's words with the base's added, and their frequencies mixed."""
        vocabulary = self.vocabulary
        words = pl.DataFrame(
            {
                "key": vocabulary.keys,
                "form": vocabulary.forms(),
                "weight": weight * _probabilities(vocabulary.rarities),
                "capital_share": [vocabulary.capital_share(i) for i in range(len(vocabulary.keys))],
            }
        ).slice(FIRST_WORD)
        # The base has seen far more text, so a word's usual form is its to say until the user's
        # text has used the word often enough to overrule it.
        sure = pl.col("count") >= 5
        own = own.with_columns(weight=pl.col("weight") / pl.col("weight").sum() * (1 - weight))
        parts = [
            own.filter(sure),
            words.filter(~pl.col("key").is_in(list(excluded))),
            own.filter(~sure),
        ]
        return (
            pl.concat(part.select(words.columns) for part in parts)
            .group_by("key", maintain_order=True)
            .agg(pl.col("form", "capital_share").first(), pl.col("weight").sum())
        )

    def unpack(self) -> tuple[BackoffModel, list[str]]:
        """The base as arrays, numbered as in its file, and the key that each number stands for."""
        tables, keys = self.tables, self.vocabulary.keys
        if isinstance(tables, RespelledTables):
            respelled = dict(zip(tables.old_ids, keys, strict=True))
            tables = tables.original
            keys = [respelled.get(i, UNKNOWN) for i in range(len(tables.root.costs))]
        trie = [single_tokens(len(keys))]
        probability = [_probabilities(tables.root.costs)]
        probability[0][:FIRST_WORD] *= np.arange(FIRST_WORD) == UNKNOWN_ID
        stored = [probability[0] > 0]
        try:
            for table in tables.paged:
                level, costs = _unpack_level(table, trie[-1])
                trie.append(level)
                probability.append(_probabilities(costs))
                stored.append(np.frombuffer(costs, np.uint8) != NO_SCORE)
            return renormalise(trie, probability, stored), keys
        except (IndexError, ValueError):
            raise damaged(self.name) from None


def _shipped_tag(name: str) -> str | None:
    """The shipped language that `--base` means by `name`, unless it means a file."""
    if name == "english":
        return "en"
    is_tag = LANGUAGE_TAG.fullmatch(name) and not Path(name).is_file()
    return shipped_language(name) if is_tag else None


def _unpack_level(table: PagedTable, below: Level) -> tuple[Level, bytes]:
    pages = [table.page(number) for number in range(len(table.directory))]
    empty = np.zeros(0, np.int64)
    context = np.concatenate([empty, *(np.repeat(p.contexts, _numbers(p.sizes)) for p in pages)])
    gaps = np.concatenate([empty, *(_numbers(page.gaps) for page in pages)])
    climbed = np.cumsum(gaps)
    places = climbed - (climbed - gaps)[np.arange(len(gaps)) - place_in_run(context)]
    suffix = np.searchsorted(below.context, below.suffix)[context] + places
    return Level(context, below.word_id[suffix], suffix), b"".join(page.costs for page in pages)


def _numbers(column: Sequence[int]) -> Ints:
    return np.fromiter(column, np.int64, len(column))


def _probabilities(costs: bytes) -> Floats:
    return np.exp(np.frombuffer(costs, np.uint8) / -STEPS_PER_NAT)
