"""What Talk asks: the letters for its keyboards, and what it may keep of a message."""

import heapq
import unicodedata
from collections import defaultdict
from os.path import commonprefix
from typing import TypedDict

from py_model import Predictor
from py_model.ngrams.costs import probability
from py_model.ngrams.vocabulary import FIRST_WORD

COMMON_WORDS = 5000  # enough to rank the letters
STILL_TYPING = 0.3  # the chance that a word needs one more letter before it is offered
COMMON_ACCENT = 0.002  # share of the letters typed, for a place on the keyboard's first page
MOST_LETTERS = 60  # on that page
ROW_LENGTH = 11


class Alphabet(TypedDict):
    rows: list[str]  # the letters as they are on the language's keyboards
    letters: str  # those and the common accented ones, the most needed first
    accents: str  # every letter that `rows` lacks
    marks: str  # the commonest first


def alphabet(predictor: Predictor) -> Alphabet:
    """The language's letters and marks. A script that its rules lack comes from the model."""
    rules, shares = predictor.language.rules, _typed_shares(predictor)
    used = sorted(shares, key=shares.__getitem__, reverse=True)
    rows = rules.keyboard.split()
    if sum(shares.get(letter, 0) for letter in "".join(rows)) < 0.5 and used:
        own = "".join(sorted(used[:MOST_LETTERS]))
        rows = [own[start : start + ROW_LENGTH] for start in range(0, len(own), ROW_LENGTH)]
    on_keys = "".join(rows)
    accents = [each for each in dict.fromkeys([*rules.accents, *used]) if each not in on_keys]
    common = [each for each in accents if shares.get(each, 0) >= COMMON_ACCENT]
    letters = sorted([*on_keys, *common][:MOST_LETTERS], key=lambda each: -shares.get(each, 0))
    return Alphabet(
        rows=rows,
        letters="".join(letters),
        accents="".join(accents[:MOST_LETTERS]),
        marks=rules.marks,
    )


def before_secrets(predictor: Predictor, text: str) -> str:
    """`text` up to its first secret. With none, that is all of it."""
    return commonprefix([text, predictor.conceal(text)])  # noqa: RUF071 (these are not paths)


def _typed_shares(predictor: Predictor) -> dict[str, float]:
    """Each letter's share of those that are typed by someone who picks suggestions.

    That is not its share of the text, since only the start of a word is typed: "e" is rarer, and
    "w" commoner.
    """
    keys, rarities = predictor.vocabulary.keys, predictor.vocabulary.rarities
    commonest = heapq.nsmallest(COMMON_WORDS, range(FIRST_WORD, len(keys)), rarities.__getitem__)
    typed: defaultdict[str, float] = defaultdict(float)
    for word_id in commonest:
        for place, letter in enumerate(keys[word_id]):
            if unicodedata.category(letter)[0] in "LM":
                typed[letter] += STILL_TYPING**place * probability(rarities[word_id])
    total = sum(typed.values())
    return {letter: weight / total for letter, weight in typed.items()}
