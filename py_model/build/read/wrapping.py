"""Telling a hard-wrapped book from one message a line, and rejoining the book's paragraphs.

Wrapping leaves a mark: most lines are *full* (the next word would not have fitted), and they stop
wherever the margin falls, while sentences end in mid-line.
"""

import re
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import chain, pairwise, starmap
from typing import IO

from py_model.build.read.hyphens import Hyphens, is_broken, is_cut
from py_model.build.read.limits import lines_of
from py_model.text.tokenizer import STOP_SIGNS

SAMPLE = 200_000  # characters that a file is judged by
MARGINS = range(30, 133)  # columns at which text is plausibly wrapped
RAGGED = 0.15  # how far from the margin a full line may stop, as a share of the margin
SENTENCE_END = rf"[{STOP_SIGNS}…][\"'”’»)\]]*"
FINISHED = re.compile(rf"{SENTENCE_END}$")
ENDS_WITHIN = re.compile(rf"{SENTENCE_END} ")
BROKEN = 0.05  # the share of lines ending in half a word that no list of messages has


def unwrapped(text: IO[str], wrapped: bool | None) -> Iterator[str]:
    """The text, in pieces, with one paragraph a line. If `wrapped` is None, its opening decides."""
    opening = text.read(SAMPLE)
    lines = [line.rstrip() for line in opening.split("\n")]
    margin = margin_of(lines)
    if _looks_wrapped(lines, margin) if wrapped is None else wrapped:
        return rejoined(_all_lines(opening, text), margin, opening)
    if wrapped is None and _breaks_words(lines):
        return _mended(_all_lines(opening, text), Hyphens(opening))
    return chain([opening], iter(lambda: text.read(SAMPLE), ""))


def _all_lines(opening: str, rest: IO[str]) -> Iterator[str]:
    lines = lines_of(rest)
    yield from chain(StringIO(opening + next(lines, "")), lines)


def margin_of(lines: list[str]) -> int:
    """The length of the longest lines, a few strays aside."""
    lengths = sorted(len(line) for line in lines if line)
    return lengths[len(lengths) * 95 // 100] if lengths else 0


def _is_full(line: str, following: str, margin: int) -> bool:
    if not line or not following or len(line) > margin * (1 + RAGGED):
        return False
    return len(line) + 1 + len(following.split(maxsplit=1)[0]) > margin * (1 - RAGGED)


def _looks_wrapped(lines: list[str], margin: int) -> bool:
    # Keyed by line, so that one repeated line is one piece of evidence.
    breaks = {line: following for line, following in pairwise(lines) if line and following}
    full = [line for line, following in breaks.items() if _is_full(line, following, margin)]
    run_on = [line for line in full if not FINISHED.search(line)]
    return (
        margin in MARGINS
        and len(run_on) >= 2
        and len(full) > 0.5 * len(breaks)
        and len(run_on) > 0.5 * len(full)
        and sum(breaks[line].lstrip()[0].isupper() for line in run_on) < 0.7 * len(run_on)
        and any(map(ENDS_WITHIN.search, lines))
    )


def _breaks_words(lines: list[str]) -> bool:
    return sum(starmap(is_broken, pairwise(lines))) > BROKEN * len(lines)


def _mended(lines: Iterable[str], hyphens: Hyphens) -> Iterator[str]:
    for line, following in pairwise(map(str.strip, chain(lines, [""]))):
        yield (is_broken(line, following) and hyphens.mended(line, following)) or line + "\n"


def rejoined(lines: Iterable[str], margin: int, sample: str) -> Iterator[str]:
    """Lines wrapped at `margin`, as paragraphs. `sample` shows how the text spells its words."""
    hyphens = Hyphens(sample)
    for line, following in pairwise(map(str.rstrip, chain(lines, [""]))):
        # An edited paragraph may have a short line in mid-sentence.
        continues = bool(line) and following.lstrip()[:1].islower() and not FINISHED.search(line)
        continues = continues or (is_cut(line) and following.lstrip()[:1].isalpha())
        indented = _indent(following) > _indent(line) and FINISHED.search(line)
        quoted = line.startswith(">") or following.startswith(">")
        if not quoted and (continues or (_is_full(line, following, margin) and not indented)):
            yield hyphens.mended(line.lstrip(), following.lstrip()) or line.lstrip() + " "
        else:
            yield line.lstrip() + "\n"


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
