"""Writing a site into a folder that may also hold an older site and the user's own files."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from py_model import ForewordError
from py_model.site.listing import LISTING, digest, read_listing

# On Windows a file that is moved keeps its old permissions. A copy gets those of its new folder,
# which are the ones that let a server read it.
MOVING_KEEPS_PERMISSIONS = os.name == "nt"


def write_folder(folder: Path, contents: Mapping[str, bytes], source: Path | None = None) -> None:
    """Replace the older site. No file that the user made or edited is overwritten or deleted.

    Nor does the `source` of the site become part of it, for the next site to replace.
    """
    if folder.exists() and not folder.is_dir():
        raise ForewordError(f"{folder} is a file. Name a folder for the site.")
    ours = files_written_before(folder)
    if source and source.resolve() in {(folder / name).resolve() for name in {*contents, *ours}}:
        raise ForewordError(
            f"{source} has the place of one of the site's own files, so the next site would "
            f"overwrite it. Keep your model outside {folder}."
        )
    for name, data in contents.items():
        path = folder / name
        if name not in ours and path.exists() and path.read_bytes() != data:
            raise ForewordError(
                f"{path} would be overwritten, and is not as Foreword wrote it. "
                "Move it away, or choose another folder."
            )

    folder.mkdir(parents=True, exist_ok=True)
    # Nothing is replaced until everything is written, so a full disk leaves the older site whole.
    with staging_folder(folder.resolve()) as staging:
        staged = {name: staging / str(number) for number, name in enumerate(contents)}
        for name, path in staged.items():
            path.write_bytes(contents[name])
        put = shutil.copyfile if MOVING_KEEPS_PERMISSIONS else os.replace
        for name, path in staged.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            put(path, folder / name)
    for name in ours - contents.keys():
        (folder / name).unlink()


@contextmanager
def staging_folder(folder: Path) -> Iterator[Path]:
    """Beside the folder if it can be, so that a run that is killed leaves nothing to upload."""
    name = f".{folder.name}.foreword-unfinished"
    staging = (folder if os.path.ismount(folder) else folder.parent) / name
    try:
        staging.mkdir(exist_ok=True)  # A killed run may have left it.
    except OSError:
        staging = folder / name
        staging.mkdir(exist_ok=True)
    try:
        yield staging
    finally:
        shutil.rmtree(staging)


def files_written_before(folder: Path) -> set[str]:
    """The files of an older site that are still as they were written."""
    if not (folder / LISTING).exists():
        return set()
    ours = {LISTING}
    for name, written in read_listing(folder / LISTING).items():
        path = folder / name
        inside = path.resolve().is_relative_to(folder.resolve())
        if inside and path.is_file() and digest(path.read_bytes()) == written:
            ours.add(name)
    return ours
