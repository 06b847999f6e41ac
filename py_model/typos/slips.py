"""The error model: how unlikely each slip of the hand or of spelling is, in nats (-ln p).

A slip is some letters typed in place of those that were meant, between two neighbours:

    cost = the slip's own + a change for the letter before it + a change for the letter after it

So leaving out an "l" is dear, but cheap after another "l". A language with a folder in `learned/`
takes its costs from there. The others get the costs below, by their keyboard and their sounds.
"""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import groupby, permutations
from operator import attrgetter
from typing import Any, NamedTuple

from py_model.text.language import Language
from py_model.typos import learned

WRONG = 8.3
WRONG_NEIGHBOUR = 6.0
WRONG_VOWEL = 5.0
WRONG_ACCENT = 1.5
MISSING = 4.0
MISSING_VOWEL = 3.5
MISSING_DOUBLE = 1.5
MISSING_APOSTROPHE = 1.0
EXTRA = 6.7
EXTRA_NEIGHBOUR = 5.5
EXTRA_VOWEL = 5.0
EXTRA_SILENT = 3.0  # an "e" at the end
EXTRA_DOUBLE = 1.0
SWAP = 3.0
SAME_SOUND = 3.5
SIMILAR_SOUND = 5.5
FIRST_LETTER = 2.2  # added to a slip there, where people take most care

START, END = "^", "$"  # what stands before a word's first letter, and after its last
VOWELS = frozenset("aeiouyаеиоуыэюяαεηιουωœæ")
FAINT = "'hw"  # these change a sound more often than they make one
LONG_SOUND = 4  # consonants
LIGATURES = "oe/œ ae/æ ss/ß"
LONGEST = 5  # letters on either side of a slip
DIGIT_KEYS = "1234567890"
ANY_LETTER = "any"


class Slip(NamedTuple):
    """`typed` stands for `meant`. Either may be empty."""

    meant: str
    typed: str
    cost: float
    before: Mapping[str, float]  # what each letter before it adds to the cost
    after: Mapping[str, float]


# Slips, cheapest first, by the first letter that was meant. ANY_LETTER has them all.
SlipsByLetter = Mapping[str, Sequence[Slip]]


