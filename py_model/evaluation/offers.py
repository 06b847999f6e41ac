"""Which words of a text are asked for, and when an offer counts as right.

This deliberately ignores the predictor's tokenizer: every model and every peer is asked for the
same words, whatever it takes a word to be.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from py_model import WINDOW, Predictor

Offer = tuple[str, str]  # the typed text that it replaces, and the word
Suggest = Callable[[str, int], Sequence[Offer]]

# Combining marks and joiners, which `\w` leaves out. Emoji's variation selectors lie above them.
MARK = "[\u200c\u200d{}]".format(
    "".join(chr(code) for code in range(0xFE00) if unicodedata.category(chr(code))[0] == "M")
)


def _joined_runs_of(character: str) -> str:
    run = f"{character}(?:{character}|{MARK})*"
    return f"{run}(?:['’]{run})*"


WORD = re.compile(_joined_runs_of(r"[^\W\d_]"))
PIECE = re.compile(r"(?:https?://|www\.)\S+|[@#]\w+|" + _joined_runs_of(r"[^\W_]"))
REST_OF_COMPOUND = re.compile(f"(?:-{WORD.pattern})+")


class Word(NamedTuple):
    """In "my in-laws", the second word is `Word("my ", "in", "-laws")`."""

    before: str
    text: str
    rest: str  # of its compound, which an offer may complete too


def offers_of(predictor: Predictor) -> Suggest:
    return lambda text, k: [(each.replaces, each.word) for each in predictor.suggest(text, k)]


def words_in(line: str) -> Iterator[Word]:
    """The words to ask for, which leaves out numbers, web addresses, handles and tags."""
    for piece in PIECE.finditer(line):
        if WORD.fullmatch(piece[0]):
            start, end = piece.span()
            rest = REST_OF_COMPOUND.match(line, end, end + WINDOW)
            yield Word(line[max(0, start - WINDOW) : start], piece[0], rest[0] if rest else "")


def first_right(
    offers: Sequence[Offer], typed: str, intended: Collection[str]
) -> tuple[float, bool]:
    """The rank, from 1, of the first offer that turns `typed` into an `intended` text.

    Capitals aside, that is; the second value says whether they were right too. A miss ranks at
    infinity.
    """
    wanted = set(map(_caseless, intended))
    for rank, (replaces, word) in enumerate(offers, 1):
        result = typed.removesuffix(replaces) + word
        if typed.endswith(replaces) and _caseless(result) in wanted:
            return rank, _straight(result) in map(_straight, intended)
    return math.inf, False


def _straight(text: str) -> str:
    return text.replace("’", "'")


def _caseless(text: str) -> str:
    # "İ".lower() would grow a combining dot.
    return _straight(text).replace("İ", "i").lower()
