"""The part of a site that is Python: Pyodide, the predictor, and the packages loaded on demand."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from py_model import ForewordError
from py_model.site.listing import Site
from py_model.site.modules import ON_DEMAND, PACKAGE, bytecode_name, package_of, page_files

RUNTIME = Path(__file__).parent / "runtime"
BYTECODE = RUNTIME / "bytecode"
NEURAL_PACKAGES = ("numpy", "py_model.neural")
# In no optional group, so that a file can be learned from offline. It is small.
SAVED_PACKAGES = ("py_model.build",)


class Package(NamedTuple):
    """Python that the start-up leaves out. The worker installs it when an import needs it."""

    name: str
    modules: list[str]
    archive: bytes


def add_python(site: Site) -> None:
    """All but the packages that only the neural model needs."""
    if not (RUNTIME / "licences.txt").is_file():
        raise ForewordError(f"{RUNTIME} has not been prepared. Run `npm run build` once.")
    for file in visible(RUNTIME, "*"):
        site.add(f"runtime/{file.name}", file.read_bytes())
    site.add("runtime/py_model.zip", archive(predictor_files("")))
    for package in packages():
        if package.name not in NEURAL_PACKAGES:
            path = add_package(site, package)
            if package.name not in SAVED_PACKAGES:
                site.groups[path] = [path]


def add_package(site: Site, package: Package) -> str:
    """Returns its path."""
    path = f"runtime/packages/{package.name}.zip"
    site.packages |= dict.fromkeys(package.modules, path)
    site.add(path, package.archive)
    return path


def packages() -> Iterator[Package]:
    for name in ON_DEMAND:
        yield Package(name, [name], archive(predictor_files(name)))
    for path in visible(RUNTIME, "packages/*.zip"):
        with zipfile.ZipFile(path) as members:
            modules = {Path(Path(name).parts[0]).stem for name in members.namelist()}
        yield Package(path.stem, sorted(modules), path.read_bytes())


def predictor_files(on_demand: str) -> dict[str, bytes]:
    """One package on demand, or with "" all the others. Bytecode stands in for its source."""
    files = {}
    for path in page_files():
        name = path.relative_to(PACKAGE.parent)
        if package_of(path) != on_demand:
            continue
        if (bytecode := BYTECODE / bytecode_name(path)).is_file():
            files[name.with_suffix(".pyc").as_posix()] = bytecode.read_bytes()
        else:
            files[name.as_posix()] = path.read_bytes()
    return files


def archive(files: dict[str, bytes]) -> bytes:
    """A zip that is the same every time. It is deflated, because some hosts compress no zip."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as members:
        for name, data in files.items():
            members.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def visible(folder: Path, pattern: str) -> list[Path]:
    """The files that match, but for hidden ones."""
    return sorted(p for p in folder.glob(pattern) if p.is_file() and not p.name.startswith("."))
