"""However a text is saved, `build` makes the same tables of it, or leaves the old model alone."""

import gzip
import textwrap
from pathlib import Path

import pytest

from py_model import Predictor
from py_model.build.read import find_sources
from py_model.cli import reading

PARAGRAPHS = [
    "Élise keeps bees behind the café. She sells the honey on market days, and she sells the wax "
    "to a man who makes candles. Nobody has ever seen her stung, although she wears no veil.",
    "Élise keeps hens as well. She sells the eggs on market days, when there are any, and the "
    "rest of the week she wonders where in the hedge they have been laying all the others.",
]
TEXT = "\n\n".join(PARAGRAPHS)
FORMS = {
    "bom.txt": TEXT.encode("utf-8-sig"),
    "utf16.txt": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "padded.txt": TEXT.replace("\n\n", "\x1a\n\0").encode(),
    "wrapped.txt": "\n\n".join(textwrap.fill(each, 72) for each in PARAGRAPHS).encode(),
    "note.md.gz": gzip.compress(TEXT.replace("honey", "[**honey**](honey.html)").encode()),
    "table.csv": "".join(f'1,"{each}"\n' for each in ["text", *PARAGRAPHS]).encode(),
}


@pytest.fixture
def scores(foreword):
    def scores(name, content):
        Path(name).write_bytes(content)
        assert (
            foreword("build", name, "-o", "model.msgpack", "--public-text", "--field", "text").code
            == 0
        )
        return Predictor.load("model.msgpack").score_sentence(TEXT)

    return scores


@pytest.mark.parametrize("name", FORMS)
def test_the_same_tables(scores, name):
    expected = scores("plain.txt", TEXT.encode())
    assert all(each.known for each in expected)
    assert scores(name, FORMS[name]) == expected


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("empty.txt", b""),
        ("old.txt", TEXT.encode("cp1252")),
        ("letter.pdf", b"%PDF-1.7"),
        ("letter.docx", b"PK\x03\x04"),
        ("cut.txt.gz", gzip.compress(TEXT.encode())[:-20]),
        ("missing.txt", None),
    ],
    ids=["empty", "Windows-1252", "PDF", "Word", "cut off", "missing"],
)
def test_an_unreadable_file_is_named_and_the_old_model_stays(foreword, build, name, content):
    model = Path(build())
    before = model.read_bytes()
    if content is not None:
        Path(name).write_bytes(content)
    code, _, err = foreword("build", name, "-o", model)
    assert code == 1
    assert name in err.splitlines()[-1]
    assert model.read_bytes() == before


def test_a_mask_that_hides_nothing_is_reported(foreword, chores):
    code, _, err = foreword(
        "build", chores, "-o", "model.msgpack", "--public-text", "--mask", "cat,gardne", "-q"
    )
    assert code == 0
    assert "found no gardne in" in err


def test_a_base_in_another_language_is_reported(foreword, build, chores):
    Path("brief.txt").write_text("Ich habe den Brief noch nicht gelesen, aber er ist schon da.")
    arguments = [
        "-o",
        "model.msgpack",
        "--public-text",
        "--base",
        build("--language", "en-GB"),
        "-q",
    ]
    assert 'seems to be in "de"' in foreword("build", "brief.txt", *arguments).err
    assert foreword("build", chores, *arguments).err == ""


@pytest.fixture
def chat(foreword):
    said = [("Ann Lee", each) for each in PARAGRAPHS] + [("Bo", "Quinces ripen. Quinces fall.")]
    Path("chat.txt").write_text("".join(f"1/2/24, 9:15 - {w}: {t}\n" for w, t in said), "utf-8")
    return "chat.txt"


@pytest.mark.parametrize("flags", [[], ["--writer", "ann lee"]])
def test_one_writer_of_a_chat_can_be_chosen(foreword, chat, flags):
    assert foreword("build", chat, "-o", "model.msgpack", "--public-text", *flags).code == 0
    assert Predictor.load("model.msgpack").score_sentence("Quinces")[0].known == (not flags)


def test_the_report_lists_the_writers_and_how_to_choose(chat):
    (source,) = find_sources(chat).sources
    list(source.blocks())
    writers, advice = reading.report([source])
    assert source.findings.kind.label == "WhatsApp chat"
    assert writers.endswith("Ann Lee (2), Bo (1).")
    assert '--writer "Ann Lee"' in advice
