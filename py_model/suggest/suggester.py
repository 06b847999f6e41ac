"""Suggestions at one place in a text: propose and score, filter, write."""

from collections.abc import Collection, Sequence
from functools import cached_property
from math import exp, prod
from typing import TYPE_CHECKING

from py_model.ngrams.costs import probability
from py_model.ngrams.tables import Estimate
from py_model.ngrams.vocabulary import UNKNOWN_ID
from py_model.personal.recent import Recent
from py_model.personal.usage import (
    LEARNED,
    LEARNED_OVER_NEURAL,
    LONGEST_CONTEXT,
    PRIVATE,
    RECENT,
    Mixture,
)
from py_model.personal.user_words import Expansion, UserWords
from py_model.suggest.candidate import Candidate, Pool, Suggestion
from py_model.suggest.filtering import Filter
from py_model.suggest.history import history_of
from py_model.suggest.neural import Neural
from py_model.suggest.ranking import Ranker
from py_model.suggest.resources import Resources
from py_model.suggest.sources import (
    AddedWords,
    Completions,
    Habits,
    NewWords,
    OwnRepairs,
    Possessives,
    Repairs,
    Source,
)
from py_model.suggest.writing import Forms
from py_model.text.capitals import Style, Writer

if TYPE_CHECKING:
    from py_model.neural.model import NeuralModel

SAFE_REPAIRS = 3  # a repair in these first places never makes way for the word as it stands
WORD_NEXT = 0.65  # the chance of a word and not a mark, lowered since the tables are too sure


