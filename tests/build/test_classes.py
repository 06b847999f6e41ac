"""Likely pairs that the text lacks, and words that it lacks."""

import random
import shutil

import pytest

from py_model.build.vocabulary import classes
from py_model.errors import BuildError
from py_model.text.tokenizer import UNKNOWN, is_word
from tests.babble import babble, vocabulary

STEMS = vocabulary(150)


def agreeing(lines):
    """Nouns in -a follow "la" and "una", and those in -o follow "el" and "un"."""
    chance = random.Random(0)
    for _ in range(lines):
        articles, ending = chance.choice([(["la", "una"], "a"), (["el", "un"], "o")])
        yield f"veo {chance.choice(articles)} {chance.choice(STEMS)}{ending} hoy\n"


def total(model, before):
    return sum(model.score(before, w) for w in [UNKNOWN, *filter(is_word, model.vocabulary.keys)])


def test_a_word_is_likely_after_those_that_its_kind_follows(tables_of, monkeypatch):
    monkeypatch.setattr(classes, "CLASSES", 28)
    text = "".join(agreeing(900)) + "veo una mesa hoy\nveo un mesto hoy\n" * 3
    plain, classed = tables_of(text), tables_of(text, classes=True)
    assert plain.score("la ", "mesa") == pytest.approx(plain.score("la ", "mesto"), rel=0.2)
    assert classed.score("la ", "mesa") > 3 * classed.score("la ", "mesto")
    assert classed.score("el ", "mesto") > 3 * classed.score("el ", "mesa")


@pytest.mark.parametrize("text", [babble(2000), "hello\n", "one more line\n" * 9], ids=len)
def test_probabilities_still_sum_to_one(tables_of, text):
    model = tables_of(text, classes=True, doubt=0.5)
    for line in text.splitlines()[:20]:
        assert total(model, line) == pytest.approx(1, abs=0.1)


def test_doubt_moves_probability_from_seen_pairs_to_unseen_ones(tables_of):
    text = "red fox\nblue hen\n" * 3
    sure, doubtful = tables_of(text), tables_of(text, doubt=0.5)
    assert doubtful.score("red ", "fox") < sure.score("red ", "fox")
    assert doubtful.score("red ", "hen") > sure.score("red ", "hen")


def test_filling_adds_the_languages_common_words_and_names(tables_of):
    model = tables_of("we sell zorviks\n" * 50, dictionary=True, fill=True, words=9000)
    assert model.suggest("we sell ")[0].word == "zorviks"
    assert model.suggest("we sell tomorr")[0].word == "tomorrow"
    assert model.suggest("we sell youtu")[0].word == "YouTube"
    assert "fucking" not in model.vocabulary.keys
    assert total(model, "we sell ") == pytest.approx(1, abs=0.1)


def test_hunspell_judges_spelling_and_capitals(tables_of, tmp_path):
    if not shutil.which("hunspell"):
        pytest.skip("Hunspell is not installed")
    (tmp_path / "de.aff").write_text("SET UTF-8\n", "utf-8")
    (tmp_path / "de.dic").write_text("4\nStraße\nschön\nfür\nwir\n", "utf-8")
    options = {"language": "de", "dictionary": True, "fill": True}
    model = tables_of("wir fur\nwir für\n", hunspell=str(tmp_path / "de"), **options)
    assert {"Straße", "schön"} <= set(model.vocabulary.forms())
    assert {"text": "wir für", "count": 2} in model.about["commonest"][1]
    with pytest.raises(BuildError, match="Hunspell cannot open nowhere"):
        tables_of("wir für\n", hunspell="nowhere", **options)
