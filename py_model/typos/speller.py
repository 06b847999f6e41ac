"""The speller: what some folded letters may be a slip for, among a model's words or the user's."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from py_model.ngrams.costs import STEPS_PER_NAT
from py_model.ngrams.tables import Estimate, Match
from py_model.ngrams.vocabulary import FIRST_WORD, UNKNOWN_ID, Vocabulary, prefix_span
from py_model.typos.repair import COMMONEST, Reading, Repairer
from py_model.typos.shortlist import FREQUENT, MAX_STEMS, TRUSTED, UNFINISHED, Repair, Shortlist
from py_model.typos.slips import WRONG_NEIGHBOUR, Slips
from py_model.typos.sounds import Listener
from py_model.typos.spaces import splits

SHORTEST = 2  # letters that are worth repairing

# The rest are in nats. The slower searches are left out if a word is in hand as likely as this:
CONVINCING = 2.5  # any word, for both,
CONVINCING_LETTER = 1.4  # with this more for each letter, since a long word seldom fits by chance
PLAUSIBLE = 18.0  # one that begins as typed, less the context's help, for several slips
SLOW_MARGIN = 5.0  # they look only for words within this of the best

# An unknown word is a misspelling if that costs less than to coin it.
NEW_WORD = 8.0
NEW_LETTER = 1.5
OWN_SLIPS = 9.0  # the dearest slips in one of the user's own words


class Miss(NamedTuple):
    """The word that an unknown one is probably a misspelling of."""

    word_id: int
    sounds_alike: bool


class Speller:
    """Its searches are prepared when they are first needed, which takes a moment."""

    def __init__(self, vocabulary: Vocabulary, slips: Slips) -> None:
        self.slips = slips
        self.miss = lru_cache(maxsize=4096)(self._miss)
        self._vocabulary = vocabulary
        self._own_repairer = lru_cache(maxsize=1)(self._repairer_of)

    @cached_property
    def repairer(self) -> Repairer:
        keys, rarities = self._vocabulary.keys, self._vocabulary.rarities
        return Repairer(keys[FIRST_WORD:], rarities[FIRST_WORD:], self.slips)

    @cached_property
    def listener(self) -> Listener:
        return Listener(self._vocabulary, self.slips)

    def propose(
        self,
        typed: str,
        estimate: Estimate,
        after: Callable[[int], Estimate],
        rivals: Iterable[Match],
        k: int,
    ) -> list[Repair]:
        """The words that `typed` may be a slip for here, as far as they could join the best `k`
        of `rivals`, the words that begin as typed. `after` gives the estimate one word on."""
        if len(typed) < SHORTEST:
            return []
        if not typed.isalpha() and any(map(str.isdigit, typed)):
            return [Repair(i, estimate.match(i), WRONG_NEIGHBOUR) for i in self.for_digit(typed)]
        found = Shortlist(typed, self._vocabulary, estimate, rivals, k)
        plausible = found.best + found.help <= PLAUSIBLE
        convincing = CONVINCING + CONVINCING_LETTER * len(typed)
        # A word that only goes on from a few letters is never a repair of them.
        near = self.repairer.one_slip(typed, found.limit(), at_end=len(typed) > TRUSTED)
        found.enter_readings(near)
        found.enter_splits(splits(typed, self._vocabulary, self.slips.language), after)
        if found.best > convincing and len(typed) > SHORTEST:
            found.enter_readings(self.listener.readings(typed, found.limit(SLOW_MARGIN)), stems=0)
        if found.best > convincing and not plausible:
            far = set(self.repairer.several_slips(typed, found.limit(SLOW_MARGIN)))
            found.enter_readings(sorted(far.difference(near)))
        return list(found.repairs.values())

    def own_repairs(self, typed: str, own: Iterable[str]) -> Iterator[tuple[str, float]]:
        """Those of the user's `own` words that `typed` is a close slip for, with its cost."""
        # A close slip spares the first letter or the next two, so few words need be searched.
        firsts, pair = typed[:2], typed[1:3]
        keys = sorted([key for key in own if key[0] in firsts or pair in key[:5]])
        if not keys:
            return
        limit = OWN_SLIPS + COMMONEST
        for _, slip, stem in self._own_repairer(tuple(keys)).several_slips(typed, limit):
            span = prefix_span(keys, stem)
            for key in keys[span.start : span.stop][:MAX_STEMS]:
                yield key, slip if key == stem else slip + UNFINISHED

    def for_digit(self, typed: str) -> list[int]:
        """The words that `typed` is with a neighbouring key in place of its digit: "yo7r"."""
        i = next(i for i, character in enumerate(typed) if character.isdigit())
        head, tail, letters = typed[:i], typed[i + 1 :], self.slips.neighbours(typed[i])
        meant = [head + letter + tail for letter in letters if letter.isalpha()]
        if head and tail and (head[-1] in letters or tail[0] in letters):
            meant.append(head + tail)  # both keys were hit
        found = (word_id for word_id in map(self._vocabulary.id, meant) if word_id != UNKNOWN_ID)
        return [word_id for word_id in found if self._rarity(word_id) <= FREQUENT]

    def nearest(self, key: str) -> int:
        """The word that an unknown one is probably a misspelling of, or UNKNOWN_ID."""
        miss = self.miss(key)
        return miss.word_id if miss else UNKNOWN_ID

    def sounding_like(self, key: str, limit: float) -> list[Reading]:
        """The other words that `key` may be said as, or is known to be written for."""
        listed = [Reading(0, slip, word) for word, slip in self.slips.whole_words(key).items()]
        return self._words(listed + self.listener.readings(key, limit), key, limit)

    def one_slip_from(self, key: str, limit: float) -> list[Reading]:
        return self._words(self.repairer.one_slip(key, limit), key, limit)

    def words_near(self, key: str, limit: float) -> list[Reading]:
        """The words that any of the searches finds for `key`, some more than once."""
        far = self._words(self.repairer.several_slips(key, limit), key, limit)
        return self.sounding_like(key, limit) + self.one_slip_from(key, limit) + far

    def _miss(self, key: str) -> Miss | None:
        """What an unknown word is a misspelling of. None for a new word, such as a name."""
        limit = NEW_WORD + NEW_LETTER * len(key)
        heard = self.sounding_like(key, limit)
        near = heard + self.one_slip_from(key, limit)
        near = near or self._words(self.repairer.several_slips(key, limit), key, limit)
        if not near:
            return None
        word = min(near).stem
        alike = any(each.stem == word for each in heard) or self.slips.sounds_like(key, word)
        return Miss(self._vocabulary.id(word), alike)

    def _words(self, readings: list[Reading], key: str, limit: float) -> list[Reading]:
        """The readings that are whole words other than `key`, with their own rarities."""
        words = (
            Reading(slip + self._rarity(word_id), slip, stem)
            for _, slip, stem in readings
            if stem != key and (word_id := self._vocabulary.id(stem)) != UNKNOWN_ID
        )
        return [word for word in words if word.least <= limit]

    def _repairer_of(self, keys: tuple[str, ...]) -> Repairer:
        return Repairer(keys, bytes([int(COMMONEST * STEPS_PER_NAT)]) * len(keys), self.slips)

    def _rarity(self, word_id: int) -> float:
        return self._vocabulary.rarities[word_id] / STEPS_PER_NAT
