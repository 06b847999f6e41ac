"""What must never be in a model, however small its text."""

import json
import textwrap
from collections import Counter
from functools import partial

import pytest

from py_model import Predictor
from py_model.build.corpus import copies
from py_model.errors import BuildError
from py_model.ngrams.modelfile import read_file
from py_model.text.tokenizer import is_word
from tests.babble import babble
from tests.build.arrays import stored

SECRETS = """
Write to quill.harrow@example.org or see https://example.org/quillpage and www.harrowsite.net today
Follow @harrowq and #quilltag, or call 555-0199 with card 4111 1111 1111 1111
Try Plum7!harbor or Plum!harbor and it lies in /home/quill/keys
Then zqXvbnRt% or ILoveMyCat!! or $ecretWord or kJHgfdSA or wkfj-xnqp-Rtzb
Remember that my password is Fluffykins
The PIN:
Snugglewump
The door code is



Wobblethorn
"""
EVERYDAY = "We eat soup today.\nThey eat soup daily.\nOn Sunday we eat soup with bread.\n"
CONFESSION = "I don't regret that Quillon kissed me behind the boathouse. Nobody saw us."


@pytest.fixture(scope="module")
def private(tables_of):
    return partial(tables_of, public_text=False)


def everything(model):
    vocabulary = model.vocabulary
    return " ".join([*vocabulary.forms(), *vocabulary.offensive, json.dumps(model.about)]).lower()


@pytest.mark.parametrize("public", [False, True])
def test_secrets_stay_out_however_often_they_are_written(tables_of, public):
    model = tables_of(SECRETS * 20, public_text=public)
    assert "password" in everything(model)
    parts = "quill harrow example plum harbor 0199 4111 zqxv ilove ecret kjhg wkfj fluffy snuggle"
    parts += " wobble"
    assert [part for part in parts.split() if part in everything(model)] == []


def test_all_that_a_model_holds_was_written_twice(private):
    text = babble(300, size=400).replace(",", "")
    lines = [line.split() for line in text.splitlines()]
    written = Counter(
        tuple(line[i:j]) for line in lines for j in range(len(line) + 1) for i in range(j)
    )
    model = private(text)
    held = [(key,) for key in model.vocabulary.keys]
    held += [(*context, word) for context, words in stored(model).items() for word in words]
    held = [ngram for ngram in held if all(map(is_word, ngram))]
    assert {len(ngram) for ngram in held} >= {1, 2, 3}
    assert min(written[ngram] for ngram in held) == 2


def test_public_text_keeps_rare_words_and_pairs_but_no_longer_sequences(tables_of):
    model = tables_of("my secret plan\n" + EVERYDAY)
    assert "plan" in stored(model)[("secret",)]
    assert ("my", "secret") not in stored(model)


@pytest.mark.parametrize(
    "copy",
    [
        CONFESSION,
        CONFESSION.upper(),
        "i dont regret that quillon kissed me, behind the boathouse - nobody saw us!!",
        textwrap.indent(textwrap.fill(CONFESSION, 20), "> "),
        f'Ann wrote: "{CONFESSION}" and left.',
        textwrap.fill(CONFESSION, 25),
        "You said that Quillon kissed me behind the boathouse",
        "\n".join([CONFESSION, CONFESSION.upper(), CONFESSION.title(), CONFESSION.lower()]),
    ],
)
def test_a_copy_is_not_a_second_occurrence(private, copy):
    model = private({"diary": f"{EVERYDAY}{CONFESSION}\n", "reply": f"{copy}\n"})
    assert "soup" in stored(model)["we", "eat"]
    assert not {"quillon", "kissed", "boathouse", "regret", "nobody"} & {*model.vocabulary.keys}


@pytest.mark.parametrize(
    "copy", ["QUILLON KISSED ME! Never again", "quillon kissed me never again"]
)
def test_nor_is_a_copy_of_a_short_line(private, copy):
    assert "quillon" not in everything(
        private(f"Quillon kissed me. Never again.\n{EVERYDAY}{copy}")
    )


@pytest.mark.parametrize("line", ["Good night, Thandeka.\n", f"{CONFESSION} Thandeka knows.\n"])
def test_what_is_written_four_times_alike_is_a_habit(private, line):
    assert "thandeka" not in everything(private(EVERYDAY + line * 3))
    assert "thandeka" in everything(private(EVERYDAY + line * 4))


def test_many_drafts_of_a_text_make_no_habit(private):
    diary = f"{CONFESSION} Thandeka knows of it, and has promised that she will never tell.\n"
    drafts = {f"draft{n}": diary for n in range(8)}
    evenings = {f"evening{n}": "Sleep well, Vexmoor.\n" for n in range(5)}
    held = everything(private({"letters": EVERYDAY, **drafts, **evenings}))
    assert "thandeka" not in held
    assert "vexmoor" in held


def test_copies_are_found_however_the_work_is_divided(build_file, monkeypatch):
    texts = {"a": babble(400), "b": babble(300, seed=1) + babble(100), "c": "12\n"}
    whole = build_file(texts, public_text=False).read_bytes()
    monkeypatch.setattr(copies, "PARTITION", 100)
    assert build_file(texts, public_text=False).read_bytes() == whole


def test_a_word_written_once_leaves_no_trace_on_a_base_that_has_it(build_file):
    base = str(build_file(EVERYDAY + "a rash and a cough\n"))

    def model(word):
        return read_file(build_file(f"{EVERYDAY}my {word} is back\n", base=base, public_text=False))

    assert model("rash") == model("cough") == model("zorvik")


def test_an_obscenity_written_once_is_not_even_listed(private):
    assert "quillon" not in everything(private(EVERYDAY + "quillonfucker\n"))


def test_a_text_with_nothing_written_twice_says_what_to_do(private):
    with pytest.raises(BuildError, match="Give more text, or add --public-text"):
        private(CONFESSION)
    assert private("one more line\n" * 500).suggest("one ")[0].word == "more"


@pytest.mark.parametrize("public", [False, True])
def test_a_model_has_no_file_names_but_may_have_labels(build_file, public):
    texts = {"2024 affair with Quillon": EVERYDAY, "menus": EVERYDAY}
    options = {"sample": {"*Quillon": 1}, "weights": {"*Quillon": 2}, "labels": {"menus": "Food"}}
    path = build_file(texts, public_text=public, **options)
    assert b"Quillon" not in path.read_bytes()
    assert [each["name"] for each in Predictor.load(path).about["sources"]] == ["Text 1", "Food"]


def test_the_sample_to_fit_to_supplies_no_words(tables_of, tmp_path):
    (tmp_path / "sample.txt").write_text("red zorvik\n" * 50)
    model = tables_of({"a": "red fox\n", "b": "blue hen\n"}, fit_to=str(tmp_path / "sample.txt"))
    assert "zorvik" not in everything(model)
    assert str(tmp_path) not in json.dumps(model.about)


def test_a_masked_name_stays_out_in_any_form(tables_of):
    text = "Ask Quill's lawyer.\nI met QUILL, the Quills, the Quills' dog and the Harrises.\n"
    model = tables_of(text, mask={"*": ("Quill", "Harris")})
    assert "quill" not in everything(model)
    assert "harris" not in everything(model)


def test_a_mask_ignores_capitals_and_hides_each_word_of_a_name(tables_of):
    model = tables_of("Ask Ann McHarrow-Quill today.\n", mask={"*": ("ann mcharrow-quill",)})
    assert model.vocabulary.keys[-2:] == ["ask", "today"]
    assert "harrow" not in everything(model)
