"""The neural model as the predictor uses it, whether its runner answers at once or later."""

from collections.abc import Callable, Collection, Sequence
from math import log
from typing import TypeVar

from py_model.neural.blend import TINY, Blend, Blender, Floats, Setting
from py_model.neural.lexicon import Lexicon
from py_model.neural.passes import LONGEST_PASS, Pass, Plan, Tokens, plan
from py_model.neural.prompt import Encode, Prompt, is_spaced
from py_model.neural.tuning import Tuning
from py_model.ngrams.tables import Backoff, Tables
from py_model.ngrams.vocabulary import Vocabulary

DOUBT = 0.55  # the part of its share that the model loses on an empty text: it fades word by word
REMEMBERED = 2 * LONGEST_PASS  # predictions, of 200 kB each
SURPRISES = 4096  # remembered
MOST_WAITING = 256  # questions


class NeuralModel:
    """Natively, `run` makes each pass at once.

    In the page there is no `run`. A question that needs a pass gets None, and is noted. The page
    then takes each `next_pass` to its runner, hands the result to `receive`, and asks again.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        tables: Tables,
        lexicon: Lexicon,
        tuning: Tuning,
        encode: Encode,
        run: Callable[[Pass], Floats] | None = None,
    ) -> None:
        self._blender = Blender(vocabulary, tables, lexicon)
        self._share = tuning.share
        self._prompt = Prompt(tuning.opening, encode)
        self._run = run
        self._predictions: dict[Tokens, Floats] = {}  # the least recently used first
        self._surprises: dict[tuple[Tokens, Tokens], float] = {}
        self._trunk: Tokens = ()
        self._out: Plan | None = None
        self._urgent: list[Tokens] = []
        self._waiting: dict[tuple[Tokens, Tokens], None] = {}

    def prepare(self, texts: Sequence[str]) -> bool:
        """Whether the next word after each of `texts` can be estimated. They share passes."""
        return self._predicts([*map(self._prompt.tokens, texts)])

    def estimate(
        self, settled: str, backoff: Backoff, opening: bool, shunned: Collection[int]
    ) -> Blend | None:
        """The mixture for the word after `settled`, which may be `opening` a sentence."""
        text = self._prompt.tokens(settled)
        if not self._predicts([text]):
            return None
        share = self._share * (1 - DOUBT / (1 + len(settled.split())))
        setting = Setting(share, is_spaced(settled), opening, shunned)
        return Blend(self._blender, self._predictions[text], backoff, setting)

    def surprise(self, before: str, continuation: str) -> float | None:
        """How unlikely the model alone finds a few words after `before`, in nats."""
        question = self._prompt.tokens(before), self._prompt.encode(continuation)[:LONGEST_PASS]
        if question not in self._surprises:
            _remember(self._waiting, question, None, MOST_WAITING)
            self._settle()
        return self._surprises.get(question)

    def drop_urgent(self) -> None:
        """Give up the estimates that were asked for, because the caret has moved on."""
        self._urgent = []

    def next_pass(self) -> Pass | None:
        """The most useful pass: for the estimates in the order asked, and then for surprises."""
        wanted = self._lacking(self._urgent)
        while not wanted and self._waiting:
            question = before, continuation = next(iter(self._waiting))
            texts = [before + continuation[:end] for end in range(len(continuation))]
            if not (wanted := self._lacking(texts[::-1])):
                chances = (
                    self._predictions[t][n] for t, n in zip(texts, continuation, strict=True)
                )
                nats = -sum(log(float(chance) + TINY) for chance in chances)
                _remember(self._surprises, question, nats, SURPRISES)
                del self._waiting[question]
        self._out = plan(self._trunk, wanted) if wanted else None
        if self._out:
            self._trunk = self._trunk[: self._out.run.keep]  # in case the pass is interrupted
        return self._out and self._out.run

    def receive(self, probabilities: Floats) -> None:
        """Take the result of the last pass."""
        if self._out:
            _, answers, self._trunk = self._out
            for text, row in zip(answers, probabilities.reshape(len(answers), -1), strict=True):
                _remember(self._predictions, text, row.copy(), REMEMBERED)
            self._urgent = [text for text in self._urgent if text not in answers]
            self._out = None

    def _predicts(self, texts: list[Tokens]) -> bool:
        self._urgent += [text for text in self._lacking(texts) if text not in self._urgent]
        del self._urgent[LONGEST_PASS:]
        self._settle()
        return all(text in self._predictions for text in texts)

    def _lacking(self, texts: list[Tokens]) -> list[Tokens]:
        """Those of `texts` that have no prediction. The others' predictions count as used."""
        for text in self._predictions.keys() & texts:
            self._predictions[text] = self._predictions.pop(text)
        return [text for text in dict.fromkeys(texts) if text not in self._predictions]

    def _settle(self) -> None:
        while self._run and (run := self.next_pass()):
            self.receive(self._run(run))


Key = TypeVar("Key")
Value = TypeVar("Value")


def _remember(memory: dict[Key, Value], key: Key, value: Value, most: int) -> None:
    memory[key] = value
    if len(memory) > most:
        del memory[next(iter(memory))]
