"""Checking a model, and switching to it."""

from py_model import MAX_MODEL_BYTES, WINDOW, Predictor

_TRIAL_TEXTS = ("", "a", "the first of the ")


def check(_: Predictor, data: bytes, name: str) -> object:
    """Describe a model, once it has shown that it can answer. The one in use stays."""
    candidate = Predictor.from_bytes(data, name)
    for text in _TRIAL_TEXTS:
        candidate.suggest(text)
    return candidate.about


def use(_: Predictor | None, data: bytes, name: str, language: str | None) -> Predictor:
    """Switch to a model, with none of the user's words."""
    return Predictor.from_bytes(data, name, language=language)


def describe(predictor: Predictor) -> object:
    """What the page needs to know of the model in use."""
    about = predictor.about
    return {
        "name": about["name"],
        "language": about["language"],
        "direction": about["direction"],
        "wordsLanguage": predictor.language.primary,
        "reach": 2 * WINDOW,  # a character is up to two of JavaScript's units
        "maxBytes": MAX_MODEL_BYTES,
    }
