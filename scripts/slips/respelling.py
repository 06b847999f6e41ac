"""Spells words by ear, as someone would who knows the sounds but not the word.

    pressure  ->  p r e ssu re  =  P R EH SH ER  ->  presher

Each word's letters are aligned with its sounds. That shows how each sound is usually written.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import log
from typing import NamedTuple

from py_model.typos.sounds import Way
from scripts.slips.explain import Example, Place, cheapest_path
from scripts.slips.pronounced import ALIKE, UNORTHODOX, VOWEL_SOUNDS, WEAK

ROUNDS = 4  # of aligning, and counting again
UNSEEN = 9.0  # nats, for a letter and a sound that have not been aligned yet
SILENT, TWO_SOUNDS = 3.0, 6.0  # and for a letter with no sound, or with two as "x" has
BY_EAR = 0.35  # the share of a word's sounds that are spelled afresh
TRIES = 8  # for each word
EITHER = "rwy"
GLIDES = "wy"
USUAL = 8  # words that must have a spelling of a sound, for it to be used in others
LEAST = 0.004  # the chance of the least likely spelling of a sound that is listed
ELSEWHERE = 0.05  # of its chance at the end of a word, a spelling has within one, and the reverse

Sounds = str  # a character for each


class Piece(NamedTuple):
    """Letters that are read together, and their sound."""

    letters: str
    sounds: Sounds


class Ear:
    """Spells the `pronounced` words by their sounds."""

    def __init__(self, pronounced: Mapping[str, Sounds]) -> None:
        aligned = _aligned(pronounced)
        self._words = {word: _pieces(letters) for word, letters in aligned.items() if letters}
        self._ways = _ways_to_spell(list(self._words.values()))

    def sample(self) -> list[Example]:
        """Misspellings of every word, the same ones in every run."""
        chance = random.Random(0)
        examples = []
        for word in self._words:
            choices = self._choices(word)
            for _ in range(TRIES):
                typed = "".join(chance.choices([*ways], [*ways.values()])[0] for ways in choices)
                if typed != word:
                    examples.append(Example(word, typed))
        return examples

    def ways(self) -> dict[str, list[Way]]:
        """How letters may be said, with what those who spell by ear do beyond the dictionary."""
        chances: dict[Piece, list[float]] = defaultdict(lambda: [0.0, 0.0])  # within, at the end
        for (sounds, last), weights in self._ways.items():
            for letters, weight in weights.items():
                for piece, share in _misheard(Piece(letters, sounds), last):
                    chances[piece][last] += share * weight / sum(weights.values())
        for letters, sounds in UNORTHODOX.items():
            chances[Piece(letters, sounds)] = [0.1, 0.1]
        ways = defaultdict(list)
        for (letters, sounds), both in sorted(chances.items()):
            if max(both) >= LEAST:
                within, at_end = (
                    round(log(max(1 / (p + ELSEWHERE * max(both)), 1)), 1) for p in both
                )
                ways[letters].append(Way(sounds, within, at_end))
        return ways

    def _choices(self, word: str) -> list[dict[str, float]]:
        """For each of the word's sounds, the chance of each way to write it."""
        choices = []
        for (letters, sounds), last in _with_last(self._words[word]):
            weights = self._ways.get((sounds, last), {letters: 1.0})
            ways = {way: BY_EAR * weight / sum(weights.values()) for way, weight in weights.items()}
            choices.append(ways | {letters: ways.get(letters, 0) + 1 - BY_EAR})
        return choices


def _misheard(piece: Piece, last: bool) -> Iterator[tuple[Piece, float]]:
    """What the letters of `piece` are written for, each with its share."""
    letters, sounds = piece
    yield piece, 1.0
    for group, share in ALIKE.items():
        if len(sounds) == 1 and sounds in group:
            yield from ((Piece(letters, other), share) for other in group.replace(sounds, ""))
    if sounds == "ɜ" and letters.endswith("r"):
        yield Piece(letters, WEAK + "r"), 0.3
    if sounds[0] not in VOWEL_SOUNDS:
        if len(letters) == 1:
            yield Piece(letters * 2, sounds), 0.05
        yield Piece(letters, WEAK + sounds), 0.1  # "famly"
        yield Piece(letters, "r" + sounds), 0.02  # many accents do not sound that "r"
    elif sounds[-1] in "ɑɔə":
        yield Piece(letters + "r", sounds), 0.05  # so it is written where there is none: "sor"
    if last and not letters.endswith("e"):
        yield Piece(letters + "e", sounds), 0.05
    elif letters.endswith("e") and sounds[0] not in VOWEL_SOUNDS:
        yield Piece(letters[:-1], sounds), 0.5


