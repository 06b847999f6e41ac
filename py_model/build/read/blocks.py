"""Running text gathered into blocks of whole lines, and cleaned."""

import re
from collections.abc import Iterable, Iterator

BLOCK = 8_000_000  # characters
PIECE = 200_000  # by which a block may overrun
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
QUOTED_LINE = re.compile(r"\n>+(?:[ \t].*)?(?=\n)")


def in_blocks(texts: Iterable[str]) -> Iterator[str]:
    """Gather running text into blocks, cut at a line's end if one is near, else between words."""
    held: list[str] = []
    length = 0
    for piece in (text[i : i + PIECE] for text in texts for i in range(0, len(text), PIECE)):
        if length + len(piece) < BLOCK:
            held.append(piece)
            length += len(piece)
        else:
            cut = piece.rfind("\n") + 1 or piece.rfind(" ") + 1 or len(piece)
            yield _finished("".join([*held, piece[:cut]]))
            held, length = [piece[cut:]], len(piece) - cut
    if length:
        yield _finished("".join(held))


def without_quoted(block: str) -> tuple[str, int]:
    """The block less its lines that start with "> ", and how many those were.

    They are another's words, or a copy that would make a one-off passage look repeated.
    """
    kept, count = QUOTED_LINE.subn("", "\n" + block)
    return kept[1:], count


def _finished(text: str) -> str:
    """End the last line, and drop what programs leave: NUL, Ctrl-Z, colours, byte-order marks."""
    if "\x1b" in text:
        text = COLOUR.sub("", text)
    text = text.replace("\0", " ").replace("\x1a", " ").replace("\ufeff", "")
    return text if text.endswith("\n") else text + "\n"
