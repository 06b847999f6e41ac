"""Files that appear whole or not at all, and never in place of one of the user's."""

import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copyfileobj, copymode
from typing import IO

from py_model.errors import BuildError, ModelError
from py_model.ngrams.modelfile import has_signature, read_file

HELD_OUT = "held-out"  # the recorded option by which a model knows the files of its `--split`
SHORTEST_MODEL = 16  # bytes, below which any file could pass for a model that was cut off


@contextmanager
def naming_failures(path: Path) -> Iterator[None]:
    """A full disk fails in some nameless scratch file. Say which output it was for."""
    try:
        yield
    except OSError as error:
        raise BuildError(
            f"{path} cannot be written: {error.strerror}. A build needs to write in that folder, "
            "and room there for about seven times the text."
        ) from error


def replace(path: Path, contents: IO[bytes]) -> None:
    """Put `contents` at `path` in one step, so that a failure leaves what was there.

    A file that is replaced keeps its permissions, and a link to one stays a link.
    """
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            if path.exists():
                copymode(path, draft)
            contents.seek(0)
            copyfileobj(contents, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def require_replaceable(model: Path, held_out: list[Path], inputs: Iterable[str]) -> None:
    """Refuse, before any work is done, to overwrite anything that a build did not write."""
    if not model.parent.is_dir():
        raise BuildError(
            f"There is no folder {model.parent} to write {model.name} in. Make it first."
        )
    taken = [path for path in (model, *held_out) if path.exists()]
    for source in filter(os.path.exists, inputs if taken else []):
        for path in filter(Path(source).samefile, taken):
            raise BuildError(
                f"{path} is read by this build, which would overwrite it. "
                "Move it, or give -o another name."
            )
    if model in taken and not _is_model(model):
        raise BuildError(f"{model} exists and is not a model. Give -o another name.")
    for path in held_out:
        if path in taken and not _was_held_out(path, model):
            raise BuildError(
                f"--split would overwrite {path}, which is not as a build of {model.name} left it. "
                "Move it, or give -o another name."
            )


def checksum(file: IO[bytes]) -> str:
    """Enough to tell whether a file has been edited, and too little to tell what it says."""
    file.seek(0)
    crc = 0
    while block := file.read(1 << 20):
        crc = zlib.crc32(block, crc)
    return f"{crc:08x}"


def _is_model(path: Path) -> bool:
    """Whether the file is a model, even a damaged one, or else is empty."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        opening = file.read(100)
    return not opening or (len(opening) >= SHORTEST_MODEL and has_signature(opening))


def _was_held_out(path: Path, model: Path) -> bool:
    try:
        written = read_file(model)["about"]["options"].get(HELD_OUT, "").split()
        with path.open("rb") as file:
            return checksum(file) in written
    except (ModelError, OSError):
        return False
