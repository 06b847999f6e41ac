"""Which of py_model's files run in the page. Pyodide reads this too, so it imports no other."""

import hashlib
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
NATIVE_ONLY = ("__main__.py", "build", "cli", "evaluation", "site")
NATIVE_FOLDER = "native"  # within a package that the page does load
# The packages that the worker installs when it first needs them, and what each holds.
ON_DEMAND = {"py_model.neural": ("neural",), "py_model.build": ("build/__init__.py", "build/read")}


def page_files() -> list[Path]:
    """Modules and their data. The shipped models are not among them: a site lists each apart."""
    return sorted(path for path in PACKAGE.rglob("*") if path.is_file() and runs_in_page(path))


def bytecode_name(source: Path) -> str:
    """Changes with the source, so that an edited module is never run stale."""
    place = source.relative_to(PACKAGE).as_posix().encode()
    return f"{hashlib.sha256(place + source.read_bytes()).hexdigest()[:32]}.pyc"


def runs_in_page(path: Path) -> bool:
    top, *rest = parts = path.relative_to(PACKAGE).parts
    hidden = any(part.startswith(".") or part == "__pycache__" for part in parts)
    native = (top in NATIVE_ONLY and not package_of(path)) or NATIVE_FOLDER in rest
    return not (hidden or native or (top == "models" and len(rest) > 1))


def package_of(path: Path) -> str:
    """The package on demand that holds a file, or "" if there is none."""
    for name, places in ON_DEMAND.items():
        if any(path.is_relative_to(PACKAGE / place) for place in places):
            return name
    return ""
