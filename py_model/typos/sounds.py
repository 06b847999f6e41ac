"""Finds the words that typed letters sound like: "presher" can be read P R EH SH ER, as "pressure".

A sound is one character here. The search reads the letters from left to right, in every way that
they may be said, and keeps the likeliest readings that some word begins with.
"""

from math import log
from typing import NamedTuple

from py_model.ngrams.costs import STEPS_PER_NAT
from py_model.ngrams.vocabulary import UNKNOWN_ID, Vocabulary
from py_model.typos.repair import COMMONEST, RARITY_WEIGHT, Reading
from py_model.typos.slips import Slips
from py_model.typos.stems import Stems

BEAM = 10  # readings that go on after each letter
LONGEST = 4  # letters that are read together
BY_EAR = 2.5  # nats, for spelling by ear at all


class Way(NamedTuple):
    """How some letters may be said, and the cost in nats of writing that sound with them."""

    sounds: str
    cost: float
    cost_at_end: float


class Listener:
    """Searches the words of `vocabulary` whose sounds are known, in a language that lists them."""

    def __init__(self, vocabulary: Vocabulary, slips: Slips) -> None:
        ways = slips.read("ways").items()
        self._ways = {letters: [Way(*row) for row in rows] for letters, rows in ways}
        self._words: dict[str, str] = slips.read("said")
        self._vocabulary = vocabulary
        # The words are listed commonest first, and by Zipf's law the nth is about 1 in 10n.
        ranked = enumerate(self._words, 1)
        self._stems = Stems((sounds, log(10 * rank)) for rank, sounds in ranked)

    def readings(self, typed: str, limit: float) -> list[Reading]:
        """The whole words that `typed` may be said as, within `limit`, likeliest first."""
        vocabulary = self._vocabulary
        found = (
            Reading(cost + vocabulary.rarities[word_id] / STEPS_PER_NAT, cost, word)
            for sounds, cost in self._say(typed, limit).items()
            for word in self._words.get(sounds, "").split()
            if word != typed and (word_id := vocabulary.id(word)) != UNKNOWN_ID
        )
        return sorted(reading for reading in found if reading.least <= limit)

    def _say(self, typed: str, limit: float) -> dict[str, float]:
        """The likeliest ways to say all of `typed`, with their costs."""
        rarities, next_sounds, length = self._stems.rarities, self._stems.next_letters, len(typed)
        # By the number of letters read: the cost of each string of sounds.
        reached: list[dict[str, float]] = [{"": BY_EAR}, *({} for _ in typed)]
        for i in range(length):
            promise = ((cost + RARITY_WEIGHT * rarities[s], s) for s, cost in reached[i].items())
            beam = [(stem, next_sounds.get(stem, "")) for _, stem in sorted(promise)[:BEAM]]
            room = limit - min(reached[i].values(), default=limit) - COMMONEST
            for end in range(i + 1, min(i + LONGEST, length) + 1) if beam else ():
                for sounds, cost, cost_at_end in self._ways.get(typed[i:end], ()):
                    cost = cost if end < length else cost_at_end
                    first = sounds[:1]
                    for stem, possible in beam if cost <= room else ():
                        if first in possible and (longer := stem + sounds) in rarities:
                            total = reached[i][stem] + cost
                            if total < reached[end].get(longer, limit - rarities[longer]):
                                reached[end][longer] = total
        return reached[-1]