class Slips:
    """The slips that people make in one language. `files` stand in for its learned ones."""

    def __init__(self, language: Language, files: Mapping[str, Any] | None = None) -> None:
        self.language = language
        self._files = files
        self._neighbours: dict[str, str] = {}
        for key, other in _touching([DIGIT_KEYS, *language.rules.keyboard.split()]):
            self._neighbours[key] = self.neighbours(key) + other
        groups = (group.split("/") for group in reversed(language.rules.same_sounds.split()))
        alike = [(other, usual) for usual, *others in groups for other in others if other]
        self._alike = sorted(alike, key=lambda pair: -len(pair[0]))
        self.by_letter = lru_cache(maxsize=2048)(self._by_letter)

    @property
    def are_learned(self) -> bool:
        return bool(self._learned)

    def read(self, name: str) -> Any:
        """What is in one of the language's learned files."""
        if self._files is None:
            return learned.read(self.language.primary, name)
        return self._files.get(name, {})

    def written_as(self, typed: str, alphabet: str) -> Sequence[Slip]:
        """The slips that give the letters `typed`, in words of `alphabet`, cheapest first."""
        general = self._of_letters(typed, alphabet) if len(typed) <= 2 else []
        if self._learned:  # which has all but the accents
            general = [slip for slip in general if slip.cost == WRONG_ACCENT]
        cheapest: dict[str, Slip] = {}
        for slip in sorted([*self.listed.get(typed, ()), *general], key=attrgetter("cost")):
            cheapest.setdefault(slip.meant, slip)
        return list(cheapest.values())

    def whole_words(self, typed: str) -> Mapping[str, float]:
        """The words that `typed` is known to be written for, each with its cost."""
        return self._whole_words.get(typed, {})

    def neighbours(self, key: str) -> str:
        """The keys that touch `key`."""
        return self._neighbours.get(key, "")

    def sounds_like(self, typed: str, word: str) -> bool:
        """Whether `typed` has the consonants of `word`, as "nessesary" has those of "necessary".

        One of a long word's may be swallowed, as in "wensday".
        """
        heard, due = self._consonants(typed), self._consonants(word)
        swallowed = (due[:i] + due[i + 1 :] for i in range(1, len(due) - 1))
        return heard == due or (len(heard) >= LONG_SOUND and heard in swallowed)

    @cached_property
    def listed(self) -> dict[str, list[Slip]]:
        """The learned slips, or else those of sound, by the letters typed."""
        listed: dict[str, list[Slip]] = {}
        for slip in sorted(self._learned or self._of_sound(), key=attrgetter("cost")):
            listed.setdefault(slip.typed, []).append(slip)
        return listed

    @cached_property
    def _learned(self) -> list[Slip]:
        return [Slip(*row) for row in self.read("slips")]

    @cached_property
    def _whole_words(self) -> dict[str, dict[str, float]]:
        return dict(self.read("words"))

    def _by_letter(self, typed: str, alphabet: str) -> SlipsByLetter:
        found: dict[str, list[Slip]] = {}
        for slip in self.written_as(typed, alphabet):
            for letter in ANY_LETTER, slip.meant[:1]:
                found.setdefault(letter, []).append(slip)
        return found

    def _consonants(self, key: str) -> str:
        for other, usual in self._alike:
            key = key.replace(other, usual)
        heard = (letter for letter in key if not is_vowel(letter) and letter not in FAINT)
        return "".join(letter for letter, _ in groupby(map(_bare, heard)))

    def _of_sound(self) -> Iterator[Slip]:
        rules = self.language.rules
        same_sounds = f"{rules.same_sounds} {LIGATURES}"
        for groups, cost in (rules.similar_sounds, SIMILAR_SOUND), (same_sounds, SAME_SOUND):
            for group in groups.split():
                for meant, typed in permutations(group.split("/"), 2):
                    yield _slip(meant, typed, cost)

    def _of_letters(self, typed: str, alphabet: str) -> list[Slip]:
        """The slips that any letters allow: missing, swapped, extra and wrong."""
        if not typed:
            return [self._missing(letter) for letter in alphabet]
        if len(typed) == 2:
            return [_slip(typed[::-1], typed, SWAP)] if typed[0] != typed[1] else []
        others = alphabet.replace(typed, "")
        return [self._extra(typed), *(_slip(m, typed, self._wrong(m, typed)) for m in others)]

    def _missing(self, letter: str) -> Slip:
        if letter == "'":
            return _slip(letter, "", MISSING_APOSTROPHE)
        cost = MISSING_VOWEL if is_vowel(letter) else MISSING
        return _slip(letter, "", cost, {letter: MISSING_DOUBLE - cost})

    def _extra(self, letter: str) -> Slip:
        if letter == "'":
            return _slip("", letter, EXTRA_DOUBLE)
        if is_vowel(letter):
            silent = {END: EXTRA_SILENT - EXTRA_VOWEL} if letter == "e" else {}
            return _slip("", letter, EXTRA_VOWEL, {letter: EXTRA_DOUBLE - EXTRA_VOWEL}, silent)
        beside = dict.fromkeys(self.neighbours(letter), EXTRA_NEIGHBOUR - EXTRA)
        return _slip("", letter, EXTRA, beside | {letter: EXTRA_DOUBLE - EXTRA}, beside)

    def _wrong(self, meant: str, typed: str) -> float:
        if _bare(typed) == _bare(meant):
            return WRONG_ACCENT
        if is_vowel(typed) and is_vowel(meant):
            return WRONG_VOWEL
        return WRONG_NEIGHBOUR if typed in self.neighbours(meant) else WRONG


def is_vowel(letter: str) -> bool:
    return _bare(letter) in VOWELS


def _slip(
    meant: str,
    typed: str,
    cost: float,
    before: dict[str, float] | None = None,
    after: dict[str, float] | None = None,
) -> Slip:
    return Slip(meant, typed, cost, {START: FIRST_LETTER} | (before or {}), after or {})


def _bare(letter: str) -> str:
    """`letter` without its accent."""
    return unicodedata.normalize("NFD", letter)[:1].replace("ı", "i")


def _touching(rows: list[str]) -> Iterator[tuple[str, str]]:
    """Pairs of keys that touch, both ways round. Each row sits a little right of the one above."""
    for row, below in zip(rows, [*rows[1:], ""], strict=True):
        for i, key in enumerate(row):
            for other in row[i + 1 : i + 2] + below[max(i - 1, 0) : i + 1]:
                yield key, other
                yield other, key
