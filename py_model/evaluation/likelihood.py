"""How likely a model finds a text: its perplexity, and the words that it does not know."""

import math
from collections.abc import Iterable

from py_model import Predictor
from py_model.evaluation.trial import Trial


def score_lines(predictor: Predictor, lines: Iterable[str]) -> Trial:
    """Perplexity is over known words: crediting the unknown would reward a small vocabulary."""
    trial = Trial()
    for line in lines:
        scores = predictor.score_sentence(line)
        known = [score.probability for score in scores if score.known]
        trial.record("unknown", len(scores) - len(known), len(scores))
        if predictor.about["probabilities"]:
            trial.record("perplexity", -sum(map(math.log, known)), len(known))
    return trial
