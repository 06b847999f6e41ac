"""Ranks the words that could come at one place in a text.

    merit(word) = p(word | history, the user's habits) * p(the typed letters | word)

The first factor comes from the sources. The second is 1 for a word that begins as typed, and less
after a slip or with a first letter whose case does not suit the word.
"""

from collections.abc import Sequence
from math import exp

from py_model.ngrams.tables import Estimate
from py_model.ngrams.vocabulary import Vocabulary
from py_model.personal.learned import Learned
from py_model.suggest.candidate import Candidate, Pool
from py_model.suggest.sources import Source
from py_model.text.capitals import Style

NAMES_WIDTH = 40  # names are rare, so after a capital the search for them goes further down


class Ranker:
    """Ranks words after one history, for any letters typed there."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        estimate: Estimate,
        sources: Sequence[Source],
        learned: Learned,
        style: Style,
    ) -> None:
        self._vocabulary = vocabulary
        self._estimate = estimate
        self._sources = sources
        self._learned = learned
        self._style = style

    def rank(self, typed: str, prefix: str, k: int) -> list[Candidate]:
        """The `k` best words and maybe more, best first. `prefix` is `typed`, folded."""
        pool = Pool(self._vocabulary, self._estimate)
        first, *others = self._sources
        first.propose(prefix, max(k, NAMES_WIDTH) if self._style.signals_name(typed) else k, pool)
        for source in others:
            source.propose(prefix, k, pool)
        candidates = pool.candidates.values()
        for source in self._sources:
            source.revise(candidates)

        if_plain, if_name = self._style.likelihood(typed)
        rarities = self._vocabulary.rarities

        def best_first(candidate: Candidate) -> tuple[float, int, str]:
            merit = candidate.probability * exp(-candidate.slip)
            if if_plain != if_name:
                merit *= if_plain + (if_name - if_plain) * self._capital_share(candidate)
            # Costs are coarse, so ties are common. The commoner word wins them.
            return -merit, rarities[candidate.word_id], candidate.key

        return sorted(candidates, key=best_first)

    def _capital_share(self, candidate: Candidate) -> float:
        """How often the word has a capital in mid-sentence, the user's own habit included."""
        share = candidate.capitals
        if share is None:
            share = self._vocabulary.capital_share(candidate.word_id)
        if candidate.key in self._learned.forms:
            return self._learned.capital_share(candidate.key, share)
        return share
