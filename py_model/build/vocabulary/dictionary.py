"""Corrects a corpus's vocabulary against the language at large, and fills its gaps.

wordfreq knows how common each word is in many kinds of text, and a spelling list knows which are
spelled right. Neither supplies any running text.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from py_model.build.options import Options
from py_model.build.vocabulary.spelling_lists import Listed, by_hunspell, by_pyspellchecker
from py_model.errors import BuildError
from py_model.models import model_file
from py_model.ngrams.modelfile import read_file
from py_model.ngrams.variants import open_tables
from py_model.text.language import Language
from py_model.text.tokenizer import Tokenizer

PULL = 0.5  # how far frequencies move towards the language's, on a log scale
PULL_WHEN_FILLING = 0.3  # which already mixes some of them in
MAX_FACTOR = 4.0
OUTNUMBERED = 30  # a misspelling is at least this many times rarer than the word
ESTABLISHED = 4e-6  # an unlisted word as common as this is slang or new, not a misspelling
RARE = 2e-8  # stands in for the frequency of a word that wordfreq lacks
LEAST_FILLED = 1e-7  # the frequency below which a word is not worth adding
UNSEEN = 0.5  # the count that stands in for that of a word which the text lacks

_ENDING = re.compile("('?s|'d|'ll|'ve|'re)$")


@dataclass(frozen=True)
class Dictionary:
    language: Language
    frequencies: dict[str, float]  # by wordfreq's keys, which have "ss" for "ß" and "l" for "l'"
    common: list[str]  # the keys that are worth adding, if they are spelled right
    listed: Listed

    @classmethod
    def load(cls, language: Language, keys: pl.Series, options: Options) -> "Dictionary":
        """The language's dictionary, as far as it bears on a text with these `keys`."""
        try:
            import wordfreq

            if language.primary not in wordfreq.available_languages():
                raise BuildError(
                    f'There is no dictionary for "{language.code}". Leave out --dictionary.'
                )
            frequencies = wordfreq.get_frequency_dict(language.primary)
            common = list(_common(frequencies, language)) if options.fill else []
            if options.hunspell:
                listed = by_hunspell({*keys, *common}, options.hunspell, language)
            else:
                listed = by_pyspellchecker(language)
        except ImportError:
            raise BuildError(
                "--dictionary needs more packages: pip install wordfreq pyspellchecker codespell"
            ) from None
        return cls(language, frequencies, common, listed)

    def frequency(self, key: str) -> float:
        """The word's share of the language at large."""
        return self.frequencies.get(key.casefold().removesuffix("'"), RARE)

    def correct(self, census: pl.DataFrame) -> tuple[pl.DataFrame, dict[str, str]]:
        """The census less its misspellings, and plus the common words that it lacks.

        Weights are pulled towards the language's frequencies, which are `known`, by a `factor`.
        Also gives the words that had only an apostrophe or an accent wrong, put right.
        """
        seen = census.with_columns(share=pl.col("weight") / pl.col("weight").sum())
        words = pl.concat([seen, self._lacking(census)], how="diagonal_relaxed")
        unlisted = set(words["key"]) - self.listed.right
        plain = unlisted.intersection(words.filter(pl.col("capital_share") < 0.5)["key"])
        # "tambien" may pass for a name in English.
        doubtful = plain | unlisted.difference(census["key"])
        corrections = _lacking_apostrophes(words, unlisted) | self._wrong_accents(words, doubtful)
        wrong = [*corrections, *self._misspellings(plain), *plain & self.listed.known_errors]
        words = words.filter(~pl.col("key").is_in(wrong))

        unseen_share = UNSEEN / census["count"].to_numpy().sum()
        known, share = pl.col("known"), pl.col("share")
        words = words.with_columns(
            known=pl.Series(map(self.frequency, words["key"]), dtype=pl.Float64)
        )
        words = words.with_columns(share.fill_null(known.clip(upper_bound=unseen_share)))
        pull = PULL_WHEN_FILLING if self.common else PULL
        factor = ((known + RARE) / (share + RARE)).pow(pull).clip(1 / MAX_FACTOR, MAX_FACTOR)
        weight = share ** (1 - pull) * known**pull
        return words.with_columns(factor=factor, weight=weight), corrections

    def _lacking(self, census: pl.DataFrame) -> pl.DataFrame:
        """Rows for the common words that are spelled right, and for English names and loans."""
        seen = set(census["key"])
        english = _english_forms() if self.common else {}
        forms = {}
        for key in self.common:
            if key in self.listed.right and key not in self.listed.capitalised:
                forms[key] = english.get(key, key) if self.language.primary == "en" else key
            elif english.get(key, key) != key:
                forms[key] = english[key]
            elif key in self.listed.right:
                forms[key] = self.language.capitalise(key)
            elif key in english and self.frequency(key) >= ESTABLISHED:
                forms[key] = key
        rows = [(key, form, float(key != form)) for key, form in forms.items() if key not in seen]
        schema = {"key": pl.String, "form": pl.String, "capital_share": pl.Float64}
        return pl.DataFrame(rows, schema, orient="row").with_columns(count=0, ever_small=True)

    def _wrong_accents(self, census: pl.DataFrame, unlisted: set[str]) -> dict[str, str]:
        """For each of `unlisted` that has one, the commoner word with other accents."""
        if not self.language.rules.accents:
            return {}
        right = sorted(self.listed.right.intersection(census["key"]))
        commonest = {_without_accents(key): key for key in sorted(right, key=self.frequency)}
        return {
            key: meant
            for key in unlisted
            if (meant := commonest.get(_without_accents(key)))
            and self.frequency(meant) >= self.frequency(key)
        }

    def _misspellings(self, words: set[str]) -> Iterator[str]:
        """Those that are one slip from a far commoner word: a letter deleted from each matches."""
        commonest: dict[str, float] = {}
        for word in self.listed.right:
            if (frequency := self.frequency(word)) > OUTNUMBERED * RARE:
                for variant in _deletions(word):
                    commonest[variant] = max(commonest.get(variant, 0), frequency)
        for word in words:
            frequency = self.frequency(word)
            rival = max(commonest.get(variant, 0) for variant in _deletions(word))
            # A word list seldom has every inflection, least of all of new words.
            inflected = _ENDING.sub("", word) in self.listed.right
            if frequency < ESTABLISHED and rival > OUTNUMBERED * frequency and not inflected:
                yield word


