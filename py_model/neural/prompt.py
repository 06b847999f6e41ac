"""Which text the model reads: a fixed opening, and then the end of the user's text."""

import re
from collections.abc import Callable, Sequence
from zlib import crc32

from py_model.neural.passes import CAPACITY, LONGEST_PASS, Tokens
from py_model.text.language import well_formed

Encode = Callable[[str], Sequence[int]]

# In characters, before the sentence in progress.
LEAST = 300
MOST = 1000
LONGEST_SENTENCE = 300
STEP = 128  # tokens that are dropped at once from a text that is dense with them

_BLANKS = re.compile(r"[^\S\n]+")
_WORD_START = re.compile(r"(?<=\s)\S")
_THROUGH_LAST_STOP = re.compile(r".*[.!?\n]", re.DOTALL)


class Prompt:
    def __init__(self, opening: str, encode: Encode) -> None:
        self._opening = tuple(encode(opening))
        self._encode = encode

    def tokens(self, settled: str) -> Tokens:
        """What the model reads to predict the word after `settled`."""
        tokens = self.encode(settled[_start(settled) :].strip(" "))
        excess = len(self._opening) + len(tokens) + 2 * LONGEST_PASS - CAPACITY
        return self._opening + tokens[max(excess + -excess % STEP, 0) :]

    def encode(self, text: str) -> Tokens:
        """The tokens of `text`, with single spaces and no half of an emoji."""
        return tuple(self._encode(well_formed(_BLANKS.sub(" ", text))))


def is_spaced(settled: str) -> bool:
    """Whether the next word's first token begins with a space."""
    last = settled[-1:]
    return bool(settled.rpartition("\n")[2].strip()) and (last.isspace() or last in ",.;:!?")


def _start(text: str) -> int:
    """Where in a long text the model begins to read.

    Whenever the start moves, the model must read everything again. So it is the word, between
    MOST and LEAST characters back, that has the smallest checksum. That word stays the same for
    several sentences, and depends on nothing but the text.
    """
    stop = _THROUGH_LAST_STOP.match(text, max(len(text) - LONGEST_SENTENCE, 0))
    end = stop.end() if stop else len(text)
    if end <= MOST:
        return 0
    starts = (word.start() for word in _WORD_START.finditer(text, end - MOST, end - LEAST))
    return min(starts, key=lambda i: crc32(ascii(text[i : i + 24]).encode()), default=end - LEAST)