def _aligned(pronounced: Mapping[str, Sounds]) -> dict[str, list[Piece]]:
    """Each word's letters, with a sound for each. Words with as many of both show the way."""
    aligned = {
        word: [Piece(letter, sound) for letter, sound in zip(word, sounds, strict=True)]
        for word, sounds in pronounced.items()
        if len(word) == len(sounds)
    }
    for _ in range(ROUNDS):
        counts = Counter(piece for pieces in aligned.values() for piece in pieces)
        letters = Counter("".join(aligned))
        costs = {piece: log(letters[piece.letters] / count) for piece, count in counts.items()}
        aligned = {word: _align(word, sounds, costs) for word, sounds in pronounced.items()}
    return aligned


def _align(word: str, sounds: Sounds, costs: Mapping[Piece, float]) -> list[Piece]:
    def moves(place: Place) -> Iterator[tuple[Place, float]]:
        i, j = place
        for length, unseen in enumerate((SILENT, UNSEEN, TWO_SOUNDS)):
            if i < len(word) and j + length <= len(sounds):
                piece = Piece(word[i], sounds[j : j + length])
                if _is_possible(piece):
                    yield Place(i + 1, j + length), costs.get(piece, unseen * max(length, 1))

    path = cheapest_path(Place(len(word), len(sounds)), moves, UNSEEN * len(word))
    return [Piece(word[i], sounds[j:end]) for (i, j), (_, end) in pairwise(path)]


def _is_possible(piece: Piece) -> bool:
    """Vowels are written with vowels and consonants with consonants, but for a few letters."""
    if not piece.sounds or piece.letters in EITHER:
        return True
    return all(
        sound in GLIDES or (sound in VOWEL_SOUNDS) == (piece.letters in "aeiou")
        for sound in piece.sounds
    )


def _pieces(letters: list[Piece]) -> list[Piece]:
    """Joins each silent letter to the sound before it, unless it leads the one after."""
    pieces = letters[:1]
    for previous, piece in pairwise(letters):
        last = pieces[-1]
        if not (piece.sounds and last.sounds):
            pieces[-1] = Piece(last.letters + piece.letters, last.sounds + piece.sounds)
        elif not previous.sounds and _leads(previous.letters, piece):
            pieces[-1] = Piece(last.letters[:-1], last.sounds)
            pieces.append(Piece(previous.letters + piece.letters, piece.sounds))
        else:
            pieces.append(piece)
    return pieces


def _leads(silent: str, piece: Piece) -> bool:
    """Whether a silent letter belongs with the next: the "c" of "ck", or the "e" of "er"."""
    if silent in "aeiouy":
        return piece == ("r", "ɜ")
    return silent not in "ghw" and piece.letters not in "aeiouy"


def _ways_to_spell(words: list[list[Piece]]) -> dict[tuple[Sounds, bool], dict[str, float]]:
    """A weight for each spelling of each sound, within a word and at its end.

    A spelling is likely if the sound is often written so, and if it is usually read as that sound.
    """
    counts = Counter(placed for pieces in words for placed in _with_last(pieces))
    readings = Counter((piece.letters, last) for piece, last in counts.elements())
    ways: dict[tuple[Sounds, bool], dict[str, float]] = defaultdict(dict)
    for ((letters, sounds), last), count in counts.items():
        if count >= USUAL:
            ways[sounds, last][letters] = count * count / readings[letters, last]
    return ways


def _with_last(pieces: list[Piece]) -> list[tuple[Piece, bool]]:
    return [(piece, place == len(pieces)) for place, piece in enumerate(pieces, 1)]
