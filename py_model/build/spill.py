"""Arrays put aside on disk, so that memory does not grow with the corpus."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Extent(NamedTuple):
    """Where an array lies in the spill file."""

    offset: int
    length: int
    dtype: np.dtype[Any]

    def part(self, start: int, end: int) -> "Extent":
        """The extent for a slice of the array."""
        return Extent(self.offset + start * self.dtype.itemsize, end - start, self.dtype)


class SpillFile:
    """One file of arrays, shared by all threads."""

    def __init__(self, file: IO[bytes], folder: Path) -> None:
        self.folder = folder
        self._file = file
        self._lock = Lock()

    def put(self, array: NDArray[Any]) -> Extent:
        with self._lock:
            offset = self._file.seek(0, os.SEEK_END)
            self._file.write(np.ascontiguousarray(array).view(np.uint8).data)
        return Extent(offset, len(array), array.dtype)

    def get(self, *extents: Extent) -> NDArray[Any]:
        """The arrays, joined end to end."""
        joined = np.empty(sum(extent.length for extent in extents), extents[0].dtype)
        start = 0
        with self._lock:
            for offset, length, _ in extents:
                self._file.seek(offset)
                self._file.readinto(joined[start : start + length].view(np.uint8))  # type: ignore[attr-defined]
                start += length
        return joined


@contextmanager
def open_spill_file(folder: Path) -> Iterator[SpillFile]:
    """A spill file in `folder`. It has no name, so not even a killed build leaves it behind."""
    with TemporaryFile(dir=folder) as file:
        yield SpillFile(file, folder)
