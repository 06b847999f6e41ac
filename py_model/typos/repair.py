"""Finds what the typed letters may have been meant as.

Both searches undo a slip, and look up whether some word begins as the result does. Most
misspellings are one slip from the word, and `one_slip` finds all those. For the rest,
`several_slips` is a beam search: after each letter only the likeliest stems go on, and only the
very likeliest may slip again. Neither takes longer with a larger vocabulary.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from py_model.ngrams.costs import NATS
from py_model.typos.slips import ANY_LETTER, END, LONGEST, START, Slips, SlipsByLetter
from py_model.typos.stems import Stems

WORDS = 150_000  # the commonest, that are searched
COMMON_WORDS = 36_000  # of which the rest are found only whole, and only after one slip
ALPHABET = 64  # letters
BEAM = 24  # stems that go on after each letter,
SLIPPING = 8  # of which so many may slip at the next,
SLIPPING_MARGIN = 7.5  # if they are within this many nats of the best
RARITY_WEIGHT = 0.5  # a stem's commonest word is only a rough guide to the word that was meant
DEAD_END = 1.5  # nats added to a stem that must slip again at once
CHEAPEST = 0.5  # nats: no slip is free
NEIGHBOURS_HELP = 2.0  # nats by which the letters around a slip may well make it cheaper
COMMONEST = 6.0  # nats: the few commoner words are not worth a wider search
FREQUENT = 11.0  # nats: the rarity of all the stems that most searches can afford


class Reading(NamedTuple):
    """The typed letters were meant as `stem`. Costs are in nats, and these sort likeliest first."""

    least: float  # the cost of the slips plus the rarity of the stem's commonest word
    slip: float
    stem: str


class Piece(NamedTuple):
    """Some typed letters, perhaps none, and the slips that give them."""

    slips: SlipsByLetter
    following: str  # the letter after them
    right: str  # the letters after them that are taken to be right
    end: int  # the place after those


class Repairer:
    """Searches `keys`, which have `rarities`, for readings whose `least` is within a limit."""

    def __init__(self, keys: Sequence[str], rarities: bytes, slips: Slips) -> None:
        ranked = sorted(range(len(keys)), key=rarities.__getitem__)[:WORDS]
        stems = Stems((keys[i], NATS[rarities[i]]) for i in ranked[:COMMON_WORDS])
        self._rarities, self._next_letters = stems.rarities, stems.next_letters
        # A look-up's time goes in waiting for memory, so it is far quicker in this small set.
        self._frequent = set(takewhile(lambda s: stems.rarities[s] <= FREQUENT, stems.rarities))
        for i in ranked[COMMON_WORDS:]:
            self._rarities.setdefault(keys[i], NATS[rarities[i]])
        # With the keyboard's letters, small sets of words share an alphabet, and so its slips.
        letters = Counter(filter(str.isalpha, slips.language.rules.keyboard))
        letters.update("".join([keys[i] for i in ranked[: COMMON_WORDS // 3]]))
        self._alphabet = "".join(sorted(letter for letter, _ in letters.most_common(ALPHABET)))
        self._slips = slips

    def one_slip(self, typed: str, limit: float, *, at_end: bool = True) -> list[Reading]:
        """The readings that are one slip from `typed`. Letters may be missing `at_end` too."""
        found = [
            Reading(least, slip, word)
            for word, slip in self._slips.whole_words(typed).items()
            if (least := slip + self._rarities.get(word, limit)) <= limit
        ]
        for i in range(len(typed) + at_end):
            if (stem := typed[:i]) not in self._rarities:
                break
            pieces = self._pieces(typed, i, right=len(typed))
            for _, slip, meant in self._undo(pieces, stem, [ANY_LETTER], 0.0, limit):
                found.append(Reading(slip + self._rarities[meant], slip, meant))
        return sorted(found)

    def several_slips(self, typed: str, limit: float) -> list[Reading]:
        """The likeliest readings, with any number of slips."""
        rarities = self._rarities
        # By the number of letters read: the cheapest slips that lead to each stem.
        reached: list[dict[str, float]] = [{"": 0.0}, *({} for _ in typed)]
        for i, letter in enumerate(typed):
            beam = self._beam(reached[i], letter)
            for rank, (promise, slip, stem) in enumerate(beam):
                longer = stem + letter
                if longer in rarities and slip < reached[i + 1].get(longer, limit):
                    reached[i + 1][longer] = slip
                if rank >= SLIPPING or promise > beam[0][0] + SLIPPING_MARGIN:
                    continue
                if rank < 2:  # only the best stem may slip twice running
                    pieces = self._pieces(typed, i, right=rank)
                letters = ["", *self._next_letters.get(stem, "")]
                for end, total, longer in self._undo(pieces, stem, letters, slip, limit):
                    if total < reached[end].get(longer, limit):
                        reached[end][longer] = total
        found = (Reading(slip + rarities[stem], slip, stem) for stem, slip in reached[-1].items())
        return sorted(reading for reading in found if reading.slip and reading.least <= limit)

    def _beam(self, slips: dict[str, float], letter: str) -> list[tuple[float, float, str]]:
        """The stems that promise most, given the next `letter`, each after its promise and slip."""
        rarities = self._rarities
        beam = [
            (slip + RARITY_WEIGHT * rarities[stem + letter], slip, stem)
            if stem + letter in rarities
            else (slip + RARITY_WEIGHT * rarities[stem] + DEAD_END, slip, stem)
            for stem, slip in slips.items()
        ]
        return sorted(beam)[:BEAM]

    def _pieces(self, typed: str, start: int, right: int) -> list[Piece]:
        """The pieces from `start` on that may be a slip, each with `right` more letters.

        The letter after a missing one is always taken with it, so that a search moves on.
        """
        pieces = []
        for end in range(start, min(start + LONGEST, len(typed)) + 1):
            piece = typed[start:end]
            may_be_slip = end - start <= 2 or piece in self._slips.listed
            if may_be_slip and (slips := self._slips.by_letter(piece, self._alphabet)):
                taken = typed[end : end + (right or end == start)]
                pieces.append(Piece(slips, typed[end : end + 1] or END, taken, end + len(taken)))
        return pieces

    def _undo(
        self, pieces: list[Piece], stem: str, letters: Sequence[str], so_far: float, limit: float
    ) -> Iterator[tuple[int, float, str]]:
        """Undo one more slip after `stem`, where one of `letters` was meant next.

        Each result is the number of letters read by then, the cost of all slips, and the stem.
        """
        rarities, frequent, previous = self._rarities, self._frequent, stem[-1:] or START
        room = limit - so_far + (NEIGHBOURS_HELP if stem else 0)
        dearest = room - max(rarities[stem], COMMONEST)
        for slips, following, right, end in pieces:
            for letter in letters:
                for meant, _, cost, before, after in slips.get(letter, ()):
                    if cost > dearest:
                        break
                    longer = f"{stem}{meant}{right}"
                    if longer not in (frequent if room - cost <= FREQUENT else rarities):
                        continue
                    if cost + (rarity := rarities[longer]) <= room:
                        cost += before.get(previous, 0) + after.get(following, 0)
                        total = so_far + (cost if cost > CHEAPEST else CHEAPEST)
                        if total + rarity <= limit:
                            yield end, total, longer
