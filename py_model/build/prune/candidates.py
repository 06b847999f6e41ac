"""The n-grams that a model could hold, and what each is worth."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from py_model.build.arrays import Floats, ratio
from py_model.build.backoff_model import BackoffModel, rescale
from py_model.build.count.counts import Counts
from py_model.build.smooth import Method
from py_model.build.trie import Choice, Trie

MARK_PROBABILITY = 0.05  # a model file has none, and it only weighs the contexts that hold one


@dataclass(frozen=True)
class Candidates:
    trie: Trie
    gain: Sequence[Floats]  # what each n-gram is worth
    estimate: Callable[[Choice], BackoffModel]  # gives the model of a closed choice of them

    @classmethod
    def of_counts(cls, counts: Counts, smooth: Method, factor: Floats) -> "Candidates":
        """Each choice is smoothed afresh, and then each token is rescaled by its `factor`."""
        orders = range(len(counts.trie))
        gains = _gains(smooth(counts), [counts.context_weight(n) for n in orders])
        return cls(
            counts.trie,
            [(gains[n] * counts.reliability(n)).astype(np.float32) for n in orders],
            lambda closed: rescale(smooth(counts.select(closed)), factor),
        )

    @classmethod
    def of_model(cls, model: BackoffModel) -> "Candidates":
        """For a model that has no counts behind it, such as a mixture."""
        return cls(model.trie, _gains(model, _context_probabilities(model)), model.select)


def _gains(model: BackoffModel, context_weights: Sequence[Floats]) -> list[Floats]:
    """What the text's log likelihood would lose without each n-gram (after Stolcke, 1998).

    gain = weight(context) * (p ln(p/q) - p + q), where q is the backed-off probability
    """
    result: list[Floats] = [np.zeros(len(model.trie[0]))]
    for n, level in enumerate(model.trie[1:], 1):
        p = model.probability[n]
        if model.normalised:
            q = model.backed_off(n)
            p = p * np.log(np.maximum(ratio(p, q, 1.0), 1e-30)) - p + q
        result.append((context_weights[n][level.context] * p).astype(np.float32))
    return result


def _context_probabilities(model: BackoffModel) -> Sequence[Floats]:
    """How likely each context is, by the chain rule."""
    joint: list[Floats] = [np.ones(1)]
    for level, p in zip(model.trie[:-1], model.probability, strict=False):
        joint.append(joint[-1][level.context] * np.where(p > 0, p, MARK_PROBABILITY))
    return joint
