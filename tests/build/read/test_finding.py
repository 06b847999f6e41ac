"""Folders, archives and standard input."""

import sys
import zipfile

import pytest

from py_model.build.read import ReadOptions, find_sources
from py_model.errors import BuildError


def find(*paths, **options):
    return find_sources([str(path) for path in paths], ReadOptions(**options))


def names(found):
    return [source.name for source in found.sources]


@pytest.fixture
def archive(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("final/", "")
        archive.writestr("final/en_US/en_US.news.txt", "Good news")
        archive.writestr("final/en_US/en_US.blogs.txt", "Dear reader")
        archive.writestr("final/de_DE/de_DE.news.txt", "Gute Nachricht")
        archive.writestr("__MACOSX/final/en_US/._en_US.news.txt", b"\0\5\26\7")
    return tmp_path / "all.zip"


def test_a_folder_gives_its_text_and_says_what_it_skipped(write, tmp_path):
    for name in ["z.txt", "2024/May.MD", "diary", ".git/config", "run.py", "cv.docx"]:
        write(name, "Some words")
    write("empty.txt", "")
    write("program", b"\x7fELF\xff")
    write("table.csv", "id,body\n1,Hi\n")
    (tmp_path / "loop").symlink_to(tmp_path)
    found = find(tmp_path)
    reasons = dict(found.skipped)
    assert names(found) == ["2024/May.MD", "diary", "z.txt"]
    assert {*reasons} == {".git", "run.py", "cv.docx", "empty.txt", "program", "table.csv", "loop"}
    assert reasons["table.csv"] == "needs --field. Choose --field from: id, body"


def test_a_named_file_is_read_whatever_its_suffix(write, read):
    assert read(write("chat.log", "Hello")) == ["Hello"]


def test_names_do_not_reveal_where_files_lie_and_never_clash(write):
    found = find(write("ann/notes.txt", "One"), write("bob/notes.txt", "Two"))
    assert names(found) == ["notes.txt", "notes.txt (2)"]


def test_a_file_given_twice_is_read_once(write, tmp_path):
    found = find(write("a.txt", "A private phrase"), tmp_path)
    assert names(found) == ["a.txt"]
    assert "twice" in found.skipped[0].reason


@pytest.mark.parametrize("pattern", ["final/en_US/*", "final/en_US/", "en_US", "en_US.*.txt"])
def test_members_are_chosen_by_pattern(archive, read, pattern):
    assert read(archive, members=pattern) == ["Dear reader", "Good news"]


def test_without_a_pattern_every_member_is_read(archive):
    assert names(find(archive)) == [
        "all.zip/final/de_DE/de_DE.news.txt",
        "all.zip/final/en_US/en_US.blogs.txt",
        "all.zip/final/en_US/en_US.news.txt",
    ]


def test_a_pattern_that_matches_nothing_shows_what_there_is(archive):
    with pytest.raises(BuildError, match=r"all\.zip has no member .*final/de_DE/de_DE\.news\.txt"):
        find(archive, members="fr_FR/*")


def test_a_cut_off_archive(archive):
    archive.write_bytes(archive.read_bytes()[:100])
    with pytest.raises(BuildError, match=r"all\.zip is not a whole zip archive"):
        find(archive)


def test_a_missing_path(tmp_path):
    with pytest.raises(BuildError, match=r"nowhere\.txt does not exist"):
        find(tmp_path / "nowhere.txt")


def test_nothing_to_read_says_why(write):
    with pytest.raises(BuildError, match=r"no text to read .* a\.txt is empty"):
        find(write("a.txt", ""))


@pytest.mark.parametrize(
    ("content", "field"), [("Hi\n", None), ("n,say\n1,Hi\n", "say"), ('{"say": "Hi"}', "say")]
)
def test_standard_input(write, read, monkeypatch, content, field):
    with write("piped", content).open() as piped:
        monkeypatch.setattr(sys, "stdin", piped)
        assert read("-", field=field) == ["Hi"]


def test_a_decomposed_name_is_composed(write):
    assert names(find(write("cafe\u0301.txt", "One"))) == ["caf\xe9.txt"]
