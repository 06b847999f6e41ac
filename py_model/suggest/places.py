"""Keeps a `Suggester` for each of the last few places that were asked about."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from py_model.personal.user_words import UserWords
from py_model.suggest.resources import Resources
from py_model.suggest.suggester import Suggester
from py_model.text.tokenizer import LONGEST_CHUNK, Caret

if TYPE_CHECKING:
    from py_model.neural.model import NeuralModel

WINDOW = 2000  # characters before the caret; the rest of a text is never looked at
SETTLED = WINDOW - LONGEST_CHUNK  # of which these come before the word in progress
KEPT = 8  # places: the caret's, and those that its phrases and its next keys lead to


class Places:
    """It serves one state of the user's words. `conceal` takes the secrets out of a text."""

    def __init__(
        self,
        resources: Resources,
        words: UserWords,
        neural: "NeuralModel | None",
        conceal: Callable[[str], str],
    ) -> None:
        self.resources = resources
        self.words = words
        self._revision = words.revision
        self._neural = neural
        self._conceal = conceal
        self._suggesters: dict[str, Suggester] = {}  # the least recently used first

    def serves(self, words: UserWords, neural: "NeuralModel | None") -> bool:
        return words is self.words and words.revision == self._revision and neural is self._neural

    def caret(self, text: str) -> Caret | None:
        """The end of `text`, cut at the word in progress. None where there is no word."""
        text, tokenizer = text[-WINDOW:], self.resources.tokenizer
        return tokenizer.at_caret(text) or tokenizer.at_mistyped_digit(text)

    def suggester(self, settled: str) -> Suggester:
        settled = settled[-SETTLED:]
        found = self._suggesters.pop(settled, None)
        if found is None or (found.is_waiting and self._prepare([settled])):
            found = Suggester(self._readable(settled), self.resources, self.words, self._neural)
            if len(self._suggesters) == KEPT:
                del self._suggesters[next(iter(self._suggesters))]
        self._suggesters[settled] = found
        return found

    def prepare(self, texts: Sequence[str]) -> bool:
        """Whether the suggestions after each of `texts` are final. The neural model is asked."""
        if not self._neural:
            return True
        return self._prepare(
            [caret.settled[-SETTLED:] for caret in map(self.caret, texts) if caret]
        )

    def _prepare(self, settled: list[str]) -> bool:
        known = self._suggesters
        texts = [each for each in settled if each not in known or known[each].is_waiting]
        return not self._neural or self._neural.prepare([*map(self._readable, texts)])

    def _readable(self, settled: str) -> str:
        if len(settled) == SETTLED:
            settled = "".join(settled.split(maxsplit=1)[1:])  # its first word may be cut short
        return self._conceal(settled)
