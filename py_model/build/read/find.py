"""From the paths that a user names to the sources in them.

A file that was named must be readable, or it is an error. One that merely lies in a folder or an
archive is skipped, with the reason, unless it is of a kind that is read.
"""

import io
import os
import sys
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from py_model.build.read.attachments import attachments
from py_model.build.read.kinds import NOT_TEXT, RECORDS, WITH_WRITERS, Kind, kind_by_name
from py_model.build.read.source import ReadOptions, Source, refusal
from py_model.build.read.writers import answers_to, listing
from py_model.errors import BuildError
from py_model.text.language import well_formed

EXAMPLES = 5  # names listed in a message
PLAINLY_TEXT = (Kind.TEXT, Kind.MARKDOWN, Kind.HTML, Kind.SUBTITLES)

StrPath = str | os.PathLike[str]


class Skipped(NamedTuple):
    name: str
    reason: str  # completes a sentence that begins with the name


class Found(NamedTuple):
    sources: list[Source]
    skipped: list[Skipped]


def find_sources(paths: StrPath | Sequence[StrPath], options: ReadOptions | None = None) -> Found:
    """The sources in files, folders, archives and `-` (standard input), sorted by name.

    There is at least one, and no two share a name.
    """
    paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    options = options or ReadOptions()
    sources: dict[str, Source] = {}
    skipped = []
    for entry in (entry for path in paths for entry in _in_path(os.fspath(path), options)):
        if isinstance(entry, Skipped):
            skipped.append(entry)
        # Reading a file twice would make each of its one-off phrases look repeated.
        elif sources.setdefault(os.path.realpath(entry.location), entry) is not entry:
            skipped.append(Skipped(entry.name, "was given twice, and is read once"))
    skipped.sort()
    if not sources:
        reasons = "".join(f" {name} {reason}." for name, reason in skipped[:EXAMPLES])
        raise BuildError(
            f"There is no text to read in {', '.join(map(str, paths))}.{reasons} "
            "Name a file or folder that holds text."
        )
    found = _named_apart(sorted(sources.values(), key=lambda each: each.name))
    _require_writers(found, options.writers)
    return Found(found, skipped)


def find_in_bytes(name: str, data: bytes, options: ReadOptions) -> Found:
    """The sources in a file that is in memory: itself, or its members. There may be none."""
    kind = kind_by_name(name)
    if kind is Kind.FOREIGN:
        raise refusal(name, NOT_TEXT, code="file-not-text")
    if kind is not Kind.ARCHIVE:
        return Found([Source(name, name, len(data), partial(io.BytesIO, data), options)], [])
    entries = _less_attachments(_in_archive(io.BytesIO(data), name, name, options))
    return Found(
        [entry for entry in entries if isinstance(entry, Source)],
        [entry for entry in entries if isinstance(entry, Skipped)],
    )


def _require_writers(sources: list[Source], chosen: Sequence[str]) -> None:
    """Refuse a misspelt name now, rather than build a model without that writer's messages."""
    missing = list(chosen)
    writers: Counter[str] = Counter()
    if not missing or not all(source.size for source in sources):  # a pipe can be read only once
        return
    for source in sources:
        for _, writer, _ in source.passages():
            if source.findings.kind not in WITH_WRITERS:
                break
            missing = [name for name in missing if not (writer and answers_to(writer, name))]
            if not missing:
                return
        writers += source.findings.writers
    choices = f"Choose from: {listing(writers)}" if writers else "No file is a chat or mail"
    raise BuildError(f"There is no message by --writer '{missing[0]}'. {choices}.")


def _in_path(given: str, options: ReadOptions) -> Iterator[Source | Skipped]:
    path = Path(given)
    if given == "-":
        yield Source("standard input", "standard input", 0, _standard_input, options)
    elif not given or not path.exists():
        raise BuildError(f"{given} does not exist. Check the path.")
    elif path.is_dir():
        yield from _less_attachments(_in_folder(path, path, options))
    elif kind_by_name(path.name) is Kind.ARCHIVE:
        yield from _less_attachments(_in_archive(path, given, path.name, options))
    elif kind_by_name(path.name) is Kind.FOREIGN:
        raise BuildError(f"{given} {NOT_TEXT}.")
    elif path.is_file() and not path.stat().st_size:
        yield Skipped(path.name, "is empty")
    else:
        yield _file(path, path.name, options)


