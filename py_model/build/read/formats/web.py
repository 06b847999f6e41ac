"""The text that a web page shows: no tags, scripts, menus, blocks of code or hidden parts."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from html.parser import HTMLParser
from typing import NamedTuple

BLOCK = re.compile(
    "address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|figcaption|figure"
    "|footer|form|h[1-6r]|header|li|main|nav|[ou]l|p|pre|section|summary|table|t[dhr]"
)
VOID = re.compile("area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr")
NOT_PROSE = re.compile(
    "button|del|footer|iframe|math|nav|noscript|pre|r[pt]|script|select|style|sup|svg|template"
    "|textarea|title|xml"
)
HIDING_STYLE = re.compile(r"display: *none|mso-list: *ignore", re.IGNORECASE)
HIDING_ROLES = {
    "navigation",
    "pagebreak",
    "noteref",
    "doc-pagebreak",
    "doc-noteref",
    "doc-backlink",
}
GAP = ">"  # stands for a part that the caller left out, and reads as a quoted line

# Whether to leave an element out, given its tag, and its classes and id.
Filter = Callable[[str, set[str]], bool]


class Paragraph(NamedTuple):
    text: str  # with a line break for each <br>
    style: str  # the class of the block that holds it


class _Element(NamedTuple):
    tag: str
    style: str
    shown: bool


def prose(page: str) -> Iterator[str]:
    """A line for each paragraph, heading, list item and table cell."""
    return (paragraph.text + "\n" for paragraph in paragraphs(page))


def paragraphs(page: str, left_out: Filter = lambda tag, names: False) -> list[Paragraph]:
    parser = _Parser(left_out)
    # Older Pythons fail on "<![" and take quadratic time to `close` a page of unfinished tags.
    # So the one is made a comment, and a last tag does the work of the other, as in a browser.
    parser.feed(page.replace("<![", "<! [") + "<br>")
    parser.end_paragraph()
    return parser.paragraphs


class _Parser(HTMLParser):
    def __init__(self, left_out: Filter) -> None:
        super().__init__()
        self.paragraphs: list[Paragraph] = []
        self._left_out = left_out
        self._open = [_Element("", "", shown=True)]
        self._open_tags: Counter[str] = Counter()
        self._pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("p", "li") and self._open[-1].tag == tag:
            self.handle_endtag(tag)
        _, style, shown = self._open[-1]
        attributes = {name: value or "" for name, value in attrs}
        if BLOCK.fullmatch(tag) and shown:
            self.end_paragraph()
            style = attributes.get("class", "")
        if tag == "br" and shown:
            self._pieces.append("\n")
        if VOID.fullmatch(tag):
            return
        names = {*attributes.get("class", "").split(), attributes.get("id", "")}
        if shown and self._left_out(tag, names):
            self.end_paragraph()
            self.paragraphs.append(Paragraph(GAP, ""))
            shown = False
        self._open.append(_Element(tag, style, shown and not _is_hidden(tag, attributes)))
        self._open_tags[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        if not self._open_tags[tag]:
            return
        if BLOCK.fullmatch(tag) and self._open[-1].shown:
            self.end_paragraph()
        closed = None
        while closed != tag:  # and all that was left open within it
            closed = self._open.pop().tag
            self._open_tags[closed] -= 1

    def handle_data(self, data: str) -> None:
        if self._open[-1].shown:
            self._pieces.append(data.replace("\n", " "))

    def end_paragraph(self) -> None:
        lines = (" ".join(line.split()) for line in "".join(self._pieces).split("\n"))
        if text := "\n".join(filter(None, lines)):
            self.paragraphs.append(Paragraph(text, self._open[-1].style))
        self._pieces.clear()


def _is_hidden(tag: str, attributes: dict[str, str]) -> bool:
    return bool(
        NOT_PROSE.fullmatch(tag)
        or "hidden" in attributes
        or HIDING_STYLE.search(attributes.get("style", ""))
        or attributes.get("role", attributes.get("epub:type")) in HIDING_ROLES
    )
