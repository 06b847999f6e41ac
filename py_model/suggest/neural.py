"""The neural model as a source of probability."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from py_model.ngrams.costs import probability
from py_model.ngrams.tables import Backoff
from py_model.suggest.candidate import Candidate, Pool
from py_model.suggest.sources import Source

if TYPE_CHECKING:
    from py_model.neural.blend import Blend


class Neural(Source):
    """Mixes the model with what the tables and the `inner` sources make of each word.

    The model knows only how likely a word's first token is. The user's habits are inner sources,
    so they help to share that token out: after "Zorvik" was written, " Z" is likely to mean it.
    """

    def __init__(
        self, blend: "Blend", backoff: Backoff, inner: Sequence[Source], unused: float
    ) -> None:
        """`unused` is what the inner sources leave of a word that they know nothing about."""
        self._blend = blend
        self._backoff = backoff
        self._inner = inner
        self._unused = unused

    def propose(self, prefix: str, k: int, pool: Pool) -> None:
        for source in self._inner:
            source.propose(prefix, k, pool)

    def revise(self, candidates: Collection[Candidate]) -> None:
        for each in candidates:
            each.cost, _ = self._backoff.match(each.word_id)
            each.probability = probability(each.cost)
        for source in self._inner:
            source.revise(candidates)
        share, _, opening, _ = self._blend.setting
        for each in candidates:
            small, large = self._blend.neural(
                each.key, each.word_id, each.probability / self._unused
            )
            each.probability = share * (small + large) + (1 - share) * each.probability
            if large and not opening:
                each.capitals = large / (small + large)
