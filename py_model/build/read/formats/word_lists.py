"""Lists of words: Gboard's personal dictionary, and those that people type or programs save."""

import re
from collections.abc import Iterable, Iterator

from py_model.build.read.writers import Passage

GBOARD = "# Gboard Dictionary"
SEPARATOR = re.compile(r"[\n,;\t]")
BULLET = re.compile(r"\s*(?:[-*•]|\d+[.)])\s+")
LONGEST_TERM = 3  # words
SINGLE_WORDS = 0.7  # the least share of a list's items that are one word


def is_gboard(opening: str) -> bool:
    return opening.startswith(GBOARD)


def gboard_entries(lines: Iterable[str]) -> Iterator[Passage]:
    """Each row is a shortcut, a word and a language, with tabs between them."""
    for line in lines:
        if line.startswith(GBOARD) or (line.startswith("# ") and "\t" not in line):
            continue
        cells = [cell.strip() for cell in line.split("\t")]
        shortcut, word = cells[:2] if len(cells) > 1 else ("", cells[0])
        if word:
            yield Passage(word + "\n", shortcut=shortcut)


def listed_words(text: str) -> list[str]:
    """The items of a list, between line breaks or commas. There are none if it is running text."""
    items: dict[str, None] = {}  # an ordered set
    for line in text.split("\n"):
        bullet = BULLET.match(line)
        for item in map(str.split, SEPARATOR.split(line[bullet.end() :] if bullet else line)):
            if len(item) > LONGEST_TERM:
                return []
            if item:
                items[" ".join(item)] = None
    single = sum(" " not in item and not item.endswith((".", "?", "!")) for item in items)
    return list(items) if single >= SINGLE_WORDS * len(items) else []
