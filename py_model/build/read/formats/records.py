"""The text in one column of a table, or under one key in JSON."""

import csv
import html
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO

from py_model.build.read.limits import HeldLines, lines_of, whole
from py_model.errors import BuildError
from py_model.text.language import well_formed

DELIMITERS = ",;\t|"
NO_DELIMITER = "\x1f"  # for a table of one column, whose commas are text
HEADER_LINES = 20  # spreadsheets put titles and empty rows above the header
LONGEST_CELL = 100_000_000  # characters
FIELDS_LISTED = 30
LINE_TAGS = "br|p|div|li|[ou]l|t[dhr]|table|tbody|thead|pre|blockquote|h[1-6r]|html|body"
INLINE_TAGS = "[abisu]|em|strong|span|font|img|code|su[bp]|small|big|strike|mark|abbr|kbd|tt|cite"
# Only HTML's own tags: "<Enter>" is text.
TAG = re.compile(rf"</?(?:({LINE_TAGS})|{INLINE_TAGS})(?: +[\w-]+=[^<>]*| */)?>", re.IGNORECASE)
ENTITY = re.compile(r"&#?\w{1,32};")


def column(lines: Iterator[str], field: str | None) -> Iterator[str]:
    """Each cell, ending in a line break. Without `field`, an error lists the choices."""
    head = list(islice(lines, HEADER_LINES))
    if "".join(head).strip():
        yield from map(_without_html, _cells(head, lines, field))


def json_field(text: IO[str], field: str | None) -> Iterator[str]:
    """Each string under `field`, ending in a line break. A plain list of strings needs no field."""
    fields: dict[str, None] = {}  # an ordered set
    found = False
    for number, strings in enumerate(_json_records(text)):
        for name, value in strings:
            if name in (field, ""):
                found = True
                value = well_formed(value)
                yield _without_html(value.replace("\r\n", "\n").replace("\r", "\n") + "\n")
            elif len(fields) < FIELDS_LISTED:
                fields[name] = None
        if field is None and not found and number >= HEADER_LINES:
            break
    if not found:
        raise _no_such_field(field, fields)


def _without_html(value: str) -> str:
    """Exports of posts and tickets often keep their tags and entities."""
    value = TAG.sub(lambda tag: "\n" if tag[1] else "", value)
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), value)


def _no_such_field(field: str | None, fields: Iterable[str]) -> BuildError:
    listing = ", ".join(name[:40] for name in islice(fields, FIELDS_LISTED))
    return BuildError(
        "{problem}. Choose --field from: " + ("{fields}" if listing else "(it has no text fields)"),
        code="file-field",
        problem="needs --field" if field is None else f"has no text in a field named '{field}'",
        fields=listing,
    )


def _json_records(text: IO[str]) -> Iterator[list[tuple[str, str]]]:
    """The strings of each line, or of the whole file if its first line is not a whole record."""
    lines = ((number, line) for number, line in enumerate(lines_of(text), 1) if line.strip())
    number, first = next(lines, (1, "[]"))
    try:
        strings = _json_strings(first, number)
    except BuildError:
        strings = _json_strings(first + whole(text), number)
    yield strings
    yield from (_json_strings(line.rstrip(), number) for number, line in lines)


def _json_strings(record: str, number: int) -> list[tuple[str, str]]:
    try:
        return list(_strings(json.loads(record), ""))
    except (ValueError, RecursionError) as error:
        number += getattr(error, "lineno", 1) - 1
        raise BuildError(
            f"is not valid JSON at line {number}. It should hold one list, or one record a line"
        ) from error


def _strings(value: object, path: str) -> Iterator[tuple[str, str]]:
    """Every string with its dotted path: {"a": [{"b": "hi"}]} gives ("a.b", "hi")."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _strings(item, f"{path}.{key}" if path else key)


def _cells(head: list[str], rest: Iterator[str], field: str | None) -> Iterator[str]:
    csv.field_size_limit(LONGEST_CELL)
    above, delimiter, names = _header(head, field)
    place = _column(names, field)
    if place is None:
        raise _no_such_field(field, filter(None, names))
    lines = _Counted(chain(head[above + 1 :], rest), above + 1)
    rows: Iterable[list[str]]
    if len(names) == 1 or delimiter == "\t":
        rows = _loose_rows(lines, delimiter if len(names) > 1 else NO_DELIMITER, len(names))
    else:
        rows = csv.reader(lines, delimiter=delimiter, strict=True)
    try:
        for row in rows:
            if any(cell.strip() for cell in row[len(names) :]):
                raise csv.Error("more cells than the header has")
            if place < len(row):
                yield row[place] + "\n"
    except csv.Error as error:
        raise BuildError(
            f"is not valid CSV at line {lines.count} ({error}). Put double quotes "
            "around a cell that holds a separator or a quote, and double each quote inside it"
        ) from error


class _Counted:
    """Lines that know how many of them have been taken."""

    def __init__(self, lines: Iterable[str], count: int) -> None:
        self._lines, self.count = lines, count

    def __iter__(self) -> Iterator[str]:
        for line in self._lines:
            self.count += 1
            yield line


def _loose_rows(lines: Iterable[str], delimiter: str, width: int) -> Iterator[list[str]]:
    """The rows of a table in which a quote may be a spreadsheet's, or may just be text.

    An open quote carries a row on to the next line only while the row has room for more cells.
    """
    held = HeldLines()
    quotes = delimiters = 0
    for line in lines:
        if held and delimiters + line.count(delimiter) >= width:
            yield from _quoted_or_literal(held, delimiter, width)
            held, quotes, delimiters = HeldLines(), 0, 0
        held.append(line)
        quotes += line.count('"')
        delimiters += line.count(delimiter)
        if quotes % 2 == 0:
            yield from _quoted_or_literal(held, delimiter, width)
            held, quotes, delimiters = HeldLines(), 0, 0
    yield from _quoted_or_literal(held, delimiter, width)


def _quoted_or_literal(lines: list[str], delimiter: str, width: int) -> list[list[str]]:
    literal = [line.rstrip("\n").split(delimiter) for line in lines]
    try:
        quoted = list(csv.reader(lines, delimiter=delimiter, strict=True))
    except csv.Error:
        return literal
    swallows_a_cell = len(lines) == 1 and len(quoted[0]) < min(width, len(literal[0]))
    return literal if swallows_a_cell else quoted


def _header(head: list[str], field: str | None) -> tuple[int, str, list[str]]:
    """The number of lines above the header, its delimiter and its column names.

    It is the first row that names `field`, or failing that the first with several names.
    """
    candidates = []
    for above, line in enumerate(head):
        splits = {each: next(csv.reader([line], delimiter=each)) for each in DELIMITERS}
        delimiter = max(splits, key=lambda each: len(splits[each]))
        candidates.append((above, delimiter, [name.strip(' "') for name in splits[delimiter]]))
    return max(
        candidates,
        key=lambda row: (_column(row[2], field) is not None, min(sum(map(bool, row[2])), 2)),
    )


def _column(names: list[str], field: str | None) -> int | None:
    """Where `field` is, in its own capitals if possible."""
    if not field:
        return None
    if field in names:
        return names.index(field)
    return next((i for i, name in enumerate(names) if name.casefold() == field.casefold()), None)
