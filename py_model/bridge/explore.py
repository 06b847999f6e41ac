"""What the Explore panel shows."""

import time

from py_model import Predictor, Suggestion
from py_model.ngrams.costs import probability
from py_model.ngrams.vocabulary import UNKNOWN_ID


def about(predictor: Predictor) -> object:
    """All that the model records about itself."""
    return predictor.about


def explain(predictor: Predictor, text: str, count: int) -> object:
    """Suggestions with their probabilities and contexts, and the time that they took."""
    start = time.perf_counter()
    suggestions = predictor.suggest(text, count)
    return {
        "milliseconds": (time.perf_counter() - start) * 1000,
        "suggestions": [found._asdict() | _parts(predictor, text, found) for found in suggestions],
    }


def _parts(predictor: Predictor, text: str, found: Suggestion) -> dict[str, float | None]:
    """The word's probability by the tables and by the neural model, where each has one."""
    key = predictor.language.fold(found.word)
    word_id = predictor.vocabulary.id(key)
    if word_id == UNKNOWN_ID:
        return {"tables": None, "neural": None}
    suggester = predictor.places.suggester(text.removesuffix(found.replaces))
    tables, blend = probability(suggester.backoff.match(word_id)[0]), suggester.blend
    return {"tables": tables, "neural": sum(blend.neural(key, word_id, tables)) if blend else None}
