"""Which candidates may be shown."""

from collections.abc import Iterable, Iterator, Sequence

from py_model.ngrams.vocabulary import UNKNOWN_ID
from py_model.personal.usage import Mixture
from py_model.personal.user_words import UserWords
from py_model.suggest.candidate import Candidate
from py_model.suggest.resources import Resources

SEVERAL = 3  # times that a near miss of a common word must be seen to count as a word
FAMILIAR_NAME = 3e-5  # "Wensday" misspells a name as frequent as this, but "Jaxon" is its own


class Filter:
    """Keeps out blocked words and, among the user's own, obscenities unasked for and misspellings.

    A word that sounds like a common one is never offered until it is added. One that only looks
    like it is offered once it is a habit, and never before the word that it misses.
    """

    def __init__(self, resources: Resources, words: UserWords, mixtures: Sequence[Mixture]) -> None:
        self._resources = resources
        self._words = words
        self._mixtures = mixtures

    def passing(self, candidates: Iterable[Candidate], prefix: str) -> Iterator[Candidate]:
        """Those that may be shown for the folded letters `prefix`, in order."""
        words, fold, passed = self._words, self._resources.language.fold, set()
        held: dict[int, list[Candidate]] = {}  # near misses, by the word that they miss
        for candidate in candidates:
            key = candidate.key
            # An apostrophe takes an effort to type, so it was meant.
            if "'" in prefix and "'" not in key + candidate.tail:
                continue
            if words.blocked and any(map(words.is_blocked, fold(key + candidate.tail).split())):
                continue
            if candidate.word_id != UNKNOWN_ID or key in words.added:
                passed.add(candidate.word_id)
                yield candidate
                yield from held.pop(candidate.word_id, ())
            elif self._admits(key):
                miss = self._resources.speller.miss(key)
                if miss is None or miss.word_id in passed:
                    yield candidate
                else:
                    held.setdefault(miss.word_id, []).append(candidate)
        for near_misses in held.values():
            yield from near_misses

    def _admits(self, key: str) -> bool:
        """Whether a word that the vocabulary lacks, and that was not added, may be shown."""
        vocabulary = self._resources.vocabulary
        if key in vocabulary.offensive or key in vocabulary.stop_words:
            return False
        miss = self._resources.speller.miss(key)
        if miss is None:
            return True
        # The text before the caret may have been learned too, so its counts are not added.
        seen = max((mixture.counts.get(key, 0) for mixture in self._mixtures), default=0)
        return seen >= SEVERAL and (not miss.sounds_alike or self._is_own_name(key, miss.word_id))

    def _is_own_name(self, key: str, missed_id: int) -> bool:
        """Whether a word is always written with a capital, and sounds like a rare name."""
        vocabulary = self._resources.vocabulary
        return (
            self._words.learned.form(key, 0.0) is not None
            and vocabulary.capital_share(missed_id) > 0.5
            and vocabulary.frequency(vocabulary.keys[missed_id]) < FAMILIAR_NAME
        )
