"""A backoff model in arrays, and the changes to one that keep its probabilities summing to one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from py_model.build.arrays import Floats, ratio, sums
from py_model.build.trie import Choice, Trie, select

TINY = 1e-12


@dataclass(frozen=True)
class BackoffModel:
    """Each list has an array for each order."""

    trie: Trie
    probability: Sequence[Floats]  # of each n-gram's word, given its context
    backoff: Sequence[Floats]  # the weight of each context of that order, 1 if it has no n-grams
    normalised: bool = True  # false when `probability` holds mere scores

    def select(self, closed: Choice) -> "BackoffModel":
        """The model of a closed choice of n-grams, with its backoff weights as they were."""
        return BackoffModel(
            select(self.trie, closed),
            [p[mask] for p, mask in zip(self.probability, closed, strict=True)],
            [self.backoff[0], *(b[m] for b, m in zip(self.backoff[1:], closed, strict=False))],
            self.normalised,
        )

    def backed_off(self, n: int) -> Floats:
        """What each n-gram of level `n` would get if it were not stored."""
        level = self.trie[n]
        return self.backoff[n][level.context] * self.probability[n - 1][level.suffix]


def renormalise(trie: Trie, probability: Sequence[Floats], stored: Choice) -> BackoffModel:
    """The model in which the `stored` n-grams have these probabilities and the rest back off.

    backoff(context) = the probability left over / what the shorter context gives the same words
    """
    result, backoff = [probability[0]], [np.ones(1)]
    for n, level in enumerate(trie[1:], 1):
        lower = result[-1][level.suffix]
        left = 1 - sums(level.context, probability[n] * stored[n], len(trie[n - 1]))
        left_below = 1 - sums(level.context, lower * stored[n], len(trie[n - 1]))
        backoff.append(np.maximum(left, TINY) / np.maximum(left_below, TINY))
        result.append(np.where(stored[n], probability[n], backoff[n][level.context] * lower))
    return BackoffModel(trie, result, backoff)


def interpolate(trie: Trie, own: Sequence[Floats], floor: Floats) -> BackoffModel:
    """The model that gives each n-gram its `own` probability and a share of what is left over.

    p(word | context) = own(context, word) + left over(context) * p(word | shorter context)

    Below the single tokens lies the distribution `floor`.
    """
    backoff: list[Floats] = [np.ones(1)]
    probability = [own[0] + max(1 - own[0].sum(), TINY) * floor]
    for n, level in enumerate(trie[1:], 1):
        backoff.append(np.maximum(1 - sums(level.context, own[n], len(trie[n - 1])), TINY))
        probability.append(own[n] + backoff[n][level.context] * probability[-1][level.suffix])
    return BackoffModel(trie, probability, backoff)


def revise(model: BackoffModel, n: int, change: Floats) -> BackoffModel:
    """Change level `n` of an interpolated model, and each longer n-gram by its share of that."""
    probability = [*model.probability[:n], model.probability[n] + change]
    for m, level in enumerate(model.trie[n + 1 :], n + 1):
        change = model.backoff[m][level.context] * change[level.suffix]
        probability.append(model.probability[m] + change)
    return BackoffModel(model.trie, probability, model.backoff)


def rescale(model: BackoffModel, factor: Floats) -> BackoffModel:
    """Multiply each token's probability by its `factor` in every context, and normalise again.

    A factor of 0 for the marks gives probabilities given that the next token is a word.
    """
    if not model.normalised:
        scores = [
            p * factor[level.word_id]
            for p, level in zip(model.probability, model.trie, strict=True)
        ]
        return BackoffModel(model.trie, scores, model.backoff, normalised=False)
    total = (factor * model.probability[0]).sum(keepdims=True)  # of each context, once multiplied
    probability = [factor * model.probability[0] / total]
    backoff: list[Floats] = [np.ones(1)]
    for n, level in enumerate(model.trie[1:], 1):
        below = model.trie[n - 1]
        scale = factor[level.word_id]
        inherited = model.backoff[n] * total[below.suffix]
        gained = sums(
            level.context, scale * (model.probability[n] - model.backed_off(n)), len(below)
        )
        total = np.maximum(inherited + gained, TINY * inherited)
        probability.append(ratio(scale * model.probability[n], total[level.context]))
        backoff.append(ratio(inherited, total, 1.0))
    return BackoffModel(model.trie, probability, backoff)
