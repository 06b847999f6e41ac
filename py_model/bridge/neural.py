"""The neural model in the page, where it runs in another worker while Python answers letters.

After each `focus`, the worker takes the `next_pass` to the runner and hands the result to
`receive`, until there is none.
"""

import json
from dataclasses import dataclass
from importlib import import_module

import numpy as np

from py_model import Predictor
from py_model.neural.lexicon import Lexicon
from py_model.neural.model import NeuralModel
from py_model.neural.tuning import TUNINGS

MOST_PICKS = 5  # that are run ahead: each makes the pass longer, and the next word waits for it


@dataclass
class Focus:
    """Where the real caret is, and where the likeliest picks would take it."""

    before: str = ""
    count: int = 0
    picks: list[str] | None = None


_focus = Focus()  # a worker has one


def start(predictor: Predictor, lexicon: bytes) -> bool:
    """Mix the neural model in, if it helps in this language. Its runner's cache is empty."""
    tuning = TUNINGS.get(predictor.language.primary)
    if tuning:
        words = Lexicon(predictor.vocabulary, predictor.language, _encode, lexicon)
        predictor.neural = NeuralModel(
            predictor.vocabulary, predictor.tables, words, tuning, _encode
        )
        focus(predictor, "", 0)
    return bool(tuning)


def stop(predictor: Predictor) -> None:
    """Let the tables answer alone."""
    predictor.neural = None


def focus(predictor: Predictor, before: str, count: int) -> bool:
    """The caret has moved to the end of `before`. Says whether its suggestions are final."""
    _focus.before, _focus.count, _focus.picks = before, count, None
    if predictor.neural:
        predictor.neural.drop_urgent()
    return ready(predictor, before)


def ready(predictor: Predictor, before: str) -> bool:
    """Whether the suggestions after `before` are final."""
    return predictor.places.prepare([before])


def next_pass(predictor: Predictor) -> object:
    """The most useful pass: for the caret, then its picks, its phrase, and anything else."""
    if not predictor.neural:
        return None
    if ready(predictor, _focus.before):
        if _focus.picks is None:
            offers = predictor.suggest(_focus.before, min(_focus.count, MOST_PICKS))
            _focus.picks = [predictor.picked(_focus.before, offer) for offer in offers]
        if predictor.places.prepare(_focus.picks):
            predictor.phrase(_focus.before)
    run = predictor.neural.next_pass()
    return run and run._asdict()


def receive(predictor: Predictor, probabilities: bytes) -> bool:
    """Take the result of the last pass. Says whether the caret's suggestions are now final."""
    if predictor.neural:
        predictor.neural.receive(np.frombuffer(probabilities, np.float32))
    return ready(predictor, _focus.before)


def _encode(text: str) -> list[int]:
    """`tokenizers` does not run in Pyodide, so the worker lends its JavaScript counterpart."""
    tokens: list[int] = json.loads(import_module("neural_tokenizer").encode(text))
    return tokens
