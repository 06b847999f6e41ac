"""A piece of text as tokens that know their places, and how likely other words are in them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from py_model.ngrams.costs import STEPS_PER_NAT
from py_model.predictor import Predictor
from py_model.suggest.history import REACH, history_of
from py_model.text.tokenizer import LONGEST_CHUNK, Tokenizer, is_word

BEFORE = 200  # characters that the tables are given, before a passage
FOLLOWING = 2  # tokens after a word that are weighed with it

_CHUNK = re.compile(r"\S+")


class Token(NamedTuple):
    text: str  # a word or a mark, as the tokenizer gives it
    start: int
    end: int


class Passage:
    """`text` is a line or part of one, which comes after `before`."""

    def __init__(self, predictor: Predictor, text: str, before: str) -> None:
        self.text, self.before = text, before
        self.tokens = list(_tokens(text, predictor.tokenizer))
        self._predictor = predictor
        self._lead = predictor.tokenizer.tokens(before[-BEFORE:])
        self._texts = self._lead + [token.text for token in self.tokens]

    def preceding(self, i: int) -> list[str]:
        """The last tokens before the `i`th."""
        end = len(self._lead) + i
        return self._texts[max(end - REACH, 0) : end]

    def following(self, i: int) -> list[Token]:
        return self.tokens[i + 1 : i + 1 + FOLLOWING]

    def costs(self, i: int, choices: Sequence[Sequence[int]]) -> list[float]:
        """The nats of each choice of word ids in the `i`th place, with the tokens that follow."""
        predictor = self._predictor
        tables, vocabulary, language = predictor.tables, predictor.vocabulary, predictor.language
        history = history_of(self.preceding(i), tables.order - 1, vocabulary, language)
        keys = (language.fold(token.text) for token in self.following(i))
        following = [vocabulary.id(key) for key in keys if key not in vocabulary.stop_words]

        def cost(word_ids: list[int]) -> float:
            places = range(len(history), len(word_ids))
            return sum(tables.backoff(word_ids[:j]).match(word_ids[j])[0] for j in places)

        return [cost([*history, *choice, *following]) / STEPS_PER_NAT for choice in choices]


def _tokens(text: str, tokenizer: Tokenizer) -> Iterator[Token]:
    for found in _CHUNK.finditer(text):
        chunk, offset = found[0], found.start()
        scanned = tokenizer.scan(chunk) if len(chunk) <= LONGEST_CHUNK else []
        stops = [start for _, start in scanned[1:]] + [len(chunk)]
        for (token, start), stop in zip(scanned, stops, strict=False):
            written = chunk[start:stop]
            if is_word(token) and not token.endswith("'"):
                written = tokenizer.word_rest(written) or written
            yield Token(token, offset + start, offset + start + len(written))