class Suggester:
    """Holds all that follows from the settled text, so it serves every letter of the next word."""

    def __init__(
        self, settled: str, resources: Resources, words: UserWords, neural: "NeuralModel | None"
    ) -> None:
        language, vocabulary, tables = resources.language, resources.vocabulary, resources.tables
        speller = resources.speller if resources.repair else None
        tokens = resources.tokenizer.tokens(settled)
        history = history_of(tokens, tables.order - 1, vocabulary, language, speller)
        own = [token for token in tokens if token not in PRIVATE]
        if words.forgotten:
            gone = {token for token in set(own) if words.is_forgotten(language.fold(token))}
            own = [token for token in own if token not in gone]
        keys = language.fold_all(own)
        recent = Recent(own, keys) if resources.recent else Recent([], [])

        self._resources, self._words = resources, words
        context = tuple([vocabulary.keys[word_id] for word_id in history])
        self._contexts = [context[i:] for i in range(len(context), -1, -1)]  # by length
        self._own_history = tuple(keys[-LONGEST_CONTEXT:])
        self.style = Style(settled, tokens, language, vocabulary.is_acronym)
        self._mixtures: list[Mixture] = []
        self._place = place = keys[-LONGEST_CONTEXT:], vocabulary.frequency(keys[-1])
        if words.learned.total:
            self._mixtures.append(Mixture(words.learned, LEARNED, *place, words.learned.latest()))
        if recent.total:
            self._mixtures.append(Mixture(recent, RECENT, *place))
        self._keys = keys
        self.backoff = tables.backoff(history)
        self.blend = None
        self.is_waiting = False  # for the neural model, while the tables answer alone
        # In capitals, words fall apart into tokens that say little about them.
        if neural and not self.style.shouting:
            self.blend = neural.estimate(settled, self.backoff, self.style.opening, self._shunned)
            self.is_waiting = not self.blend
        self.estimate: Estimate = self.blend or self.backoff
        self.word_next = self.blend.word_next if self.blend else WORD_NEXT
        self._ranker = Ranker(
            vocabulary, self.estimate, self._sources(history), words.learned, self.style
        )
        self._filter = Filter(resources, words, self._mixtures)
        self._forms = Forms(resources, words, recent)

    def _sources(self, history: list[int]) -> list[Source]:
        """In the order in which they propose and revise."""
        resources, added = self._resources, self._words.added
        vocabulary, speller = resources.vocabulary, resources.speller
        unknown = probability(resources.tables.root.costs[UNKNOWN_ID])
        sources: list[Source] = [Completions(vocabulary, self.estimate)]
        if resources.repair:
            sources.append(Repairs(resources, self.estimate, history))
        habits = [
            NewWords(unknown),
            *(Habits(each, vocabulary, unknown) for each in self._mixtures),
        ]
        if self.blend:
            unused = prod(mixture.unused for mixture in self._mixtures)
            sources.append(Neural(self.blend, self.backoff, habits, unused))
            if (learned := self._words.learned).total:
                mixture = Mixture(learned, LEARNED_OVER_NEURAL, *self._place)
                sources.append(Habits(mixture, vocabulary, unknown))
        else:
            sources += habits
        if added:
            sources.append(AddedWords(added))
        used: list[Collection[str]] = [added, *(mixture.counts for mixture in self._mixtures)]
        sources.append(Possessives(resources, used))
        if resources.repair:
            sources.append(OwnRepairs(speller, vocabulary, used))
        return sources

    def suggest(
        self, typed: str, k: int, capitals: bool, expansions: Sequence[Expansion] = ()
    ) -> list[Suggestion]:
        """Up to `k` suggestions for the word that begins `typed`, with any `expansions` first."""
        words, prefix = self._words, self._resources.language.fold(typed)
        suggestions = [
            Suggestion(self.style.write_expansion(insert, replaces, capitals), replaces, 1.0, ())
            for insert, replaces in expansions
        ]
        expanded = [suggestion.word for suggestion in suggestions]
        width = k + bool(prefix) + sum([key.startswith(prefix) for key in words.blocked])
        write = self.style.writer(typed, capitals)
        as_typed = last_repair = None
        for candidate in self._filter.passing(self._ranker.rank(typed, prefix, width), prefix):
            suggestion = self._written(candidate, typed, write)
            word = suggestion.word
            if word == typed:
                as_typed = suggestion
            elif word not in expanded:
                suggestions.append(suggestion)
                if candidate.slip > 0 and len(suggestions) > SAFE_REPAIRS:
                    last_repair = suggestion
            if len(suggestions) >= k:
                break
        # Picking the word as it stands saves no key, so it comes last, and ousts no completion.
        if as_typed:
            if last_repair and len(suggestions) == k:
                suggestions.remove(last_repair)
            suggestions.append(as_typed)
        return suggestions[:k]

    def admits(self, words: list[str]) -> bool:
        """Whether each of `words` would pass the filter."""
        pool = Pool(self._resources.vocabulary, self.backoff)
        for key in self._resources.language.fold_all(words):
            pool.add(key)
        return len([*self._filter.passing(pool.candidates.values(), "")]) == len(pool.candidates)

    def shuns(self, word: str) -> bool:
        """Whether `word` would set a group of people beside a hostile word."""
        key = self._resources.language.fold(word)
        return self._resources.vocabulary.id(key) in self._shunned

    @cached_property
    def _shunned(self) -> frozenset[int]:
        return self._resources.hostility.shunned_after(self._keys)

    def _written(self, candidate: Candidate, typed: str, write: Writer) -> Suggestion:
        key, slip = candidate.key, candidate.slip
        context = self._contexts[candidate.matched]
        habit = -1  # the longest context that the user has written it in
        for mixture in self._mixtures:
            if key in mixture.counts:
                habit = max(habit, mixture.matched(key))
        if habit >= 0 or key in self._words.added:
            form, share = self._forms.own(candidate, typed, habit > 0)
            context = self._own_history[-habit:] if habit > candidate.matched else context
        else:
            form, share = self._forms.usual(candidate, typed)
        chance = candidate.probability * exp(-slip) if slip > 0 else candidate.probability
        return Suggestion(write(form, share), typed, chance, context)
