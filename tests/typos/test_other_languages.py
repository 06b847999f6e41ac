import pytest

from py_model import Predictor
from tests.babble import words_of

FRENCH = """
Je crois qu'il est d'accord avec l'homme du bateau.
Elle dit qu'il ouvre la fenêtre de l'hôpital.
Nous sommes d'accord pour le château.
"""


@pytest.fixture(scope="module")
def french(build_file):
    return Predictor.load(build_file(FRENCH, language="fr"))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("je crois quil", "qu'il"),
        ("il est daccord", "d'accord"),
        ("avec lhomme", "l'homme"),
        ("avec lhom", "l'homme"),
        ("la fenetre", "fenêtre"),
        ("du bato", "bateau"),
        ("le chato", "château"),
    ],
)
def test_a_language_with_nothing_learned_is_repaired_by_its_own_rules(french, text, meant):
    assert french.suggest(text)[0].word == meant


def test_a_word_is_not_elided_before_a_consonant(french):
    assert "l'bateau" not in words_of(french.suggest("avec lbateau"))


def test_a_language_with_no_rules_has_its_own_letters_repaired(build_file):
    predictor = Predictor.load(build_file("Добрий вечір, шановні колеги.", language="uk"))
    assert predictor.suggest("Добрий вечр")[0].word == "вечір"


def test_english_of_ones_own_is_offered_only_its_own_words(build_file):
    predictor = Predictor.load(build_file("Check the pressure of the boiler."))
    assert words_of(predictor.suggest("the presher")) == ["pressure"]
    assert predictor.suggest("the tempricher") == []
