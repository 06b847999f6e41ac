"""Mixes the user's own way with words into the model's probabilities.

There are two records of it, and one formula for both: the words that were learned, and the text
before the caret. First the user's own frequency of a word boosts the model's probability of it:

    boost   = (share * count / total + freshness) * (fit + context_free * (1 - fit))
    p(word) = (rest * p_model + boost) / (1 + boost)

`fit` is how many times likelier the model finds the word here than anywhere, and `rest` is what
the shares and the freshness of all words leave over. Then each longer context revises that, with
the model counted as `prior` occurrences of the context:

    p(word | context) = (count - discount + spare * p(word | shorter)) / (total + prior)
    spare             = prior + discount * the number of different words that followed
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from heapq import nlargest
from math import prod
from typing import NamedTuple, Protocol

from py_model.text.tokenizer import ADDRESS, NUMBER, UNKNOWN

PRIVATE = frozenset({ADDRESS, NUMBER, UNKNOWN})  # these leave no trace, not even as context
LONGEST_CONTEXT = 3
CANDIDATES = 14  # from each context
FRESH_FOR = 45  # words
FRESH_WORDS = 1000


class Usage(Protocol):
    """Counts of the folded words in some text."""

    @property
    def total(self) -> int:
        """The number of words."""

    def followers(self, context: Sequence[str]) -> Mapping[str, int]:
        """How often each word has followed `context`. All words follow the empty context."""

    def starting(self, prefix: str) -> Collection[str]:
        """The words that begin with `prefix`."""


class Prior(NamedTuple):
    """What the model is worth after a context, in the user's occurrences of that context."""

    occurrences: float  # if the context's last word is one in a thousand of the model's text
    power: float  # of that word's frequency, since the model knows more about a common word


class Trust(NamedTuple):
    """How far to believe a `Usage`. These were tuned on held-out text."""

    prior_words: float  # the model's frequencies are worth this many of the user's words,
    most: float  # but the user's never take more than this share
    fresh: float  # a word written n other words ago gains this much, over n + FRESH_FOR
    context_free: float  # the part of that share that holds whether or not a word suits the context
    discount: float  # taken from each count in a context
    priors: tuple[Prior, ...]  # after one word, two and three


LEARNED = Trust(
    prior_words=70_000,
    most=0.6,
    fresh=0.01,
    context_free=0.15,
    discount=0.8,
    priors=(
        Prior(occurrences=60, power=0.65),
        Prior(occurrences=10, power=0.65),
        Prior(occurrences=2, power=0),
    ),
)
# The neural model cannot know what this user always writes after some words. So the learned
# contexts revise the mixture once more, with less trust.
LEARNED_OVER_NEURAL = LEARNED._replace(
    most=0.0,
    fresh=0.0,
    priors=(
        Prior(occurrences=180, power=0.65),
        Prior(occurrences=30, power=0.65),
        Prior(occurrences=6, power=0),
    ),
)
RECENT = Trust(
    prior_words=520,
    most=0.16,
    fresh=0.0,
    context_free=0.2,
    discount=0.7,
    priors=(
        Prior(occurrences=8, power=0.25),
        Prior(occurrences=3.4, power=0.25),
        Prior(occurrences=1.7, power=0),
    ),
)


class Evidence(NamedTuple):
    """What the user has written after one context."""

    followers: Mapping[str, int]
    spare: float  # the weight of the next shorter context
    whole: float


class Mixture:
    """One `Usage` after one history, whose last token has `frequency` in the model's text."""

    def __init__(
        self,
        usage: Usage,
        trust: Trust,
        history: Sequence[str],
        frequency: float,
        latest: Iterable[str] = (),
    ) -> None:
        """`latest` has the words from the one written last, if their freshness counts."""
        self.counts = usage.followers(())
        self._usage = usage
        self._trust = trust
        share = min(usage.total / (usage.total + trust.prior_words), trust.most)
        self._each = share / usage.total
        weights = _freshness(trust.fresh)
        self._fresh = dict(zip(latest, weights, strict=False))
        self._rest = max(1 - share - sum(weights[: len(self._fresh)]), 0.0)
        self._evidence: list[Evidence] = []  # the shortest context first
        for length, (occurrences, power) in enumerate(trust.priors[: len(history)], 1):
            followers = usage.followers(history[-length:])
            if not followers:
                break
            prior = occurrences * (1000 * frequency) ** power
            spare = prior + trust.discount * len(followers)
            self._evidence.append(Evidence(followers, spare, prior + sum(followers.values())))
        # All that the formula does to a word that the user has not written is to scale it.
        self.unused = self._rest * prod([spare / whole for _, spare, whole in self._evidence])

    def likeliest(self, prefix: str) -> list[str]:
        """The user's likeliest words that begin with `prefix`."""
        found = []
        if prefix:
            found = _best(self._usage.starting(prefix), self._frequency)
        for followers, _, _ in self._evidence:
            fitting = [key for key in followers if key.startswith(prefix)] if prefix else followers
            found += _best(fitting, followers.__getitem__)
        return found

    def adjust(self, key: str, p: float, fit: float) -> float:
        """Revise the probability of a word that was used, and is `fit` times likelier here."""
        boost = self._frequency(key) * (fit + self._trust.context_free * (1 - fit))
        p = (self._rest * p + boost) / (1 + boost)
        for followers, spare, whole in self._evidence:
            count = followers.get(key)
            p = (spare * p + (count - self._trust.discount if count else 0)) / whole
        return p

    def matched(self, key: str) -> int:
        """The length of the longest context in which the user has written the word."""
        return sum(key in followers for followers, _, _ in self._evidence)

    def _frequency(self, key: str) -> float:
        return self.counts[key] * self._each + self._fresh.get(key, 0.0)


def _best(keys: Collection[str], weight: Callable[[str], float]) -> list[str]:
    return [*keys] if len(keys) <= CANDIDATES else nlargest(CANDIDATES, keys, key=weight)


@cache
def _freshness(fresh: float) -> list[float]:
    return [fresh / (n + FRESH_FOR) for n in range(FRESH_WORDS)] if fresh else []
