"""A file that the user chose in the page, read as the builder would read it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypedDict

from py_model.build.read import Kind, ReadOptions, Source, find_in_bytes
from py_model.build.read.blocks import in_blocks, without_quoted
from py_model.build.read.formats.word_lists import listed_words
from py_model.build.read.limits import LEAST, too_large
from py_model.build.read.source import refusal
from py_model.build.read.writers import Passage

LONGEST = 50_000_000  # characters from one chosen file, all of which the page holds at once


class Text(TypedDict):
    writer: str | None
    messages: int
    text: str


class File(TypedDict):
    name: str
    kind: str
    texts: list[Text]  # one for each writer, most messages first
    words: list[str]
    shortcuts: list[tuple[str, str]]


def read(_: None, data: bytes, name: str, options: dict[str, str] | None = None) -> object:
    """What a file holds, or each file in an archive. `options` may name an encoding or a field."""
    options = options or {}
    found = find_in_bytes(name, data, ReadOptions(options.get("encoding"), options.get("field")))
    files, room = [], LONGEST
    for source in found.sources:
        passages = []
        for passage in source.passages():
            room -= max(len(passage.text), LEAST)
            if room < 0:
                raise refusal(name, str(too_large(LONGEST)), code="file-too-large")
            passages.append(passage)
        file = _file(source, passages)
        if file["texts"] or file["words"] or file["shortcuts"]:
            files.append(file)
    if not files:
        raise refusal(name, "holds no text", code="file-empty")
    return {"files": files, "skipped": [each.name for each in found.skipped]}


def _file(source: Source, passages: list[Passage]) -> File:
    kind = source.findings.kind
    file = File(name=source.name, kind=kind.name.lower(), texts=[], words=[], shortcuts=[])
    if kind is Kind.GBOARD:
        file["words"] = [each.text.strip() for each in passages if not each.shortcut]
        file["shortcuts"] = [(e.shortcut, e.text.strip()) for e in passages if e.shortcut]
        return file
    texts = sorted(_texts(passages), key=lambda each: -each["messages"])
    if kind is Kind.TEXT and texts and (words := listed_words(texts[0]["text"])):
        file["kind"], file["words"] = "word-list", words
    else:
        file["texts"] = texts
    return file


def _texts(passages: list[Passage]) -> Iterator[Text]:
    written = defaultdict(list)
    for passage in passages:
        written[passage.writer].append(passage.text)
    for writer, texts in written.items():
        text = "".join(without_quoted(block)[0] for block in in_blocks(texts))
        if text.strip():
            yield Text(writer=writer, messages=len(texts) if writer else 0, text=text)
