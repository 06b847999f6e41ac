"""Slow work that does not depend on Foreword's code, kept between runs outside the project."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "foreword-benchmarks"


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """The file or folder `name`, which `make` writes the first time. Only a whole one is kept."""
    path = CACHE / name
    if not path.exists():
        print(f"Making {path}, once", file=sys.stderr)
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            make(Path(scratch, name))
            Path(scratch, name).rename(path)
    return path


def digest(path: Path) -> str:
    """A short name for a file's contents."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]
