"""Settles the vocabulary: the corpus's words, less the filtered ones, with the base's."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from py_model.build.arrays import Floats, Ints
from py_model.build.base import Base
from py_model.build.corpus.encode import without_empty_lines
from py_model.build.corpus.language_guess import everyday_words
from py_model.build.corpus.reading import Corpus
from py_model.build.options import Options
from py_model.build.vocabulary.dictionary import Dictionary
from py_model.build.vocabulary.lexicon import REMOVED, Lexicon, choose_words
from py_model.build.vocabulary.offensive import offensive_words
from py_model.errors import BuildError
from py_model.ngrams.vocabulary import FIRST_WORD, UNKNOWN_ID
from py_model.text.language import Language
from py_model.text.tokenizer import LINE, SENTENCE_ENDS, UNKNOWN


@dataclass(frozen=True)
class SettledWords:
    lexicon: Lexicon
    numbers: Ints  # the token for each form in the corpus
    own: pl.DataFrame  # the rows of the census that were kept
    factor: Floats  # by which to rescale each token's probability: 0 for the marks
    known: Floats  # each token's share of the language at large, if there is a dictionary

    def renumber(self, forms: Ints) -> Ints:
        """Forms as the model's tokens."""
        tokens = self.numbers[forms]
        return without_empty_lines(tokens[tokens != REMOVED] if self.lexicon.stop_words else tokens)


def settle_words(
    corpus: Corpus, census: pl.DataFrame, base: Base | None, options: Options
) -> SettledWords:
    """The lexicon, and how the corpus's forms map onto it."""
    stop_words = _stop_words(corpus.language) if options.remove_stop_words else frozenset()
    # A rare word is read as unknown even if the base has it: a rise in its score would betray it.
    rare = pl.col("count") < options.least_count(1)
    unknown = census.filter(rare, ~pl.col("key").is_in(list(stop_words)))["key"]
    keys = corpus.forms.key.set(corpus.forms.key.is_in(unknown.implode()), UNKNOWN)
    census = census.filter(~rare).with_columns(factor=1.0, known=0.0)
    if census.is_empty() and options.private and not options.min_count:
        raise BuildError(
            "No word occurs twice in the text, copies apart, and a model keeps nothing that was "
            "written only once. Give more text, or add --public-text if anyone may read this text."
        )
    seen = census["key"]
    if options.dictionary:
        census, corrections = Dictionary.load(corpus.language, seen, options).correct(census)
        keys = keys.replace(corrections)
    offensive = offensive_words(corpus.language, pl.concat([seen, census["key"]]), options)
    if options.separate_sentences:
        keys = keys.replace(list(SENTENCE_ENDS), LINE)
    if base:
        offensive |= base.vocabulary.offensive - set(map(corpus.language.fold, options.allowed))
    own = choose_words(census, offensive | stop_words, options)
    table = base.with_words(own, options.base_weight, offensive) if base else own
    lexicon = Lexicon.of(table, offensive, stop_words)
    factor = (np.arange(len(lexicon.keys)) >= FIRST_WORD).astype(float)
    factor[UNKNOWN_ID] = 1
    known = np.zeros(len(factor))
    word_ids = lexicon.numbers(own["key"])
    factor[word_ids] = own["factor"].to_numpy()
    known[word_ids] = own["known"].to_numpy()
    return SettledWords(
        lexicon,
        lexicon.numbers(keys),
        own.filter(pl.col("count") > 0),
        factor,
        known,
    )


def _stop_words(language: Language) -> frozenset[str]:
    if words := everyday_words(language):
        return words
    raise BuildError(
        f'There is no list of stop words for "{language.code}". '
        "Name the language with --language, or leave out --remove-stop-words."
    )
