"""What is said in SubRip and WebVTT subtitles: no numbers, times, tags, speakers or sounds."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from py_model.build.read.wrapping import FINISHED

TIMES = re.compile(r"\s*[\d:]{4,12}[,.]\d+ *--> *\d")
OPENING = re.compile(rf"WEBVTT\b|\d+ *\n{TIMES.pattern}")
NOT_SAID = re.compile(r"</?[a-zA-Z\d][^<>]*>|\{\\[^{}]*\}|\[[^\[\]]*\]|[♪♫]")
TURN = re.compile(r"(?:[-–]|>>) *(?:[A-Z][A-Z .]+: )?|[A-Z][A-Z .]+: ")
SOUND = re.compile(r"\([^()]*\)")


def is_subtitles(opening: str) -> bool:
    return bool(OPENING.match(opening))


def speech(lines: Iterable[str]) -> Iterator[str]:
    """A sentence that runs on over lines or cues is one line again."""
    previous = ""
    for line, starts_cue in _cue_lines(lines):
        line = " ".join(html.unescape(NOT_SAID.sub("", line)).split())
        turn = TURN.match(line)
        line = line[turn.end() :] if turn else line
        # Rolling captions show each line again above the next.
        if not line or SOUND.fullmatch(line) or (starts_cue and line == previous):
            continue
        if previous:
            is_new = FINISHED.search(previous) or (starts_cue and not line[0].islower())
            yield "\n" if turn or is_new else " "
        yield (previous := line)


def _cue_lines(lines: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Each line of each cue, and whether it is the cue's first."""
    place = None  # in the cue; None among headers, notes and styles
    for line, following in pairwise(chain(lines, [""])):
        if TIMES.match(line):
            place = 0
        elif line == "\n":
            place = None
        elif place is not None and line.strip():
            if not (TIMES.match(following) and line.strip().isdigit()):
                yield line, place == 0
            place += 1
