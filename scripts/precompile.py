"""Runs inside Pyodide at build time, and compiles what the page would compile at every start.

It rehearses the page's start-up, then replaces each module that this imported with its bytecode.
Packages that it never touched go into a second zip, because the start-up reads the index of the
first one three times. The wheels that are loaded on demand are rehearsed and packed in turn.
"""

import importlib
import py_compile
import runpy
import shutil
import sys
import zipfile
from collections.abc import Iterable, Set
from pathlib import Path
from tempfile import mkdtemp

STOCK_LIBRARY = Path(f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip")
START_UP = [f"py_model.bridge.{name}" for name in ("field", "models", "words")]
LATER = ["py_model.bridge.files"]
# The start-up imports these if it finds them, and does not use them.
OPTIONAL = {"bz2", "compression", "lzma", "ssl"}
# The library's tools for developers, and its servers and their clients. A page needs none of them.
NEVER_NEEDED = (
    *("_pyio", "_pyrepl", "bdb", "doctest", "modulefinder", "optparse", "pdb", "pickletools"),
    *("pydoc", "trace", "unittest", "ftplib", "http", "imaplib", "multiprocessing", "poplib"),
    *("smtplib", "socketserver", "wsgiref", "xmlrpc"),
)
# What a wheel holds for its developers, and the parts of NumPy that it imports only if asked.
UNUSED = (
    *("*.dist-info", "**/tests", "**/*.pyi", "**/*_tests.*.so"),
    *(f"numpy/{part}" for part in ("_core/include", "_core/lib", "f2py", "random", "testing")),
)


async def precompile(wheel_folder: str, runtime_folder: str) -> None:
    """Write the standard library, the wheels and py_model's bytecode to the runtime."""
    wheels, runtime = Path(wheel_folder), Path(runtime_folder)
    (micropip,) = wheels.glob("micropip-*.whl")
    (msgpack,) = wheels.glob("msgpack-*.whl")
    shutil.copyfile(msgpack, runtime / msgpack.name)

    library = unpacked(STOCK_LIBRARY, micropip)
    await importlib.import_module("micropip").install(f"emfs:{msgpack}", deps=False)
    import_all(START_UP)
    at_start = sys.modules.keys() - OPTIONAL
    pack_wheels({*wheels.glob("*.whl")} - {micropip, msgpack}, runtime / "packages")
    import_all(LATER)

    rest = move_unused(library, at_start)
    unused = {*NEVER_NEEDED} - sys.modules.keys()
    remove(rest, [*unused, *(f"{name}.py" for name in unused)])
    for folder, name in (library, "python_stdlib.zip"), (rest, "python_stdlib_rest.zip"):
        compile_imported(folder)
        pack(folder, runtime / name)
    compile_predictor(runtime / "bytecode")


def unpacked(*archives: Path) -> Path:
    """A new folder that holds the archives' files, from which Python can import."""
    folder = Path(mkdtemp())
    for archive in archives:
        shutil.unpack_archive(archive, folder, "zip")
    sys.path.append(str(folder))
    return folder


def import_all(modules: Iterable[str]) -> None:
    for module in modules:
        importlib.import_module(module)


def pack_wheels(wheels: Set[Path], output: Path) -> None:
    output.mkdir()
    folders = {wheel.name.split("-")[0].lower(): unpacked(wheel) for wheel in sorted(wheels)}
    for folder in folders.values():
        remove(folder, UNUSED)
    for folder in folders.values():
        import_all(path.stem for path in folder.iterdir())
    for name, folder in folders.items():
        compile_imported(folder)
        pack(folder, output / f"{name}.zip")


def remove(folder: Path, patterns: Iterable[str]) -> None:
    for path in [path for pattern in patterns for path in folder.glob(pattern)]:
        shutil.rmtree(path, ignore_errors=True)
        path.unlink(missing_ok=True)


def move_unused(library: Path, imported: Set[str]) -> Path:
    """Move each top-level module, package and codec that was not imported to a new folder."""
    rest = Path(mkdtemp())
    (rest / "encodings").mkdir()
    for path in [*library.iterdir(), *library.glob("encodings/*")]:
        if module_name(path.relative_to(library)) not in imported:
            path.rename(rest / path.relative_to(library))
    return rest


def compile_imported(folder: Path) -> None:
    """Replace the source of each imported module with its bytecode."""
    for source in sorted(folder.rglob("*.py")):
        if module_name(name := source.relative_to(folder)) in sys.modules:
            compile_file(source, source.with_suffix(".pyc"), name)
            source.unlink()


def compile_predictor(output: Path) -> None:
    modules = runpy.run_path("py_model/site/modules.py")
    for source in modules["page_files"]():
        if source.suffix == ".py":
            compile_file(source, output / modules["bytecode_name"](source), source)


def compile_file(source: Path, output: Path, name: Path) -> None:
    """Without its docstrings. A traceback will call it `name`."""
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(
        str(source), str(output), str(name), doraise=True, optimize=2, invalidation_mode=unchecked
    )


def module_name(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def pack(folder: Path, output: Path) -> None:
    """Zip a folder, to the same bytes every time. Some hosts compress no zip, so it is deflated."""
    with zipfile.ZipFile(output, "w") as archive:
        for path in sorted(folder.rglob("*")):
            name = str(path.relative_to(folder))
            if path.is_dir():
                archive.writestr(zipfile.ZipInfo(f"{name}/"), b"")
            else:
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
