"""How much of a file may be held in memory, however small it was when compressed."""

from collections.abc import Iterator
from typing import IO, AnyStr

from py_model.errors import BuildError

LONGEST = 200_000_000  # characters or bytes: a document, its unpacked text, one line or one mail
LEAST = 20  # what a line or passage counts for, however short, when many are held


def too_large(limit: int) -> BuildError:
    return BuildError(
        f"is too large: more than {limit / 1e6:g} MB of it would be in memory at once. "
        "Split it, or save it as plain text",
        code="file-too-large",
    )


def whole(stream: IO[AnyStr]) -> AnyStr:
    """All that is left of a stream."""
    # In pieces, because one long read would set aside all of `LONGEST` for the smallest file.
    pieces, length = [], 0
    while piece := stream.read(1 << 20):
        pieces.append(piece)
        length += len(piece)
        require_room(length)
    return piece.join(pieces)


def lines_of(text: IO[str]) -> Iterator[str]:
    """The lines of a text of any length."""
    while line := text.readline(LONGEST + 1):
        require_room(len(line))
        yield line


class HeldLines(list[str]):
    """The lines of one message or row, which may never end."""

    _length = 0

    def append(self, line: str) -> None:
        self._length += max(len(line), LEAST)
        require_room(self._length)
        super().append(line)


def require_room(length: int) -> None:
    if length > LONGEST:
        raise too_large(LONGEST)
