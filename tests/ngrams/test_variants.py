"""One model, in two spellings."""

import pytest

from py_model import ModelError, Predictor
from py_model.errors import BuildError
from py_model.ngrams import modelfile
from tests.babble import babble, vocabulary, words_of

TEXT = "my mom likes the color red\n" * 5 + "keep mum\n" + "so grey\n" * 4 + "a gray colony\n"
PAIRS = ("# American and British", "color colour", "mom mum", "gray grey", "honor honour", "")


@pytest.fixture(scope="module")
def path(build_file):
    return build_file(TEXT + "my mom's dog\n", variants={"en-GB": PAIRS})


def test_a_variant_offers_its_own_spellings_and_hides_the_others(path):
    british = Predictor.load(path, language="en-gb")
    assert british.about["language"] == "en-GB"
    assert words_of(british.suggest("my ", 2)) == ["mum", "mum's"]
    assert british.suggest("the colour ")[0].word == "red"
    assert british.suggest("the color")[0].word == "colour"
    assert british.suggest("so ")[0].word == "grey"
    assert not {"color", "mom", "gray", "honour"} & set(british.vocabulary.keys)
    assert Predictor.load(path).suggest("my ")[0].word == "mom"


def test_every_score_survives_the_renumbering(build_file):
    text, new = babble(1500), {word: f"z{word[::-1]}" for word in vocabulary(60)[::3]}
    path = build_file(text, variants={"en-GB": [f"{old} {new[old]}" for old in new]})
    own, variant = Predictor.load(path), Predictor.load(path, language="en-GB")
    for line in text.replace(",", "").splitlines()[:100]:
        respelled = " ".join(new.get(word, word) for word in line.split())
        assert [each.probability for each in variant.score_sentence(respelled)] == [
            each.probability for each in own.score_sentence(line)
        ]


def test_a_variant_can_be_built_on(path, tables_of):
    model = tables_of("a zorvik\n", base=str(path), language="en-GB")
    assert model.suggest("likes the ")[0].word == "colour"
    assert "color" not in model.vocabulary.keys


def test_another_language_is_refused(path):
    with pytest.raises(ModelError, match='is a model of "en", not of "fr"'):
        Predictor.load(path, language="fr")


@pytest.mark.parametrize("pairs", [b"color", b"color \x1b[2J", b"color red mom red"])
def test_a_forged_list_is_refused(path, pairs):
    contents = modelfile.read_file(path) | {"variants": {"en-GB": modelfile.deflate(pairs)}}
    with pytest.raises(ModelError, match="damaged"):
        Predictor.from_bytes(modelfile.write(contents), language="en-GB")


def test_a_line_that_is_not_a_pair_is_named(build_file):
    with pytest.raises(BuildError, match='not "color, colour, couleur"'):
        build_file(TEXT, variants={"en-GB": ["color, colour, couleur"]})
