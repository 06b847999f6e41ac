"""Typo repair: is the intended word offered in place of a misspelt one?"""

import random
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from py_model.errors import ForewordError
from py_model.evaluation.offers import Suggest, first_right, words_in
from py_model.evaluation.trial import Trial

TOP = (1, 3, 5)
KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"
LONG_WORD = re.compile("[a-z]{7,}")
TYPED = 5  # letters of a long word, among which a slip is made
WRAPPED = re.compile('"((?:[^"]|"")*)"')
TYPED_HEADING = re.compile(
    r"(?i)(typo|typed|misspel\w+|wrong|incorrect|error|mistake|input|written)s?(?![a-z])"
)
INTENDED_HEADING = re.compile(
    r"(?i)(?<![a-z])(intended|correct|right|meant|target|expected|word|fix|answer)"
)


class Typo(NamedTuple):
    before: str
    typed: str
    intended: str


def repair_typos(suggest: Suggest, typos: Iterable[Typo]) -> Trial:
    trial = Trial()
    for before, typed, intended in typos:
        offers = trial.timed(suggest, before + typed, max(TOP))
        rank, _ = first_right(offers, before + typed, [before + intended])
        trial.words += 1
        for k in TOP:
            trial.record(f"top{k}", rank <= k, 1)
    return trial


def read_typos(path: Path) -> list[Typo]:
    """Rows of the text before, the misspelling and the intended word, with tabs between.

    A first row that names the columns is left out.
    """
    try:
        text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
    except UnicodeError as error:
        raise ForewordError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    typos: list[Typo] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        cells = line.rstrip().split("\t")
        if len(cells) != len(Typo._fields):
            raise ForewordError(
                f"{path}, line {number}, is not three cells with tabs between them. "
                "Give the text before, the misspelling and the intended word."
            )
        before, typed, intended = map(_unquoted, cells)
        if typos or not (TYPED_HEADING.search(typed) and INTENDED_HEADING.search(intended)):
            typos.append(Typo(_spaced(before), typed.strip(), intended.strip()))
    return typos


def _unquoted(cell: str) -> str:
    """A spreadsheet wraps a cell that holds quotes, and doubles them. Other quotes are text."""
    wrapped = WRAPPED.fullmatch(cell)
    return wrapped[1].replace('""', '"') if wrapped else cell


def _spaced(before: str) -> str:
    """The space that ends the text before a word cannot be seen, so it is often left out."""
    return f"{before} " if before[-1:].isalnum() or before.endswith(tuple(".,;:!?")) else before


def slips_in(lines: Iterable[str]) -> Iterator[Typo]:
    """The start of each long word with one slip of the finger, the same ones in every run."""
    chance = random.Random(0)
    for line in lines:
        for word in words_in(line):
            if LONG_WORD.fullmatch(word.text):
                typed = _with_slip(word.text, chance)[:TYPED]
                if not word.text.startswith(typed):
                    yield Typo(word.before, typed, word.text)


def _with_slip(word: str, chance: random.Random) -> str:
    at = chance.randrange(TYPED - 1)
    meant, following = word[at], word[at + 1]
    left, _, right = KEYBOARD.partition(meant)
    neighbour = chance.choice((left[-1:] + right[:1]).strip())
    wrong, extra = neighbour + following, neighbour + meant + following
    swapped, missing = following + meant, following
    return word[:at] + chance.choice([wrong, extra, swapped, missing]) + word[at + 2 :]
