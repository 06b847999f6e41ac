"""The edit that a pick makes: the word in hand that it replaces, and the gap that it leaves."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from py_model.text.joining import (
    CLOSERS,
    JOINERS,
    awaited_marks,
    closers_of,
    gap_pattern,
)
from py_model.text.language import APOSTROPHES, Language
from py_model.text.tokenizer import CLOSE, LONGEST_CHUNK, WITHHELD, Tokenizer

# The letters on both sides of the caret are one word if it is this common, beside the word that
# those after the caret would make alone: "to‸day" is, and "n‸at" is not.
ONE_WORD_IF_IT_STOOD = 0.002
ONE_WORD_IF_UNSURE = 0.1
RARE = 2e-5  # the frequency below which letters such as "ful" are no word of their own
ALIKE = 0.7  # the share of letter pairs that a misspelling has in common with its word

_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")
_ENDING = re.compile(rf"[{re.escape(APOSTROPHES + JOINERS)}]([^\W\d_]+)")

Frequency = Callable[[str], float]  # of a folded word; 0 if it is unknown


class Place(NamedTuple):
    """The text on each side of the caret."""

    before: str
    after: str
    # How many characters before the caret were typed there just now. None if nobody watched.
    typed: int | None = None


class Edit(NamedTuple):
    """Delete these on either side of the caret, insert `insert`, and leave the caret after it."""

    delete_before: str
    delete_after: str
    insert: str
    closers: str = ""  # typed next, any of these goes before the space that `insert` ends with
    gap: str = ""  # the whole rule, as the pattern that `joining` describes; "" if there is none
    # The gap's space is the pick's own, or shared with the text that follows, or hidden until
    # more is typed, because a closing mark follows.
    space: Literal["own", "shared", "hidden"] = "own"

    @property
    def keystrokes_saved(self) -> int:
        """The keys that typing it would have taken, less the one for the pick."""
        return max(len(self.insert) - len(self.delete_before) - len(self.delete_after) - 1, 0)

    def join(self, typed: str) -> tuple[str, str]:
        """What follows the picked word once `typed` has, before the caret and after it.

        It takes the place of any space that `insert` ended with: "?" gives ("? ", "").
        """
        joined = re.sub(self.gap, r"\g<0> ", typed) if self.gap else typed
        if self.space == "hidden" and joined == typed + " ":
            return typed, ""
        ends_word = self.space == "shared" and re.fullmatch(r"\S*\s", joined) is None
        return joined, " " * ends_word


def edit_for(
    word: str, replaces: str, place: Place, space: bool, tokenizer: Tokenizer, frequency: Frequency
) -> Edit:
    """The edit that puts `word` at the caret, in place of the typed `replaces`."""
    language = tokenizer.language
    rest = _rest_in_hand(word, replaces, place, tokenizer, frequency) if replaces else ""
    following = place.after[len(rest) :]
    lead = " " if not replaces and _needs_space(place.before, tokenizer) else ""
    insert = lead + word
    if (
        _leans(word, language)
        or _goes_on(following, language)
        or not (space or following[:1].isalnum())
    ):
        return Edit(replaces, rest, insert)

    line = place.before[: len(place.before) - len(replaces)].rpartition("\n")[2]
    awaited = awaited_marks(line + lead + "a")  # any letter stands for the word
    closers = closers_of(language.rules) + "".join(awaited[:1])
    gap = gap_pattern(language.rules, awaited)
    if following[:1] == " ":
        return Edit(replaces, rest + " ", insert + " ", closers, gap, "shared")
    if _closes(following, awaited):
        return Edit(replaces, rest, insert, "", gap, "hidden")
    return Edit(replaces, rest, insert + " ", closers, gap)


def _rest_in_hand(
    word: str, replaces: str, place: Place, tokenizer: Tokenizer, frequency: Frequency
) -> str:
    """What, after the caret, is part of the word being replaced. When in doubt, nothing is."""
    rest = tokenizer.word_rest(place.after)
    language = tokenizer.language
    key, typed = language.fold(word), language.fold(replaces)
    letters = _APOSTROPHE.split(rest)[0]
    ending = rest[len(letters) :]  # from an apostrophe on
    leans = bool(ending) and typed + language.fold(letters) in language.elisions
    if leans:
        ending = ending[:1]  # in "l‸'homme", "homme" is another word
    rest_key = language.fold(letters + ending)
    if not rest_key:
        return ""
    if not letters and key.endswith(rest_key):
        return ending  # the pick puts it back

    if place.typed is not None and place.typed >= len(replaces):
        # The word was begun in front of older text. Only "b‸eautiful" was plainly one word.
        return letters + ending if typed + rest_key == key and not frequency(rest_key) else ""
    if leans:
        return letters + ending
    if not letters:
        return ""
    if language.fold(ending) == language.rules.possessive and not key.endswith(rest_key):
        ending, rest_key = "", language.fold(letters)
    whole, alone = typed + rest_key, frequency(rest_key)
    stood = place.typed is not None
    if _are_alike(whole, key) and (stood or alone < RARE):
        return letters + ending
    odds = ONE_WORD_IF_IT_STOOD if stood else ONE_WORD_IF_UNSURE
    return letters + ending if frequency(whole) > odds * alone else ""


def _are_alike(spelling: str, word: str) -> bool:
    """Whether `spelling` is `word`, or could be a slip for it."""
    if sorted(spelling) == sorted(word):
        return True
    ours, theirs = ({*zip(f" {each}", f"{each} ", strict=True)} for each in (spelling, word))
    return 2 * len(ours & theirs) >= ALIKE * (len(ours) + len(theirs))


def _leans(word: str, language: Language) -> bool:
    """Whether `word` is one like "l'", which the next word follows with no space."""
    return word[-1] in APOSTROPHES and language.fold(word)[:-1] in language.elisions


def _goes_on(following: str, language: Language) -> bool:
    """Whether the word runs on into `following`, as into "'s" or "-known" but not "'hello'"."""
    ending = _ENDING.match(following)
    if not ending or following[0] in JOINERS:
        return bool(ending)
    clitics = language.rules.clitics.split()
    return not clitics or language.fold(ending[1]) in clitics


def _closes(following: str, awaited: tuple[str, ...]) -> bool:
    """Whether `following` begins with a mark, or a no-break space, that stays with the word."""
    sign, letter = following[:1], following[1:2]
    if not sign:
        return False
    if sign in CLOSERS + JOINERS + "\xa0\u202f":
        return True
    return sign in "".join(awaited[:1]) + APOSTROPHES + '"' and not letter.isalnum()


def _needs_space(before: str, tokenizer: Tokenizer) -> bool:
    if not before or before[-1].isspace():
        return False
    if before[-1] in CLOSERS + WITHHELD + tokenizer.language.rules.spaced_openers:
        return True
    return tokenizer.tokens(before[-LONGEST_CHUNK:])[-1] == CLOSE