def _less_attachments(found: Iterable[Source | Skipped]) -> list[Source | Skipped]:
    entries = list(found)
    sent = attachments([entry for entry in entries if isinstance(entry, Source)])
    reason = "was sent in a chat. If you wrote it, name it to read it"
    return [Skipped(entry.name, reason) if entry.name in sent else entry for entry in entries]


def _standard_input() -> IO[bytes]:
    return open(sys.stdin.fileno(), "rb", closefd=False)


def _file(path: Path, name: str, options: ReadOptions) -> Source:
    return Source(name, str(path), path.stat().st_size, lambda: path.open("rb"), options)


def _in_folder(folder: Path, root: Path, options: ReadOptions) -> Iterator[Source | Skipped]:
    for path in sorted(folder.iterdir()):
        name = path.relative_to(root).as_posix()
        if _is_hidden(path.name):
            yield Skipped(name, "is hidden")
        elif path.is_dir() and not path.is_symlink():
            yield from _in_folder(path, root, options)
        elif not path.is_file():
            yield Skipped(name, "is a link or a special file. Name it to read it")
        elif kind_by_name(name) is Kind.ARCHIVE:
            yield from _in_archive(path, str(path), name, options)
        else:
            yield _screened(_file(path, name, options))


def _in_archive(
    file: Path | IO[bytes], path: str, name: str, options: ReadOptions
) -> Iterator[Source | Skipped]:
    try:
        archive = zipfile.ZipFile(file)  # stays open for as long as its members' sources do
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        reason = "is not a whole zip archive. Get a fresh copy"
        raise refusal(path, reason, code="file-damaged") from error
    members = [member for member in archive.infolist() if not member.filename.endswith("/")]
    chosen = [member for member in members if _matches(member.filename, options.members)]
    if members and not chosen:
        examples = ", ".join(member.filename for member in members[:EXAMPLES])
        raise BuildError(
            f"{path} has no member that matches --members '{options.members}'. "
            f"Its members include {examples}."
        )
    for member in chosen:
        inner = member.filename.lstrip("/")
        if any(map(_is_hidden, PurePosixPath(inner).parts)):
            yield Skipped(f"{name}/{inner}", "is hidden")
        else:
            opener = partial(_open_member, archive, member)
            size = member.compress_size if member.file_size else 0
            yield _screened(Source(f"{name}/{inner}", f"{path}/{inner}", size, opener, options))


def _matches(member: str, pattern: str | None) -> bool:
    """Whether `pattern` names the member, or a folder it is in, from any level of the archive."""
    return pattern is None or fnmatchcase(f"/{member}/", f"*/{pattern.strip('/')}/*")


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    try:
        return archive.open(member)
    except RuntimeError as error:
        raise BuildError(
            "needs a password or an unusual decompressor. Unpack the archive first",
            code="file-locked",
        ) from error
    except ValueError as error:
        raise zipfile.BadZipFile(error) from error


def _is_hidden(name: str) -> bool:
    """Word keeps a lock file named "~$..." beside each document that is open."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _screened(source: Source) -> Source | Skipped:
    """`source`, or why it is left out, given that nobody asked for it by name."""
    kind = kind_by_name(source.name)
    if not source.size:
        return Skipped(source.name, "is empty")
    if kind is Kind.FOREIGN:
        return Skipped(source.name, NOT_TEXT)
    if kind is Kind.ARCHIVE:
        return Skipped(source.name, "is an archive within an archive. Unpack it first")
    if kind is Kind.UNKNOWN:
        return Skipped(source.name, "is not of a known kind. If it is text, name it to read it")
    if kind not in PLAINLY_TEXT and not (kind in RECORDS and source.options.field):
        # Only reading tells whether it is text, which fields it has, or whether it is locked.
        try:
            next(source.passages(), None)
        except BuildError as error:
            return Skipped(source.name, str(error.details["reason"]))
    return source


def _named_apart(sources: list[Source]) -> list[Source]:
    """Number the sources that share a name, and make each name valid, composed Unicode."""
    seen: Counter[str] = Counter()
    named = []
    for source in sources:
        name = unicodedata.normalize("NFC", well_formed(source.name))
        seen[name] += 1
        named.append(replace(source, name=f"{name} ({seen[name]})" if seen[name] > 1 else name))
    return named