def _common(frequencies: dict[str, float], language: Language) -> Iterator[str]:
    tokenizer = Tokenizer(language)
    # A spelling program passes over letters of scripts that it does not know.
    letters = set(f"{language.rules.keyboard}{language.rules.accents}'")
    for key, frequency in frequencies.items():
        if frequency >= LEAST_FILLED and len(key) > 2 and tokenizer.chunk(key) == (key,):
            spellings = dict.fromkeys([key, key.replace("ss", "ß")])
            yield from filter(letters.issuperset, spellings)


def _english_forms() -> dict[str, str]:
    """How the shipped English model writes each of its words: "youtube" -> "YouTube"."""
    path = model_file("en")
    vocabulary = open_tables(read_file(path), str(path)).vocabulary
    return dict(zip(vocabulary.keys, vocabulary.forms(), strict=True))


def _lacking_apostrophes(census: pl.DataFrame, unlisted: set[str]) -> dict[str, str]:
    counts = dict(census.select("key", "count").sort("count", "key").iter_rows())
    return {
        bare: key
        for key, count in counts.items()
        if (bare := key.replace("'", "")) in unlisted and count > 100 + 3 * counts[bare]
    }


def _without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _deletions(word: str) -> list[str]:
    return [word[:i] + word[i + 1 :] for i in range(len(word) + 1)]
