"""Gives the words that a text lacks the probability that they have in the language at large."""

from py_model.build.arrays import Floats
from py_model.build.backoff_model import BackoffModel, revise

PRIOR_SHARE = 0.1


def with_prior(model: BackoffModel, frequency: Floats) -> BackoffModel:
    """An interpolated model whose single words are mixed with their `frequency` elsewhere."""
    return revise(model, 0, PRIOR_SHARE * (frequency / frequency.sum() - model.probability[0]))
