"""One file's text, from its bytes to blocks of lines."""

import csv
import io
import lzma
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import IO
from xml.etree.ElementTree import ParseError

from py_model.build.read.blocks import in_blocks, without_quoted
from py_model.build.read.decoding import declared_in, encoding_of
from py_model.build.read.formats import (
    epub,
    mail,
    markdown,
    office,
    pdf,
    records,
    subtitles,
    telegram,
    web,
    whatsapp,
    word_lists,
)
from py_model.build.read.kinds import OPENING, Kind, decompressed, kind_of
from py_model.build.read.limits import lines_of, whole
from py_model.build.read.wrapping import unwrapped
from py_model.build.read.writers import Passage, answers_to
from py_model.errors import BuildError

UNREADABLE = (
    OSError,
    EOFError,
    lzma.LZMAError,
    zlib.error,
    zipfile.BadZipFile,
    csv.Error,
    ParseError,
)
DOCUMENT_READERS = {
    Kind.DOCX: office.word_paragraphs,
    Kind.ODT: office.open_document_paragraphs,
    Kind.EPUB: epub.paragraphs,
    Kind.PDF: pdf.paragraphs,
}


@dataclass(frozen=True)
class ReadOptions:
    """How to read files. Each attribute is the command-line flag of the same name."""

    encoding: str | None = None
    field: str | None = None
    members: str | None = None
    wrapped: bool | None = None
    writers: tuple[str, ...] = ()  # whose messages to read; everyone's if there are none


@dataclass
class Findings:
    """What the latest reading of a source showed."""

    kind: Kind = Kind.TEXT
    writers: Counter[str] = field(default_factory=Counter)  # messages by each, chosen or not
    quoted: int = 0  # lines left out


@dataclass(frozen=True)
class Source:
    """A file, a member of an archive, or standard input."""

    name: str  # does not say where the file lies
    location: str  # as the user would write it, for messages
    size: int  # bytes on disk; 0 if unknown
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    options: ReadOptions
    findings: Findings = field(default_factory=Findings, init=False, compare=False)

    def blocks(self) -> Iterator[str]:
        """The chosen writers' text, in blocks of some millions of characters of whole lines.

        A line is a paragraph or a message, and may be empty. A very long one may be broken.
        """
        self.findings.quoted = 0
        texts = (each.text for each in self.passages() if self._is_chosen(each.writer))
        for block, quoted in map(without_quoted, in_blocks(texts)):
            self.findings.quoted += quoted
            if block:
                yield block

    def passages(self) -> Iterator[Passage]:
        """All that is written in the file, by anyone."""
        self.findings.writers.clear()
        with self._errors_named(), self.open() as stream:
            buffered = io.BufferedReader(decompressed(stream, self.location), OPENING)
            opening = buffered.peek()
            self.findings.kind = kind_of(self.location, opening, self.options.field)
            for passage in _read(self.findings.kind, buffered, opening, self.options):
                if passage.writer is not None:
                    self.findings.writers[passage.writer] += 1
                yield passage

    def _is_chosen(self, writer: str | None) -> bool:
        chosen = self.options.writers
        return writer is None or not chosen or any(answers_to(writer, each) for each in chosen)

    @contextmanager
    def _errors_named(self) -> Iterator[None]:
        try:
            yield
        except BuildError as error:
            raise refusal(self.location, str(error), code=error.code, **error.details) from error
        except UnicodeError as error:
            raise refusal(
                self.location, _wrong_encoding(self.options), code="file-encoding"
            ) from error
        except UNREADABLE as error:
            if isinstance(error, OSError) and error.errno:
                reason = f"cannot be read: {error.strerror}"
            else:
                reason = f"is damaged, cut off or misnamed ({error}). Get a fresh copy"
            raise refusal(self.location, reason, code="file-damaged") from error


def refusal(name: str, reason: str, *, code: str, **details: str | int) -> BuildError:
    """The error for a file. `reason` completes a sentence that begins with its name."""
    code = code or "file-damaged"
    return BuildError("{name} {reason}.", code=code, name=name, reason=reason, **details)


def _read(kind: Kind, stream: IO[bytes], opening: bytes, options: ReadOptions) -> Iterable[Passage]:
    if kind in DOCUMENT_READERS:
        return map(Passage, DOCUMENT_READERS[kind](whole(stream)))
    if kind is Kind.MAIL:  # each message names its own encoding
        text = io.TextIOWrapper(stream, encoding_of(opening), "surrogateescape")
        return mail.messages(lines_of(text), options.encoding)
    declared = declared_in(opening) if kind is Kind.HTML else None
    text = io.TextIOWrapper(stream, encoding_of(opening, declared or options.encoding))
    if kind is Kind.WHATSAPP:
        return whatsapp.messages(lines_of(text))
    if kind is Kind.TELEGRAM:
        return telegram.messages(whole(text))
    if kind is Kind.GBOARD:
        return word_lists.gboard_entries(lines_of(text))
    return map(Passage, _unsigned(kind, text, options))


def _unsigned(kind: Kind, text: IO[str], options: ReadOptions) -> Iterable[str]:
    """The text of a kind of file that names no writers."""
    match kind:
        case Kind.MARKDOWN:
            return markdown.prose(text, run_on=options.wrapped is not False)
        case Kind.CSV:
            return records.column(lines_of(text), options.field)
        case Kind.JSON:
            return records.json_field(text, options.field)
        case Kind.HTML:
            return web.prose(whole(text))
        case Kind.SUBTITLES:
            return subtitles.speech(lines_of(text))
        case _:
            return unwrapped(text, options.wrapped)


def _wrong_encoding(options: ReadOptions) -> str:
    if options.encoding:
        return f"is not valid {options.encoding}. Save all files as UTF-8, and leave out --encoding"
    return (
        "is not valid UTF-8 or UTF-16. Save it as UTF-8, or name its encoding: "
        "--encoding cp1252 suits Western European text from Windows"
    )
