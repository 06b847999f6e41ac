"""The paragraphs of a Word or OpenDocument text, as they read with all changes accepted.

Tables, text boxes and notes are read. Comments, page headers and footers, tables of contents,
formulas and hidden text are not. Both formats are XML, and differ only in the names of things.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import ParseError, XMLParser

from py_model.build.read.formats.packages import Package, locked

CHUNK = 1 << 20  # bytes parsed at a time


@dataclass(frozen=True)
class Dialect:
    """What a format's elements mean, by their names without the namespace."""

    paragraphs: set[str]
    text: str | None  # the one element that holds text, if not all do
    characters: dict[str, str]
    left_out: set[str]


WORD = Dialect(
    paragraphs={"p"},
    text="t",
    characters={"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"},
    # Fallback repeats a text box for older programs, and the last two record earlier formatting.
    left_out={"del", "moveFrom", "oMath", "rt", "tabs", "Fallback", "rPrChange", "pPrChange"},
)
OPEN_DOCUMENT = Dialect(
    paragraphs={"p", "h"},
    text=None,
    characters={"s": " ", "tab": " ", "line-break": "\n"},
    left_out={
        *("tracked-changes", "annotation", "note-citation", "table-of-content", "ruby-text"),
        *("title", "desc", "binary-data", "object", "number", "hidden-text"),
    },
)
WORD_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
WORD_BODY = re.compile(r"word/document\d*\.xml")
CONTENTS_STYLE = re.compile(r"(?:TOC|TM|TDC|Verzeichnis|Sommario|Inhopg|Sumrio)\d|TOCHeading")


def word_paragraphs(data: bytes) -> Iterator[str]:
    package = Package(data)
    body = next(filter(WORD_BODY.fullmatch, package.names), "word/document.xml")
    for name in (body, *(name for name in WORD_NOTES if name in package.names)):
        yield from _paragraphs(package.read(name), _WordText(WORD))


def open_document_paragraphs(data: bytes) -> Iterator[str]:
    package, manifest = Package(data), "META-INF/manifest.xml"
    if manifest in package.names and b"encryption-data" in package.read(manifest):
        raise locked()
    yield from _paragraphs(package.read("content.xml"), _Text(OPEN_DOCUMENT))


class _Text:
    """Gathers paragraphs as the parser goes, so that no tree is held."""

    def __init__(self, dialect: Dialect) -> None:
        self.finished: list[str] = []
        self._dialect = dialect
        self._open: list[list[str]] = []  # a note or a text box lies within another paragraph
        self._left_out = 0  # how deep the parser is in an element that is left out
        self._in_text = dialect.text is None

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name = tag.rpartition("}")[2]
        if self._left_out or name in self._dialect.left_out:
            self._left_out += 1
        elif name in self._dialect.paragraphs:
            self._open.append([])
        elif name == self._dialect.text:
            self._in_text = True
        elif name in self._dialect.characters and self._open:
            self._open[-1].append(self._dialect.characters[name])
        else:
            self._other(name, attributes)

    def end(self, tag: str) -> None:
        name = tag.rpartition("}")[2]
        if self._left_out:
            self._left_out -= 1
        elif name in self._dialect.paragraphs:
            self._finish("".join(self._open.pop()))
        elif name == self._dialect.text:
            self._in_text = False

    def data(self, text: str) -> None:
        if self._in_text and self._open and not self._left_out:
            self._open[-1].append(text.replace("\n", " "))

    def doctype(self, *_: str) -> None:
        """Entities could make a small file unpack without end, and documents define none."""
        raise ParseError("it has a document type definition")

    def _other(self, name: str, attributes: Mapping[str, str]) -> None:
        pass

    def _finish(self, paragraph: str) -> None:
        if paragraph := paragraph.strip():
            self.finished.append(re.sub("  +", " ", paragraph) + "\n")


class _WordText(_Text):
    """Word marks hidden text and tables of contents by their formatting."""

    _is_hidden = _is_contents = False

    def data(self, text: str) -> None:
        if not self._is_hidden:
            super().data(text)

    def _other(self, name: str, attributes: Mapping[str, str]) -> None:
        if name == "r":
            self._is_hidden = False
        elif name == "vanish":
            self._is_hidden = {"0", "false", "off"}.isdisjoint(attributes.values())
        elif name == "pStyle":
            self._is_contents = any(map(CONTENTS_STYLE.fullmatch, attributes.values()))

    def _finish(self, paragraph: str) -> None:
        if not self._is_contents:
            super()._finish(paragraph)
        self._is_contents = False


def _paragraphs(xml: bytes, text: _Text) -> Iterator[str]:
    parser = XMLParser(target=text)
    try:
        for start in range(0, len(xml), CHUNK):
            parser.feed(xml[start : start + CHUNK])
            yield from text.finished
            text.finished.clear()
        parser.close()
    except (LookupError, ValueError) as error:  # it names an encoding that XML cannot be in
        raise ParseError(error) from error
    yield from text.finished
