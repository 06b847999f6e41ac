"""A few words that are likely to come next, offered as one.

They are the rest of a sentence that the user has written before, or else a chain of likely words.
Each word after the first spares one pick, so the best phrase has the greatest

    chance that all its words are right * (the number of words - 1)
"""

import re
from collections.abc import Callable, Iterator
from math import prod
from typing import NamedTuple

from py_model.personal.sentences import LONGEST_SENTENCE
from py_model.suggest.candidate import Suggestion
from py_model.suggest.places import WINDOW, Places
from py_model.suggest.scores import score_words
from py_model.text.tokenizer import STOP_SIGNS, is_word, starts_sentence

LEAST_CHANCE = 0.113  # of a phrase that is shown
LEAST_TO_GO_ON = 0.16  # of words that are worth continuing
LONGEST = 6  # words in a chain
WIDTH = 5  # words that are considered at each step
UNLISTED = 3  # the other words that begin as typed weigh this many times the last one listed
REPEAT = 1e-3  # the chance that a sentence is one particular sentence that was written once
LETTER = 0.15  # the chance of each letter of a word in progress, in a sentence that is new

_GAP = re.compile(r"[^\S\n]+")
_STOP = re.compile(rf"[{STOP_SIGNS}]\S* ")


class Phrase(NamedTuple):
    text: str  # before the caret, once it is picked
    words: int
    chance: float

    @property
    def worth(self) -> float:
        return self.chance * (self.words - 1)


class Phraser:
    """Finds the phrase for a text. `picked` gives a text as picking a suggestion leaves it."""

    def __init__(
        self,
        places: Places,
        picked: Callable[[str, Suggestion], str],
        capitals: bool,
    ) -> None:
        self._places = places
        self._picked = picked
        self._capitals = capitals

    def phrase(self, text: str) -> Suggestion | None:
        text = text[-WINDOW:]
        caret = self._places.resources.tokenizer.at_caret(text)
        if caret is None or self._places.words.expansions(text):
            return None
        found = [*self._sentences(*caret)] or self._chains(text)
        best = max(found, key=lambda phrase: phrase.worth, default=None)
        if best is None:
            return None
        return Suggestion(best.text[len(caret.settled) :].strip(), caret.typed, best.chance, ())

    def _chains(self, text: str) -> list[Phrase]:
        """The chains that are likely enough, or none until the neural model has answered."""
        found: list[Phrase] = []
        growing = [Phrase(text, 0, 1.0)]
        for _ in range(LONGEST):
            if not self._places.prepare([phrase.text for phrase in growing]):
                return []
            longer = [each for phrase in growing for each in self._continued(phrase)]
            found += [phrase for phrase in longer if phrase.words > 1]
            growing = [phrase for phrase in longer if phrase.chance >= LEAST_TO_GO_ON]
            if not growing:
                break
        return found

    def _continued(self, phrase: Phrase) -> Iterator[Phrase]:
        """`phrase` with each word that keeps it likely enough."""
        caret = self._places.caret(phrase.text)
        if caret is None:
            return
        suggester, typed = self._places.suggester(caret.settled), caret.typed
        offers = suggester.suggest(typed, WIDTH, self._capitals)
        scale = suggester.word_next if phrase.words else 1.0
        if typed and offers:
            chances = [offer.probability for offer in offers]
            scale = 1 / (sum(chances) + UNLISTED * min(chances) * (len(offers) == WIDTH))
        for offer in offers:
            chance = phrase.chance * scale * offer.probability
            if chance >= LEAST_CHANCE and not suggester.shuns(offer.word):
                yield Phrase(self._picked(phrase.text, offer), phrase.words + 1, min(chance, 1.0))

    def _sentences(self, settled: str, typed: str) -> Iterator[Phrase]:
        """The user's sentences that begin as this one does, if one of them is likely enough."""
        resources = self._places.resources
        begun = self._begun(settled)
        prefix = resources.language.fold(begun + typed)
        matches = [*self._places.words.sentences.starting(prefix)] if prefix else []
        if not matches:
            return
        whole = sum(REPEAT * count for _, count in matches) + self._novelty(begun, typed)
        suggester = self._places.suggester(settled)
        for sentence, count in matches:
            chance, rest = REPEAT * count / whole, sentence[len(begun) :]
            if chance < LEAST_CHANCE:
                continue
            words = [*filter(is_word, resources.tokenizer.tokens(rest))]
            if len(words) > 1 and suggester.admits(words):
                written = suggester.style.write_expansion(rest, typed, self._capitals)
                yield Phrase(settled + written, len(words), chance)

    def _begun(self, settled: str) -> str:
        """The settled part of the sentence in progress, with single spaces."""
        line = _GAP.sub(" ", settled[-LONGEST_SENTENCE:].rpartition("\n")[2]).lstrip()
        for stop in reversed([*_STOP.finditer(line)]):
            tokens = self._places.resources.tokenizer.tokens(line[: stop.end()])
            if starts_sentence(tokens, len(tokens)):  # and so the stop was not that of "Dr."
                return line[stop.end() :]
        return line

    def _novelty(self, begun: str, typed: str) -> float:
        """The chance that a new sentence would begin so."""
        resources = self._places.resources
        scores = score_words(resources.tokenizer.tokens(begun), resources)
        return prod([score.probability for score in scores], start=LETTER ** len(typed))
