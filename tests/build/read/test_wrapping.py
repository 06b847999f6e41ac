"""Books are rejoined, and messages are kept apart."""

import textwrap

import pytest

PARAGRAPHS = [
    "The ferry left before the fog had lifted, and nobody on the quay waved. Marta counted the "
    "gulls on the rail until the harbour was gone. She had promised her mother-in-law a letter "
    "from every port, and already she regretted it.",
    "“Is it far?” asked the boy.",
    "It was very far. The captain said so twice, once to the boy and once to himself, and then he "
    "went below to look at the charts, which were older than the ship and a good deal more "
    "hopeful about the weather.",
    "By evening the wind had turned. They ate bread and cold fish in the lee of the wheelhouse "
    "while the cook told a story about a lighthouse that had no end and, as far as anyone could "
    "tell, no lighthouse.",
]


def book(width=72, between="\n\n", **layout):
    return between.join(textwrap.fill(paragraph, width, **layout) for paragraph in PARAGRAPHS)


@pytest.mark.parametrize("width", [40, 60, 72, 80, 100])
def test_a_wrapped_book_gets_its_paragraphs_back(write, read, width):
    assert read(write("book.txt", book(width))) == PARAGRAPHS


def test_paragraphs_marked_by_indentation_alone(write, read):
    assert read(write("book.txt", book(between="\n", initial_indent="    "))) == PARAGRAPHS


def test_a_compound_broken_at_its_hyphen_is_whole_again(write, read):
    text = book().replace("mother-in-law", "mother-\nin-law")
    assert read(write("book.txt", text)) == PARAGRAPHS


@pytest.mark.parametrize(
    "messages",
    [
        [
            "hi",
            "are you coming tonight",
            "yes. maybe late",
            "ok",
            "bring the big ladder if you can",
        ],
        [f"Room {n} is ready. Please collect the key from the front desk." for n in range(50)],
        [f"Room {n} is ready. Please collect the key from the front desk" for n in range(50)],
        [f"parcel {n} is waiting for you behind the counter in the shop" for n in range(50)],
        ["on my way. see you at the station in about twenty minutes"] * 500,
        PARAGRAPHS,
    ],
    ids=["chat", "even lengths", "no full stops", "no punctuation", "one line", "paragraphs"],
)
def test_messages_are_not_glued_together(write, read, messages):
    assert read(write("messages.txt", "\n".join(messages))) == messages


def test_the_user_can_overrule_the_judgement(write, read):
    path = write("book.txt", book())
    assert read(path, wrapped=False) == [line for line in book().split("\n") if line]
    path = write("short.txt", "a sentence that\nruns on.\n\nAnother.")
    assert read(path, wrapped=True) == ["a sentence that runs on.", "Another."]


def test_a_long_book_is_rejoined_to_its_end(write, read):
    assert read(write("book.txt", "\n\n".join([book()] * 500))) == PARAGRAPHS * 500


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("passen-\ngers", "passengers"),
        ("passen\xad\ngers", "passengers"),
        ("light-\nhouse", "lighthouse"),
        ("ill-\nness", "illness"),
        ("well-\nknown", "well-known"),
        ("cold-\nfish", "cold-fish"),
        ("anti-\nRoman", "anti-Roman"),
        ("Ein-\nund", "Ein- und"),
    ],
)
def test_a_word_broken_at_the_margin_is_mended(write, read, broken, whole):
    text = book().replace("gulls", broken)
    assert read(write("book.txt", text))[0] == PARAGRAPHS[0].replace("gulls", whole)


def test_a_broken_word_is_mended_in_a_text_too_short_to_judge(write, read):
    assert read(write("a.txt", "The passen-\ngers left.\nWe too")) == [
        "The passengers left.",
        "We too",
    ]


def test_a_text_that_breaks_only_compounds_keeps_their_hyphens(write, read):
    compounds = {"gulls": "sea-birds", "fish": "half-loaves", "charts": "well-worn"}
    text = book()
    for word, compound in compounds.items():
        text = text.replace(word, compound.replace("-", "-\n"))
    words = " ".join(read(write("book.txt", text))).split()
    assert {*compounds.values()} <= {word.strip(",") for word in words}
