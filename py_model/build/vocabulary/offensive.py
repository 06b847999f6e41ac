"""The words that a model neither holds nor offers: slurs and obscenities."""

from collections.abc import Iterable

import polars as pl
from glin_profanity.data.dictionary import dictionary

from py_model.build.inflection import inflections
from py_model.build.options import Options
from py_model.text.language import Language
from py_model.text.languages import Offensive
from py_model.text.tokenizer import Tokenizer, is_word


def offensive_words(language: Language, seen: pl.Series, options: Options) -> frozenset[str]:
    """The language's list and the user's, their inflections, and their compounds among `seen`."""
    rules = language.rules.offensive or Offensive("")
    listed = dictionary.get_words(rules.source) if rules.source else []
    allowed = _words([*rules.allowed.split(), *options.allowed], language)
    stems = _words([*listed, *rules.added.split()], language) - allowed
    own = _words(options.offensive, language)
    inflected = {form for stem in stems | own for form in inflections(stem, rules.endings)}
    roots = "|".join(rules.roots.split())
    compounds = set(seen.filter(seen.str.contains(roots))) if roots else set()
    return frozenset((stems | inflected | compounds) - allowed | own)


def _words(entries: Iterable[str], language: Language) -> set[str]:
    """The entries that are single words, folded. A phrase of innocent words blocks none of them."""
    tokenizer = Tokenizer(language)
    tokenized = (tokenizer.tokens(entry)[1:] for entry in entries)
    return {language.fold(each[0]) for each in tokenized if len(each) == 1 and is_word(each[0])}
