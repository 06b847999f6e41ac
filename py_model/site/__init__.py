"""The static site: what it holds (`contents`), writing it (`folder`), serving it (`server`)."""

from collections.abc import Sequence
from pathlib import Path

from py_model.site.contents import site_contents
from py_model.site.folder import write_folder


def write_site(
    folder: Path,
    model: Path | None = None,
    languages: Sequence[str] = (),
    neural: bool | str | Path = False,
) -> int:
    """Write a complete site around a model, or else shipped languages. Returns its size."""
    contents = site_contents(model, languages, neural)
    write_folder(folder, contents, model)
    return sum(map(len, contents.values()))
