"""What a build tells its user: what it wrote, what it left out, and what may be amiss."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from py_model.build.base import Base
from py_model.build.corpus.language_guess import UNDETERMINED
from py_model.build.corpus.reading import Corpus
from py_model.build.options import Options
from py_model.models import model_file, nearest_shipped
from py_model.ngrams.about import About
from py_model.ngrams.modelfile import read_file
from py_model.ngrams.variants import open_tables
from py_model.ngrams.vocabulary import UNKNOWN_ID
from py_model.text.language import Language

FEW_WORDS = 200  # too few for a model to be of much use alone
NAME_SHARE = 0.5  # of capitals in mid-sentence


@dataclass(frozen=True)
class Summary:
    about: About
    size: int
    held_out: list[Path]
    rare_words: int  # how many were left out for occurring too seldom
    names: list[str]  # that the model has from a private text, the most telling first
    warnings: list[str]


def names_among(words: pl.DataFrame, language: Language) -> list[str]:
    """The words of a census that are written as names. Those new to the language come first.

    A word that only ever opened a sentence is taken for a name unless it is an ordinary word.
    """
    key, capitalised = pl.col("key"), pl.col("capital_share") >= NAME_SHARE
    is_letter = key.str.contains("^.('|$)") & ~key.str.contains("'...")  # "I'll", but not "O'Neil"
    names = words.filter(capitalised | ~pl.col("ever_small"), ~is_letter)
    usual = pl.Series(_usual_capital_shares(names["key"].to_list(), language), dtype=pl.Float64)
    names = (
        names.with_columns(usual=usual)
        .filter(capitalised | (pl.col("usual") >= NAME_SHARE).fill_null(True))
        .sort(pl.col("usual").is_not_null(), -pl.col("count"), key)
    )
    return [form if form != form.lower() else language.capitalise(form) for form in names["form"]]


def warnings(
    corpus: Corpus, about: About, base: Base | None, options: Options, language_named: bool
) -> Iterator[str]:
    """What may not be as the user meant, though a model could be built."""
    language = corpus.language
    spoken = language.primary if language_named else corpus.seems
    if base and spoken not in (UNDETERMINED, Language(base.about["language"]).primary):
        advice = f"Use --base {spoken}" if nearest_shipped(spoken) else "Leave out --base"
        yield (
            f'The text seems to be in "{spoken}", but the base is in '
            f'"{base.about["language"]}". {advice}, or name the language with --language.'
        )
    if base and base.may_reveal_text:
        yield (
            f"{base.name} was built by an earlier Foreword, which kept words and pairs that occur "
            "only once. This model has them too. If that text was private, build it again first."
        )
    if options.private and about["vocabulary"] < FEW_WORDS:
        yield (
            f"The model knows very few words ({about['vocabulary']}). Give more text, or build on "
            "a larger model with --base, or add --public-text if anyone may read this text."
        )
    if not options.private and not options.public_text:
        yield "With --min-count 1, anyone who has the model can read the text back from it."
    if corpus.unmet_masks:
        yield f"--mask found no {', '.join(corpus.unmet_masks)} in the text. Check the spelling."
    if not language.rules.offensive and not options.offensive:
        yield (
            f'There is no list of offensive words for "{language.code}", so none were filtered. '
            "Give your own with --offensive."
        )


def _usual_capital_shares(keys: list[str], language: Language) -> list[float | None]:
    """How often the language's shipped model capitalises each word; None for one that it lacks."""
    if not (keys and nearest_shipped(language.code)):
        return [None] * len(keys)
    path = model_file(language.code)
    vocabulary = open_tables(read_file(path), str(path)).vocabulary
    word_ids = map(vocabulary.id, keys)
    return [None if i == UNKNOWN_ID else vocabulary.capital_share(i) for i in word_ids]
