"""The repairs that could join one list of suggestions, weighed in their context.

A slip's cost is that within a word which is misspelled. The more letters there are, the likelier
the word is to be misspelled at all, so a suspicion that grows with them is taken off.
"""

from bisect import insort
from collections.abc import Callable, Iterable
from typing import NamedTuple

from py_model.ngrams.costs import STEPS_PER_NAT
from py_model.ngrams.tables import Backoff, Estimate, Match
from py_model.ngrams.vocabulary import UNKNOWN_ID, Vocabulary
from py_model.typos.repair import Reading
from py_model.typos.spaces import Split

TRUSTED, SUSPECT = 3, 7  # the numbers of letters between which suspicion grows
LONG = 6  # letters, from which a whole word always outranks those that it begins
MAX_STEMS = 8  # whose completions are looked up
DOUBT = 0.2  # poor spellers' words follow their context less than the tables' text does

# The rest are in nats.
SUSPICION = 1.15  # for each letter
UNFINISHED = 3.5  # a slip is likelier to be in a whole word than in the part typed so far
BEHIND = 0.5  # the least by which an unfinished repair trails a word that it competes with
UNSEEN_PAIR = 3.0  # two words that the tables have never seen together
FREQUENT = 13.5  # the rarity of a word that comes once in a million
TABLES_HELP = 1.5  # by which a context may well raise a word above its plain frequency,
NEURAL_HELP = 4.0  # and with the neural model, which reads more of it
PAIR_HELP = 4.0  # by which the first of two words may well raise the second
MARGIN = 7.0  # a repair this much less likely than the best word is not worth looking for
UNLIKELIEST = 28.0  # nor is one as unlikely as this


class Repair(NamedTuple):
    """A word that the typed letters may be a slip for."""

    word_id: int
    match: Match
    # In nats, with the cost of any second word. It is relative to a word that begins as typed, so
    # it is below zero for "travell" as "travel", which is likelier than as half of "travelling".
    slip: float
    second_id: int | None = None  # if two words were run together

    @property
    def cost(self) -> float:
        return self.slip + self.match[0] / STEPS_PER_NAT


class Shortlist:
    """Keeps the repairs of `typed` that could be among the best `k` words, beside `rivals`."""

    def __init__(
        self,
        typed: str,
        vocabulary: Vocabulary,
        estimate: Estimate,
        rivals: Iterable[Match],
        k: int,
    ) -> None:
        self.repairs: dict[tuple[int, int | None], Repair] = {}
        self._typed, self._vocabulary, self._estimate, self._k = typed, vocabulary, estimate, k
        self._suspicion = SUSPICION * (min(len(typed), SUSPECT) - TRUSTED)
        self.help = TABLES_HELP if isinstance(estimate, Backoff) else NEURAL_HELP
        self._costs = sorted([cost / STEPS_PER_NAT for cost, _ in rivals])
        # Most typing is right, so the lower half of a full list is kept for words that begin so.
        self._most = self._costs[(k - 1) // 2] if len(self._costs) >= k else UNLIKELIEST
        self._count(UNLIKELIEST)

    @property
    def best(self) -> float:
        """The cost of the likeliest word so far."""
        return self._costs[0]

    def limit(self, margin: float = MARGIN) -> float:
        """The dearest reading that might yet join the list, within `margin` of the best word."""
        return min(self._bar, self.best + margin) + self._suspicion + self.help

    def enter_readings(self, readings: Iterable[Reading], stems: int = MAX_STEMS) -> None:
        """Enter each stem that is a word, and the best words that the first `stems` begin."""
        vocabulary, typed = self._vocabulary, self._typed
        for least, slip, stem in readings:
            least, slip = least - self._suspicion - self.help, slip - self._suspicion
            if least > self._bar:
                break
            begins_as_typed = stem.startswith(typed)
            if not stem or stem == typed or (begins_as_typed and slip >= 0):
                continue
            span, whole = vocabulary.span(stem), None
            if vocabulary.keys[span.start] == stem:
                self._enter(whole := self._whole(span.start, slip))
                span = span[1:]
            if span and stems and least + UNFINISHED <= self._bar and not begins_as_typed:
                stems -= 1
                self._enter_longer(span, slip + UNFINISHED, whole)

    def enter_splits(self, splits: Iterable[Split], after: Callable[[int], Estimate]) -> None:
        """Enter pairs of words. After an elided word such as "l'", the second may be unfinished."""
        vocabulary = self._vocabulary
        for first_id, rest, slip in splits:
            elided, whole_id = vocabulary.keys[first_id].endswith("'"), vocabulary.id(rest)
            if not elided and whole_id == UNKNOWN_ID:
                continue
            first = Repair(first_id, self._estimate.match(first_id), slip - self._suspicion)
            room = self._bar - first.cost
            if room + PAIR_HELP < (0 if elided else vocabulary.rarities[whole_id] / STEPS_PER_NAT):
                continue
            estimate, worst = after(first_id), (room - UNFINISHED) * STEPS_PER_NAT
            seconds = estimate.best(vocabulary.span(rest), self._k, worst) if elided else {}
            if whole_id != UNKNOWN_ID:
                seconds[whole_id] = estimate.match(whole_id)
            for second_id, (cost, matched) in seconds.items():
                more = cost / STEPS_PER_NAT + (0 if second_id == whole_id else UNFINISHED)
                more += 0 if matched or elided else UNSEEN_PAIR
                self._enter(Repair(first_id, first.match, first.slip + more, second_id))

    def _whole(self, word_id: int, slip: float) -> Repair:
        """A whole word, with its cost here drawn a little towards its cost anywhere."""
        match = self._estimate.match(word_id)
        help_of_context = (self._vocabulary.rarities[word_id] - match[0]) / STEPS_PER_NAT
        return Repair(word_id, match, slip + DOUBT * help_of_context)

    def _enter_longer(self, span: range, slip: float, whole: Repair | None) -> None:
        """Enter the best words of `span`, which begin with a stem that may be a `whole` word."""
        vocabulary, least = self._vocabulary, 0.0
        if whole and len(self._typed) >= LONG:
            frequent = vocabulary.rarities[whole.word_id] <= FREQUENT * STEPS_PER_NAT
            least = whole.cost + BEHIND if frequent else 0.0
        slip = max(slip, BEHIND)
        worst = (self._bar - slip) * STEPS_PER_NAT
        for word_id, match in self._estimate.best(span, self._k, worst).items():
            if not vocabulary.keys[word_id].startswith(self._typed):
                self._enter(Repair(word_id, match, max(slip, least - match[0] / STEPS_PER_NAT)))

    def _enter(self, repair: Repair) -> None:
        words, cost = (repair.word_id, repair.second_id), repair.cost
        if words in self.repairs:
            self.repairs[words] = min(repair, self.repairs[words])
        elif cost <= min(self._most, self._bar + self.help):  # the user's habits may raise it
            self.repairs[words] = repair
            self._count(cost)

    def _count(self, cost: float) -> None:
        """Each word that is entered may lower the bar for the next."""
        costs, k = self._costs, self._k
        insort(costs, cost)
        self._bar = min(self._most, costs[0] + MARGIN, *costs[k - 1 : k])
