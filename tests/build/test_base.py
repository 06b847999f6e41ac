"""Building on top of another model."""

import math

import pytest

from py_model import Predictor
from py_model.errors import BuildError, ModelError
from py_model.text.tokenizer import UNKNOWN, is_word
from tests.babble import babble

GENERAL = babble(5000)
OWN = babble(300, dialect=1) + "check the zorvik valve\n"


@pytest.fixture(scope="module")
def base(build_file):
    return str(build_file(GENERAL, name="General", licence="CC0", credits=("Babble",)))


@pytest.fixture(scope="module")
def mixed(tables_of, base):
    return tables_of(OWN, base=base, credits=("My notes",))


def test_a_probability_is_the_weighted_mean_of_the_two(mixed, tables_of, base):
    own, general = tables_of(OWN), Predictor.load(base)
    shared = set(filter(is_word, own.vocabulary.keys)) & set(general.vocabulary.keys)
    errors = [
        abs(math.log(mixed.score(before, word) / mean))
        for before in sorted(shared)
        for word in shared
        if (mean := 0.25 * own.score(before, word) + 0.75 * general.score(before, word)) > 0.05
    ]
    assert len(errors) > 20
    assert max(errors) < 0.3  # each of the three has been rounded


def test_probabilities_still_sum_to_one(mixed):
    words = [UNKNOWN, *filter(is_word, mixed.vocabulary.keys)]
    for line in (OWN + GENERAL).splitlines()[280:320]:
        assert sum(mixed.score(line, word) for word in words) == pytest.approx(1, abs=0.15)


def test_rare_terms_survive_a_tight_budget(tables_of, build_file):
    model = tables_of(OWN, base=str(build_file(babble(30_000, size=300))), size=20_000)
    assert model.suggest("check the z")[0].word == "zorvik"
    assert model.suggest("zorvik ")[0].word == "valve"


def test_the_base_passes_on_its_licence_and_credits(mixed):
    assert mixed.about["licence"] == "CC0"
    assert mixed.about["credits"] == ["My notes", 'Built on the model "General" (CC0)', "Babble"]


def test_a_word_newly_listed_as_offensive_leaves_the_base_too(tables_of, base):
    word = GENERAL.split()[0].strip(",")
    assert word not in tables_of(OWN, base=base, offensive=(word,)).vocabulary.keys


def test_scores_cannot_be_mixed(build_file, base):
    with pytest.raises(BuildError, match="needs probabilities"):
        build_file(OWN, base=base, method="stupid-backoff")


@pytest.mark.parametrize(
    "options",
    [{"base": "shipped", "language": "es"}, {"base": "shipped", "language": None}],
    ids=["named", "guessed"],
)
def test_the_base_can_be_the_shipped_model_of_the_language(tables_of, options):
    text = "Hoy vamos a la casa de los zorviks y no es para comer.\n"
    model = tables_of(text, order=2, **options)
    assert model.about["options"]["base"] == "Español"
    assert model.suggest("de los zor")[0].word == "zorviks"
    assert model.suggest("por la tar")[0].word == "tarde"


def test_a_base_that_is_not_shipped_is_named(build_file):
    with pytest.raises(ModelError, match='No model is shipped for "fi"'):
        build_file(OWN, base="fi")
    with pytest.raises(BuildError, match="cannot tell the text's language"):
        build_file("zorvik blenth\n", base="shipped", language=None)
