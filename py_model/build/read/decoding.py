"""Which encoding a file is in."""

import codecs
import json
import re

DECLARATION = re.compile(rb"<(?:meta|\?xml)[^<>]{0,200}(?:charset|encoding)=[\"']?([\w-]+)", re.I)


def encoding_of(opening: bytes, named: str | None = None) -> str:
    """The encoding `named`, unless the file is plainly Unicode: one name serves a whole folder."""
    as_utf8 = codecs.getincrementaldecoder("utf-8")("replace").decode(opening)
    unicode = json.detect_encoding(opening)
    is_unicode = unicode != "utf-8" or not (as_utf8.isascii() or "\ufffd" in as_utf8)
    return named if named and not is_unicode else unicode


def declared_in(page: bytes) -> str | None:
    """The encoding that a web page says it is in."""
    declaration = DECLARATION.search(page)
    name = codec_for(declaration[1].decode()) if declaration else None
    return None if name and name.startswith("utf") else name


def codec_for(label: str) -> str | None:
    """The codec for a charset in mail or on the web, where Latin-1 means Windows' superset."""
    try:
        "a".encode(label)
    except (LookupError, ValueError):
        return None
    name = codecs.lookup(label).name
    return {"iso8859-1": "cp1252", "ascii": "cp1252", "gb2312": "gb18030"}.get(name, name)
