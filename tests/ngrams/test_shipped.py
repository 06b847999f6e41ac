"""The models that come with Foreword."""

import re
import shlex
from itertools import pairwise

import pytest

from py_model import ModelError, Predictor
from py_model.models import FOLDER, VARIANTS, model_file, nearest_shipped, shipped_languages
from tests.babble import words_of

OWN_FILE = [language for language in shipped_languages() if language not in VARIANTS]


def test_the_languages_are_found_by_their_folders():
    assert shipped_languages() == ["de", "en", "en-GB", "es", "fr", "it", "nl", "pt"]
    assert [*map(nearest_shipped, ["en_gb", "en-US", "pt-BR", "fi"])] == ["en-GB", "en", "pt", None]
    with pytest.raises(ModelError, match=r'No model is shipped for "\.\./en"\. Choose one of de,'):
        model_file("../en")


@pytest.mark.parametrize("language", OWN_FILE)
def test_a_model_is_within_its_budget_and_is_the_one_that_its_recipe_describes(language):
    about = Predictor.load(language=language).about
    recipe = shlex.split((FOLDER / language / "recipe.txt").read_text("utf-8"), comments=True)
    given = {flag: [] for flag in recipe}
    for flag, value in pairwise(recipe):
        given[flag].append(value)
    assert model_file(language).stat().st_size <= (8_000_000 if language == "en" else 3_000_000)
    assert (about["language"], about["licence"]) == (language, "CC BY-SA 4.0")
    assert about["credits"] == given["--credit"]
    assert sorted((each["name"], each["weight"]) for each in about["sources"]) == sorted(
        (label.partition("=")[2], float(weight.partition("=")[2]))
        for label, weight in zip(given["--label"], given["--weight"], strict=True)
    )


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("es", "Nos vemos por la tar", "tarde"),
        ("es", "Hola. ¿Cómo te ll", "llamas"),
        ("fr", "Je vais à l'hôp", "hôpital"),
        ("de", "Wir gehen über die Stra", "Straße"),
        ("pt", "Muito obri", "obrigado"),
        ("it", "Ci vediamo dom", "domani"),
        ("nl", "Tot mor", "morgen"),
        ("en", "My favorite col", "color"),
        ("en-GB", "My favourite col", "colour"),
        ("en-GB", "I love my m", "mum"),
    ],
)
def test_each_language_suggests_its_own_words(language, text, word):
    assert word in words_of(Predictor.load(language=language).suggest(text, 3))


@pytest.mark.parametrize(
    ("language", "lacking"),
    [
        ("en", "definatly probly nessesary fuckable"),
        ("en-GB", "color mom center realize traveled"),
        ("es", "tambien mierda jodiendo"),
        ("fr", "etre putain emmerdement"),
        ("de", "strasse scheiße verarschen"),
        ("pt", "voce caralho fodendo"),
        ("it", "perchè cazzo incazzarmi"),
        ("nl", "klootzak kutweer geneukt"),
    ],
)
def test_misspellings_and_obscenities_are_left_out(language, lacking):
    assert [*filter(Predictor.load(language=language).is_known, lacking.split())] == []


def test_english_has_no_boilerplate_among_its_commonest_phrases(english):
    phrases = " | ".join(each["text"] for each in english.about["commonest"][-1])
    assert not re.search("a a a|calendar|year starting", phrases)


@pytest.mark.parametrize(
    ("language", "word"), [("nl", "negeren"), ("pt", "grelha"), ("it", "pesce")]
)
def test_an_everyday_word_is_not_taken_for_an_obscenity(language, word):
    assert Predictor.load(language=language).is_known(word)
