"""What kind of file something is, by its name and by how it opens."""

import bz2
import gzip
import lzma
import re
from collections.abc import Callable
from enum import Enum
from pathlib import PurePosixPath
from typing import IO, Any

from py_model.build.read.decoding import encoding_of
from py_model.build.read.formats import mail, subtitles, telegram, whatsapp, word_lists
from py_model.errors import BuildError


class Kind(Enum):
    TEXT = "plain text"
    MARKDOWN = "Markdown"
    CSV = "table"
    JSON = "JSON"
    WHATSAPP = "WhatsApp chat"
    TELEGRAM = "Telegram chat"
    MAIL = "mail"
    DOCX = "Word document"
    ODT = "OpenDocument text"
    EPUB = "e-book"
    PDF = "PDF"
    HTML = "web page"
    SUBTITLES = "subtitles"
    GBOARD = "Gboard dictionary"
    ARCHIVE = "archive"
    FOREIGN = "a format that is not read"
    BARE = "a file with no suffix"  # as with standard input
    UNKNOWN = "a file of unknown kind"

    @property
    def label(self) -> str:
        """What a summary calls it."""
        return self.value


SUFFIXES = {
    Kind.TEXT: ".txt .text",
    Kind.MARKDOWN: ".md .markdown",
    Kind.CSV: ".csv .tsv",
    Kind.JSON: ".jsonl .ndjson .json",
    Kind.MAIL: ".eml .mbox .mbx",
    Kind.DOCX: ".docx .docm",
    Kind.ODT: ".odt",
    Kind.EPUB: ".epub",
    Kind.PDF: ".pdf",
    Kind.HTML: ".html .htm .xhtml",
    Kind.SUBTITLES: ".srt .vtt",
    Kind.ARCHIVE: ".zip",
    Kind.FOREIGN: ".doc .rtf .pages .xml .xls .xlsx .ods .pptx .odp .msg .pst",
}
KINDS = {suffix: kind for kind, suffixes in SUFFIXES.items() for suffix in suffixes.split()}
RECORDS = (Kind.CSV, Kind.JSON)
DOCUMENTS = (Kind.DOCX, Kind.ODT, Kind.EPUB, Kind.PDF)  # read as bytes, not as text
WITH_WRITERS = (Kind.WHATSAPP, Kind.TELEGRAM, Kind.MAIL)
DECOMPRESSORS: dict[str, Callable[[IO[bytes]], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}

OPENING = 65_536  # bytes that a file is judged by
NOT_TEXT = "is not of a kind that can be read. Save or export it as .txt, .docx or .csv first"
# How RTF, zip, old Office, gzip, xz, PNG, JPEG, ELF and tar files begin.
SIGNATURES = re.compile(
    rb"\{\\rtf|PK\x03\x04|\xd0\xcf\x11\xe0|\x1f\x8b|\xfd7zXZ|\x89PNG|\xff\xd8\xff|\x7fELF"
    rb"|.{257}ustar[\0 ]",
    re.DOTALL,
)
WEB_PAGE = re.compile(r"(<\?xml[^>]*>\s*)?<(!doctype html|html)\b", re.IGNORECASE)
TOLD_BY_OPENING: dict[Kind, Callable[[str], object]] = {
    Kind.WHATSAPP: whatsapp.is_export,
    Kind.MAIL: mail.is_mail,
    Kind.SUBTITLES: subtitles.is_subtitles,
    Kind.HTML: WEB_PAGE.match,
}


def kind_by_name(name: str) -> Kind:
    """The kind of file beneath any compression: `notes.md.gz` is Markdown."""
    path = PurePosixPath(name.lower())
    suffix = PurePosixPath(path.stem).suffix if path.suffix in DECOMPRESSORS else path.suffix
    return KINDS.get(suffix, Kind.UNKNOWN) if suffix else Kind.BARE


def kind_of(name: str, opening: bytes, field: str | None) -> Kind:
    """What to read a file as. Exports are told by their opening, since their names say little."""
    named = kind_by_name(name)
    if opening.startswith(b"%PDF-"):
        return Kind.PDF
    if named in DOCUMENTS:
        return named
    if SIGNATURES.match(opening):
        raise BuildError(NOT_TEXT, code="file-not-text")
    text = opening.decode(encoding_of(opening), "replace").lstrip()
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    unnamed = named in (Kind.BARE, Kind.UNKNOWN)
    if word_lists.is_gboard(text):
        return Kind.GBOARD
    if (unnamed or named in (Kind.JSON, Kind.HTML)) and telegram.is_export(text, field):
        return Kind.TELEGRAM
    if not unnamed and named is not Kind.TEXT:
        return named
    for kind, recognises in TOLD_BY_OPENING.items():
        if recognises(text):
            return kind
    if unnamed and field is not None:
        return Kind.JSON if text.startswith(("{", "[")) else Kind.CSV
    return Kind.TEXT


def decompressed(stream: IO[bytes], name: str) -> Any:
    """`stream`, decompressed if `name` asks for it."""
    decompress = DECOMPRESSORS.get(PurePosixPath(name.lower()).suffix)
    return decompress(stream) if decompress else stream
