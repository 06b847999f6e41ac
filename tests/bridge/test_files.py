"""What the page is told of a file that the user chose."""

import pytest

from py_model.bridge import files
from py_model.errors import BuildError
from tests.build.read.samples import every_format, zipped

LINES = ["Élise’s café is open today.", "Come in and sit down!"]
GBOARD = "# Gboard Dictionary version:1\nomw\ton my way\ten-GB\n\tQuillon\t\n"


def chosen(name, data, **options):
    data = data.encode() if isinstance(data, str) else data
    return files.read(None, data, name, options)["files"]


@pytest.mark.parametrize("name", sorted(every_format(LINES).keys() - {"dictionary.txt"}))
def test_every_format_gives_the_same_text(name):
    (file,) = chosen(name, every_format(LINES)[name], field="text")
    (text,) = file["texts"]
    assert text["text"].splitlines() == LINES
    assert bool(text["writer"]) == (file["kind"] in ("whatsapp", "telegram", "mail"))


def test_the_writer_of_most_messages_comes_first():
    chat = "".join(f"1/2/24, 9:15 - {each}\n" for each in ["Bo: hi", "Ann: hello", "Ann: well?"])
    assert chosen("chat.txt", chat)[0]["texts"] == [
        {"writer": "Ann", "messages": 2, "text": "hello\nwell?\n"},
        {"writer": "Bo", "messages": 1, "text": "hi\n"},
    ]


@pytest.mark.parametrize(
    ("name", "data"),
    [("dictionary.txt", GBOARD), ("PersonalDictionary.zip", zipped({"dictionary.txt": GBOARD}))],
    ids=["plain", "zipped"],
)
def test_a_gboard_dictionary_gives_shortcuts_and_words(name, data):
    (file,) = chosen(name, data)
    assert (file["kind"], file["texts"]) == ("gboard", [])
    assert (file["shortcuts"], file["words"]) == ([("omw", "on my way")], ["Quillon"])


@pytest.mark.parametrize(
    "form", ["{}\r\n{}\r\n{}\r\n{}", "{}, {}, {}, {}", "- {}\n- {}\n\n1. {}\n2. {}\n"]
)
def test_a_list_gives_words(form):
    words = ["magma", "lava", "pumice", "ash cloud"]
    (file,) = chosen("CUSTOM.DIC", form.format(*words).encode("utf-16"))
    assert (file["kind"], file["words"], file["texts"]) == ("word-list", words, [])


def test_an_old_encoding_can_be_named():
    (file,) = chosen("old.txt", LINES[0].encode("cp1252"), encoding="cp1252")
    assert file["texts"][0]["text"] == LINES[0] + "\n"


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("{old}.txt", b"caf\xe9 au lait", "file-encoding"),
        ("photo.jpg", b"\xff\xd8\xff", "file-not-text"),
        ("photos.zip", zipped({"a.jpg": "x"}), "file-empty"),
        ("blank.txt", b" \n", "file-empty"),
        ("cut.zip", b"PK", "file-damaged"),
        ("table.csv", b"id,body\n1,Hi", "file-field"),
        ("long.zip", zipped({"a.txt": "a b " * 200, "b.txt": "a b " * 200}), "file-too-large"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_refusal_can_be_translated(monkeypatch, name, data, code):
    monkeypatch.setattr(files, "LONGEST", 1000)
    with pytest.raises(BuildError) as refusal:
        chosen(name, data)
    assert (refusal.value.code, refusal.value.details["name"]) == (code, name)
