"""The sources of suggestions. Each may propose words, revise their probabilities, or both."""

from collections.abc import Collection
from functools import cached_property
from itertools import islice

from py_model.ngrams.costs import probability
from py_model.ngrams.modelfile import ROW
from py_model.ngrams.tables import Backoff, Estimate
from py_model.ngrams.vocabulary import NEW_WORD_FREQUENCY, UNKNOWN_ID, Vocabulary
from py_model.personal.usage import Mixture
from py_model.suggest.candidate import Candidate, Pool
from py_model.suggest.resources import Resources
from py_model.typos.shortlist import Repair
from py_model.typos.speller import Speller

SHORTEST_OWN_REPAIR = 4  # letters
ADDED = 2e-4  # the least probability of a word that the user added


class Source:
    """A source serves one place in a text, for any letters that are typed there."""

    def propose(self, prefix: str, k: int, pool: Pool) -> None:
        """Add the words that could be among the best `k` for the folded letters `prefix`."""

    def revise(self, candidates: Collection[Candidate]) -> None:
        """Change the probability of any candidate, whichever source proposed it."""


class Completions(Source):
    """The likeliest words of the vocabulary that begin as typed. It is the first source."""

    def __init__(self, vocabulary: Vocabulary, estimate: Estimate) -> None:
        self._vocabulary = vocabulary
        self._estimate = estimate

    def propose(self, prefix: str, k: int, pool: Pool) -> None:
        pool.fill(self._estimate.best(self._vocabulary.span(prefix), k))


class NewWords(Source):
    """The context suits a word that the tables lack as well as it suits unknown words at large."""

    def __init__(self, unknown: float) -> None:
        """`unknown` is the probability of all unknown words together, with no context."""
        self._share = NEW_WORD_FREQUENCY / unknown

    def revise(self, candidates: Collection[Candidate]) -> None:
        for candidate in candidates:
            if candidate.word_id == UNKNOWN_ID:
                candidate.probability *= self._share


class Repairs(Source):
    """The words of the vocabulary that the typed letters may be a slip for."""

    def __init__(self, resources: Resources, estimate: Estimate, history: list[int]) -> None:
        self._resources = resources
        self._estimate = estimate
        self._history = history

    def propose(self, prefix: str, k: int, pool: Pool) -> None:
        if not prefix:
            return
        rivals = [(each.cost, each.matched) for each in pool.candidates.values()]
        speller = self._resources.speller
        for repair in speller.propose(prefix, self._estimate, self._after, rivals, k):
            pool.add_match(repair.word_id, repair.match, repair.slip, self._tail(repair))

    def _after(self, word_id: int) -> Backoff:
        return self._resources.tables.backoff([*self._history, word_id])

    def _tail(self, repair: Repair) -> str:
        """The second of two words that were run together. An elided word leans on it: "qu'il"."""
        if repair.second_id is None:
            return ""
        vocabulary = self._resources.vocabulary
        space = "" if vocabulary.keys[repair.word_id].endswith("'") else " "
        return space + vocabulary.form(repair.second_id, vocabulary.keys[repair.second_id])


class Possessives(Source):
    """The possessive of a word that is known only without it, such as "Priya's"."""

    def __init__(self, resources: Resources, used: list[Collection[str]]) -> None:
        self._vocabulary = resources.vocabulary
        self._ending = resources.language.rules.possessive
        self._used = used

    def propose(self, prefix: str, k: int, pool: Pool) -> None:
        stem, apostrophe, letters = prefix.rpartition("'")
        if not (stem and self._ending.startswith(apostrophe + letters)):
            return
        if self._vocabulary.id(stem + self._ending) != UNKNOWN_ID:
            return
        if self._vocabulary.id(stem) == UNKNOWN_ID:
            suits = any(stem in words for words in self._used)
        else:
            # "you'" has better endings, and "dogs'" needs none.
            suits = not self._vocabulary.span(stem + "'") and not stem.endswith(self._ending[-1])
        if suits:
            pool.add(stem, tail=self._ending)


class Habits(Source):
    """The user's way with words: what was learned, or the text before the caret."""

    def __init__(self, mixture: Mixture, vocabulary: Vocabulary, unknown: float) -> None:
        self._mixture = mixture
        self._rarities = vocabulary.rarities
        self._unknown = unknown

    def propose(self, prefix: str, k: int, pool: Pool) -> None:
        for key in self._mixture.likeliest(prefix):
            pool.add(key)

    def revise(self, candidates: Collection[Candidate]) -> None:
        mixture = self._mixture
        for each in candidates:
            if each.key in mixture.counts:
                known = each.word_id != UNKNOWN_ID
                anywhere = probability(self._rarities[each.word_id]) if known else self._unknown
                fit = probability(each.cost) / anywhere
                each.probability = mixture.adjust(each.key, each.probability, fit)
            else:
                each.probability *= mixture.unused


class AddedWords(Source):
    """The words that the user has asked for."""

    def __init__(self, added: Collection[str]) -> None:
        self._added = added

    def propose(self, prefix: str, k: int, pool: Pool) -> None:
        if prefix:
            for key in islice((key for key in self._added if key.startswith(prefix)), ROW):
                pool.add(key)

    def revise(self, candidates: Collection[Candidate]) -> None:
        for candidate in candidates:
            if candidate.key in self._added:
                candidate.probability = max(candidate.probability, ADDED)


class OwnRepairs(Source):
    """The user's words that the vocabulary lacks, and that the typed letters may be a slip for."""

    def __init__(
        self, speller: Speller, vocabulary: Vocabulary, used: list[Collection[str]]
    ) -> None:
        self._speller = speller
        self._vocabulary = vocabulary
        self._used = used

    def propose(self, prefix: str, k: int, pool: Pool) -> None:
        if len(prefix) >= SHORTEST_OWN_REPAIR and not any(map(str.isdigit, prefix)):
            for key, slip in self._speller.own_repairs(prefix, self._new_words):
                pool.add(key, slip)

    @cached_property
    def _new_words(self) -> set[str]:
        return self._vocabulary.lacking(set[str]().union(*self._used))
