"""Chooses the spelling of a candidate: the user's own, or the vocabulary's."""

from py_model.ngrams.vocabulary import UNKNOWN_ID
from py_model.personal.recent import Recent
from py_model.personal.user_words import UserWords
from py_model.suggest.candidate import Candidate
from py_model.suggest.resources import Resources

ALWAYS = 0.9  # the share of capitals above which a word gets one even if it was typed without


class Forms:
    """How words are written in mid-sentence. `Style` then fits that to the place."""

    def __init__(self, resources: Resources, words: UserWords, recent: Recent) -> None:
        self._vocabulary = resources.vocabulary
        self._language = resources.language
        self._words = words
        self._recent = recent

    def usual(self, candidate: Candidate, typed: str) -> tuple[str, float]:
        """The word's form in the vocabulary, and its share of capitals there."""
        key, word_id = candidate.key, candidate.word_id
        share = self._vocabulary.capital_share(word_id)
        form = self._vocabulary.form(word_id, key)
        if 0 < share < 1 and word_id != UNKNOWN_ID and (form == key or form.istitle()):
            # It is written both ways, as "leben" and "Leben" are.
            share = share if candidate.capitals is None else candidate.capitals
            needs_capital = share > (ALWAYS if typed[:1].islower() else 0.5)
            form = self._language.capitalise(key) if needs_capital else key
        return form + candidate.tail, share

    def own(self, candidate: Candidate, typed: str, habitual: bool) -> tuple[str, float]:
        """As `usual`, for a word of the user's: `habitual` if it has followed this word before."""
        form, share = self.usual(candidate, typed)
        key, known = candidate.key, candidate.word_id != UNKNOWN_ID
        own = self._words.form(key, share) or self._recent.form(key, known)
        if not own or (
            own.istitle() and form.islower() and self._is_ordinary(candidate, typed, habitual)
        ):
            return form, share
        return own + candidate.tail, share

    def _is_ordinary(self, candidate: Candidate, typed: str, habitual: bool) -> bool:
        """Whether a name of the user's, such as "Will", is here the word that it spells."""
        if candidate.word_id == UNKNOWN_ID or typed[:1].isupper():
            return False
        expected = candidate.matched > 0  # the tables know the ordinary word after this one
        if typed:
            return expected or candidate.key not in self._words.added
        return expected and not habitual
