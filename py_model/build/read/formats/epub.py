"""The chapters of an e-book, in reading order."""

import posixpath
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, fromstring

from py_model.build.read.decoding import declared_in, encoding_of
from py_model.build.read.formats import web
from py_model.build.read.formats.packages import Package, locked

ENCRYPTION = "META-INF/encryption.xml"


def paragraphs(data: bytes) -> Iterator[str]:
    package = Package(data)
    chapters = _chapters(package)
    if ENCRYPTION in package.names:  # many open books encrypt only their fonts
        encrypted = _tree(package, ENCRYPTION).iterfind(".//{*}CipherReference")
        if {unquote(each.get("URI", "")) for each in encrypted}.intersection(chapters):
            raise locked()
    for chapter in map(package.read, chapters):
        yield from web.prose(chapter.decode(encoding_of(chapter, declared_in(chapter))))


def _chapters(package: Package) -> list[str]:
    root = _tree(package, "META-INF/container.xml").find(".//{*}rootfile")
    path = "" if root is None else root.get("full-path", "")
    book = _tree(package, path)
    pages = {
        item.get("id"): posixpath.join(posixpath.dirname(path), unquote(item.get("href", "")))
        for item in book.iterfind(".//{*}item")
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "").split()
    }
    order = dict.fromkeys(each.get("idref") for each in book.iterfind(".//{*}itemref"))
    return [posixpath.normpath(pages[each]) for each in order if each in pages]


def _tree(package: Package, name: str) -> Element:
    try:
        return fromstring(package.read(name))
    except (LookupError, ValueError) as error:  # it names an encoding that XML cannot be in
        raise ParseError(error) from error
