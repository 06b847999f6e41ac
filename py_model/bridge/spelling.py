"""What the proofreading of the writing page asks. Places are counted as JavaScript counts them."""

from functools import lru_cache

from py_model import Predictor
from py_model.proofreading import Proofreader

_proofreader = lru_cache(maxsize=1)(Proofreader)


def prepare(predictor: Predictor) -> None:
    """Build the speller's searches now, so that no key has to wait for them."""
    predictor.speller.words_near("ready", 0)


def check(predictor: Predictor, text: str, before: str, neural: bool) -> object:
    """The mistakes in a passage, and whether the neural model may yet find more."""
    proofreader = _proofreader(predictor)
    mistakes = [
        {"start": _units(text[:start]), "end": _units(text[:end]), "isWord": is_word}
        for start, end, is_word in proofreader.mistakes(text, before, neural=neural)
    ]
    return {"mistakes": mistakes, "isWaiting": proofreader.is_waiting}


def repairs(predictor: Predictor, lead: str, rest: str, before: str) -> list[str]:
    """The repairs of the word that `rest` begins with, in the passage `lead + rest`."""
    return _proofreader(predictor).repairs(lead + rest, len(lead), before)


def _units(text: str) -> int:
    """An emoji is one character in Python, and two in JavaScript."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
