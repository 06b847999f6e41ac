"""Gathers the licences of all the software that a site carries: notices.py WHEELS OUTPUT.

Pyodide's package has no licence files. Those of what is compiled into it are kept in licences/,
as their authors publish them: renew them when Pyodide moves to another version of Python.
"""

import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

NPM_PACKAGES = (
    "@floating-ui/dom",
    "@fontsource/atkinson-hyperlegible-next",
    "@huggingface/tokenizers",
    "comlink",
    "idb",
)
PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0, whose text is given for micropip below.
Its source is at https://github.com/pyodide/pyodide, and micropip's is at
https://github.com/pyodide/micropip.

It is Python, compiled by Emscripten with the libraries whose notices follow. It also holds SQLite,
which is in the public domain, and LLVM's runtime libraries, which are under the Apache License 2.0
with LLVM Exceptions (https://llvm.org/LICENSE.txt).

Foreword changes none of this, nor the wheels, except to compile some modules and leave out others.
"""


def notices(wheels: Path) -> Iterator[tuple[str, str]]:
    """Each component's name and licence."""
    yield "Foreword", Path("LICENSE").read_text("utf-8")
    yield "Pyodide", PYODIDE
    for path in sorted(Path(__file__).with_name("licences").glob("*.txt")):
        yield path.stem, path.read_text("utf-8")
    for path in sorted(Path("py_model/typos").rglob("*-licence.txt")):
        yield path.stem.removesuffix("-licence"), path.read_text("utf-8")
    for package in NPM_PACKAGES:
        yield package, Path("node_modules", package, "LICENSE").read_text("utf-8")
    for wheel in sorted(wheels.glob("*.whl")):
        with zipfile.ZipFile(wheel) as archive:
            for name in archive.namelist():
                if Path(name).name.startswith(("LICENSE", "COPYING")):
                    yield name, archive.read(name).decode()


if __name__ == "__main__":
    sections = (
        f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n"
        for name, text in notices(Path(sys.argv[1]))
    )
    Path(sys.argv[2]).write_bytes("\n\n".join(sections).encode())
