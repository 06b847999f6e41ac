"""Encodings, compression, and files that are not text."""

import bz2
import gzip
import lzma

import pytest

from py_model.build.read import ReadOptions, blocks, find_sources
from py_model.errors import BuildError

LINES = ["Élise’s café is open.", "Come in!"]
TEXT = "\n".join(LINES) + "\n"
COMPRESSORS = {"gz": gzip.compress, "bz2": bz2.compress, "xz": lzma.compress}


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        TEXT.rstrip().encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        b"".join(f"{line}\n".encode("utf-8-sig") for line in LINES),
    ],
    ids=["plain", "no last break", "BOM", "UTF-16", "UTF-16 BE", "CRLF", "CR", "joined files"],
)
def test_every_way_of_saving_gives_the_same_lines(write, read, content):
    assert read(write("a.txt", content)) == LINES


def test_windows_1252_is_refused_until_it_is_named(write, read):
    path = write("old.txt", TEXT.encode("cp1252"))
    with pytest.raises(BuildError, match=r"old\.txt .*--encoding"):
        read(path)
    assert read(path, encoding="cp1252") == LINES


def test_nul_and_ctrl_z_do_not_end_the_file(write, read):
    assert read(write("a.txt", "one\x1atwo\nthree\0four\n")) == ["one two", "three four"]


@pytest.mark.parametrize("suffix", COMPRESSORS)
def test_compressed_files(write, read, suffix):
    assert read(write(f"a.txt.{suffix}", COMPRESSORS[suffix](TEXT.encode("utf-16")))) == LINES


@pytest.mark.parametrize("suffix", COMPRESSORS)
@pytest.mark.parametrize("spoil", [lambda data: data[:-12], lambda data: data[::-1]])
def test_damaged_compressed_files_are_named(write, read, suffix, spoil):
    with pytest.raises(BuildError, match=rf"a\.txt\.{suffix} is damaged"):
        read(write(f"a.txt.{suffix}", spoil(COMPRESSORS[suffix](TEXT.encode()))))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("letter.doc", b"Any words"),
        ("renamed.txt", b"PK\x03\x04"),
        ("renamed.txt", b"{\\rtf1 Hello}"),
    ],
)
def test_other_formats_are_refused_with_the_fix(write, read, name, content):
    with pytest.raises(BuildError, match=rf"{name} is not of a kind .* Save or export it"):
        read(write(name, content))


@pytest.fixture
def blocks_of(monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK", 100)
    monkeypatch.setattr(blocks, "PIECE", 30)
    return lambda path: list(find_sources([str(path)], ReadOptions()).sources[0].blocks())


def test_blocks_end_where_lines_end(write, blocks_of):
    text = "".join(f"This is message {number}.\n" for number in range(200))
    blocks = blocks_of(write("a.txt", text))
    assert "".join(blocks) == text
    assert max(map(len, blocks)) <= 130


def test_a_line_longer_than_a_block_is_broken_between_words(write, blocks_of):
    words = [f"word{number}" for number in range(500)]
    blocks = blocks_of(write("a.txt", " ".join(words)))
    assert "".join(blocks).split() == words
    assert max(map(len, blocks)) <= 130


def test_colours_copied_from_a_terminal_are_dropped(write, read):
    assert read(write("a.txt", "\x1b[1;32mHello\x1b[0m there")) == ["Hello there"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8", "utf-16", "utf-16-le"])
def test_a_named_encoding_spares_the_unicode_files_in_the_folder(write, read, encoding):
    write("old.txt", TEXT.encode("cp1252"))
    assert read(write("new.txt", TEXT.encode(encoding)).parent, encoding="cp1252") == LINES * 2
