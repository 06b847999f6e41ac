"""A word on its way to being suggested, and the suggestion that it becomes."""

from typing import NamedTuple

from py_model.ngrams.costs import probability
from py_model.ngrams.tables import Estimate, Match
from py_model.ngrams.vocabulary import Vocabulary


class Suggestion(NamedTuple):
    word: str  # as it is inserted
    replaces: str  # the typed text that it replaces
    probability: float
    context: tuple[str, ...]  # the tokens before it that matched


class Candidate:
    __slots__ = ("capitals", "cost", "key", "matched", "probability", "slip", "tail", "word_id")

    def __init__(self, key: str, word_id: int, match: Match, slip: float, tail: str) -> None:
        self.key = key  # the word, folded
        self.word_id = word_id  # UNKNOWN_ID for a word that only the user knows
        self.cost, self.matched = match
        self.probability = probability(self.cost)  # the sources revise this
        self.capitals: float | None = None  # its chance of a capital here, if a source can tell
        self.slip = slip  # the cost of typing it as it was typed, in nats: about 0 if it begins so
        self.tail = tail  # what is written after it: the " least" of "at least", or "'s"


class Pool:
    """The candidates for one list. Of two proposals of a word, the smaller slip stands."""

    def __init__(self, vocabulary: Vocabulary, estimate: Estimate) -> None:
        self.candidates: dict[str, Candidate] = {}
        self._vocabulary = vocabulary
        self._estimate = estimate

    def add_match(self, word_id: int, match: Match, slip: float = 0.0, tail: str = "") -> None:
        """Propose a word of the vocabulary that has already been looked up."""
        key = self._vocabulary.keys[word_id]
        if self._lacks(key + tail, slip):
            self.candidates[key + tail] = Candidate(key, word_id, match, slip, tail)

    def fill(self, matches: dict[int, Match]) -> None:
        """Make the first proposals: words of the vocabulary that begin as typed."""
        keys = self._vocabulary.keys
        self.candidates = {
            keys[word_id]: Candidate(keys[word_id], word_id, match, 0.0, "")
            for word_id, match in matches.items()
        }

    def add(self, key: str, slip: float = 0.0, tail: str = "") -> None:
        """Propose any word."""
        if self._lacks(key + tail, slip):
            word_id = self._vocabulary.id(key)
            match = self._estimate.match(word_id)
            self.candidates[key + tail] = Candidate(key, word_id, match, slip, tail)

    def _lacks(self, text: str, slip: float) -> bool:
        return text not in self.candidates or slip < self.candidates[text].slip
