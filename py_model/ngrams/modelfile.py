"""The model file: one msgpack map, checked before anything in it is believed.

    format      "foreword"
    version     2
    checksum    CRC-32 of `contents`
    contents    a msgpack map of its own: see `Contents`

The header comes first, so that a file cut off anywhere after it can still say what it was.
"""

import zlib
from pathlib import Path
from typing import Any, TypedDict, cast

import msgpack

from py_model.errors import ModelError
from py_model.ngrams.about import About
from py_model.schema import conforms
from py_model.text.language import LANGUAGE_TAG

FORMAT = "foreword"
VERSION = 2
MAX_MODEL_BYTES = 100_000_000
MAX_ORDER = 5
ROW = 10  # the most continuations that a context can have
MAX_ITEMS = 100_000  # in any one msgpack list or map
SHIPPED_MODEL = Path(__file__).parents[1] / "models" / "en" / "model.msgpack"

_NEW_IN_2 = {"separate_sentences": False, "variants": {}}  # and what a file in version 1 means
_LONGEST_HEADER = 256
_LENGTH_BYTES = {0xC4: 1, 0xC5: 2, 0xC6: 4}  # after each of msgpack's markers for `bin`
_SIGNATURE: bytes = msgpack.packb("format") + msgpack.packb(FORMAT)


class Table(TypedDict):
    """The n-grams of one order. `py_model.ngrams.pages` reads them."""

    directory: bytes
    pages: bytes


class Contents(TypedDict):
    """Every `bytes` here is deflated. `costs` and the next two hold one byte for each token."""

    about: About
    continuations: int  # in a row
    words: bytes  # the folded words, one a line, in order
    forms: bytes  # how those are written that do not follow from `capitals`, one a line
    costs: bytes  # a token's cost when no context matches
    rarities: bytes  # the cost of its plain frequency
    capitals: bytes  # how often it has a capital in mid-sentence
    offensive: bytes  # the folded words that are never offered unasked, one a line
    stop_words: bytes  # the folded words that were left out of the text, one a line
    tables: list[Table]  # order 2 and up
    separate_sentences: bool  # whether each sentence was counted as a line of its own
    variants: dict[str, bytes]  # for a tag such as "en-GB": a word, then its respelling, in lines


def write(contents: Contents, version: int = VERSION) -> bytes:
    """The bytes of a model file. An old model stays in its version, which says how it was built."""
    packed = msgpack.packb({k: v for k, v in contents.items() if version > 1 or k not in _NEW_IN_2})
    return cast(bytes, msgpack.packb(_header(packed, version) | {"contents": packed}))


def _header(packed: bytes | memoryview, version: int) -> dict[str, object]:
    return {"format": FORMAT, "version": version, "checksum": zlib.crc32(packed)}


def read_file(path: Path) -> Contents:
    """What the model file at `path` holds."""
    return read(file_bytes(path), str(path))


def file_bytes(path: Path) -> bytes:
    """The file at `path`, or enough of it to show that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size or MAX_MODEL_BYTES, MAX_MODEL_BYTES) + 1)
    except OSError as error:
        raise ModelError(f"{path} cannot be read: {error.strerror}.") from None


def read(data: bytes, name: str) -> Contents:
    """What the file called `name` holds, or a ModelError that says what is wrong with it."""
    return read_versioned(data, name)[0]


def read_versioned(data: bytes, name: str) -> tuple[Contents, int]:
    """As `read`, with the version of the format in which the file was written."""
    if len(data) > MAX_MODEL_BYTES:
        raise ModelError(
            "{name} is too large: a model is at most {most} MB. Build it with a smaller --size.",
            code="model-too-large",
            name=name,
            most=MAX_MODEL_BYTES // 10**6,
        )
    if not has_signature(data):
        raise ModelError(
            "{name} is not a Foreword model. Make one with `foreword build`.",
            code="model-foreign",
            name=name,
        )
    try:
        packed, version = _unwrap(data, name)
        contents = msgpack.unpackb(packed, max_array_len=MAX_ITEMS, max_map_len=MAX_ITEMS)
        if version == 1:
            contents = _from_version_1(contents, name)
    except (ValueError, TypeError, KeyError, msgpack.UnpackException):
        raise damaged(name) from None
    if not (
        conforms(contents, Contents)
        and 1 <= contents["continuations"] <= ROW
        and len(contents["tables"]) < MAX_ORDER
        and all(map(LANGUAGE_TAG.fullmatch, [contents["about"]["language"], *contents["variants"]]))
    ):
        raise damaged(name)
    return cast(Contents, contents), version


def _from_version_1(contents: dict[str, Any], name: str) -> dict[str, Any]:
    if _NEW_IN_2.keys() & contents:
        raise damaged(name)  # it is the version number that is wrong
    return contents | _NEW_IN_2


def has_signature(data: bytes) -> bool:
    """Whether `data`, as far as it goes, begins as a model file does."""
    return _SIGNATURE.startswith(data[1 : 1 + len(_SIGNATURE)])


def _unwrap(data: bytes, name: str) -> tuple[memoryview, int]:
    """The packed contents, which are too large to copy, and their version, from a sound header."""
    cut_off = ModelError(
        "{name} is cut off. Copy or download it again.", code="model-cut-off", name=name
    )
    header = msgpack.Unpacker(max_array_len=0, max_map_len=16)
    header.feed(data[:_LONGEST_HEADER])
    fields: dict[str, Any] = {}
    try:
        header.read_map_header()
        while (key := header.unpack()) != "contents":
            fields[key] = header.unpack()
            if key == "version" and fields[key] > VERSION:
                raise ModelError(
                    "{name} is from a newer Foreword. Update Foreword, or build the model again.",
                    code="model-too-new",
                    name=name,
                )
        marker = header.tell()
        start = marker + 1 + _LENGTH_BYTES[data[marker]]
    except (msgpack.OutOfData, IndexError):
        raise cut_off from None
    packed, length = memoryview(data)[start:], int.from_bytes(data[marker + 1 : start])
    if len(data) < start + length:
        raise cut_off
    version = fields["version"]
    if len(packed) != length or version < 1 or fields != _header(packed, version):
        raise damaged(name)
    return packed, version


def deflate(data: bytes, level: int = zlib.Z_DEFAULT_COMPRESSION) -> bytes:
    """`data` as a blob."""
    return zlib.compress(data, level, -zlib.MAX_WBITS)


def inflate(blob: bytes, limit: int, name: str) -> bytes:
    """Undo deflation, refusing to produce more than `limit` bytes."""
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        data = inflater.decompress(blob, limit + 1)
    except zlib.error:
        raise damaged(name) from None
    if len(data) > limit or not inflater.eof:
        raise damaged(name)
    return data


def damaged(name: str) -> ModelError:
    """The error for a file that is a model, but not an intact one."""
    return ModelError(
        "{name} is damaged. Copy or download it again, or build it again.",
        code="model-damaged",
        name=name,
    )
