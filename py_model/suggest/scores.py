"""The probability that the tables alone give a word, after the tokens before it."""

from typing import NamedTuple

from py_model.ngrams.costs import probability
from py_model.ngrams.vocabulary import UNKNOWN_ID
from py_model.suggest.history import REACH, history_of
from py_model.suggest.resources import Resources
from py_model.text.tokenizer import is_word


class WordScore(NamedTuple):
    word: str
    probability: float
    known: bool  # if not, `probability` is that of all unknown words together


def score_word(before: list[str], word: str, resources: Resources) -> WordScore:
    language, vocabulary, tables = resources.language, resources.vocabulary, resources.tables
    word_id = vocabulary.id(language.fold(word))
    history = history_of(before, tables.order - 1, vocabulary, language)
    cost, _ = tables.backoff(history).match(word_id)
    return WordScore(word, probability(cost), word_id != UNKNOWN_ID)


def score_words(tokens: list[str], resources: Resources) -> list[WordScore]:
    """The score of each word among `tokens`, but for stop words that the model leaves out."""
    return [
        score_word(tokens[max(i - REACH, 0) : i], tokens[i], resources)
        for i, key in enumerate(resources.language.fold_all(tokens))
        if is_word(key) and key not in resources.vocabulary.stop_words
    ]
