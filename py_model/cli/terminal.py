"""Showing text in a terminal, where a word or a file name must never act as a command."""

import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

# Controls, line separators, direction overrides and undecodable bytes. The zero-width joiners
# are not here: they spell words in Persian and Hindi.
ACTIVE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""`text` on one line, with each control character spelled out: ESC becomes `\x1b`."""
    return ACTIVE.sub(lambda control: ascii(control[0])[1:-1], text)


def notice(message: str) -> None:
    """Say something on standard error, where it stays out of the results."""
    print(printable(message), file=sys.stderr)


def progress(label: str, items: Sequence[Item]) -> Iterator[Item]:
    """`items`, with the share that is done shown meanwhile if a person is watching."""
    watched, shown = sys.stderr.isatty(), ""
    for done, item in enumerate(items):
        if watched and shown != (line := f"{100 * done // len(items):3}% {printable(label)[-60:]}"):
            print(shown := line, end="\r", file=sys.stderr, flush=True)
        yield item
    if watched:
        print(" " * _width(shown), end="\r", file=sys.stderr, flush=True)


def table(rows: Sequence[Sequence[str]], align: str) -> str:
    """Printable rows in columns. `align` has a `<` (left) or `>` (right) for each column."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(_pad, row, widths, align)).rstrip() for row in cells)


def _pad(cell: str, width: int, side: str) -> str:
    padding = " " * (width - _width(cell))
    return cell + padding if side == "<" else padding + cell


def _width(cell: str) -> int:
    """The columns that `cell` takes: none for a combining mark, two for a wide character."""
    return sum(
        2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
        for character in cell
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )
