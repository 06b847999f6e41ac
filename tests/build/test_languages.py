"""No English rule is forced on another language."""

import unicodedata

import pytest

from py_model import Predictor
from py_model.errors import BuildError
from tests.babble import words_of
from tests.picking import picked

FRENCH = "Il va à l'hôpital.\nElle est près de l'école.\nOuvre la fenêtre aujourd'hui.\n"


@pytest.fixture
def speaker(build_file):
    return lambda text, language: Predictor.load(build_file(text, language=language))


def test_an_elided_article_is_a_word_of_its_own(speaker):
    french = speaker(FRENCH, "fr")
    assert picked(french, "près de l'hôp‸", "hôpital") == "près de l'hôpital ‸"
    assert picked(french, "près de ‸", "l'") == "près de l'‸"
    assert "aujourd'hui" in words_of(french.suggest("ouvre aujourd'"))


def test_french_keeps_its_space_before_a_question_mark(speaker):
    french = speaker(FRENCH, "fr")
    closers = french.pick(french.suggest("la fen")[0], "la fen").closers
    assert "," in closers
    assert "?" not in closers


def test_a_missing_accent_is_forgiven(speaker):
    assert speaker(FRENCH, "fr").suggest("la fenetre")[0].word == "fenêtre"


def test_composed_and_decomposed_are_one_word(speaker):
    decomposed = unicodedata.normalize("NFD", "cafés")
    model = speaker("un cafés\n" * 3 + f"un {decomposed}\n" * 2, "fr")
    assert {"text": "cafés", "count": 5} in model.about["commonest"][0]
    for typed in "café", decomposed[:-1]:
        assert model.suggest(f"un {typed}")[0][:2] == ("cafés", typed)


def test_vowel_signs_and_joiners_stay_inside_a_word(speaker):
    assert picked(speaker("यह मेरी किताब है।\n", "hi"), "मेरी किता‸", "किताब") == "मेरी किताब ‸"
    persian = speaker("من می\u200cخواهم بروم\n", "fa")
    assert persian.suggest("من می\u200cخ")[0].word == "می\u200cخواهم"
    assert persian.about["direction"] == "rtl"


def test_turkish_keeps_its_two_kinds_of_i(speaker):
    turkish = speaker("Ben İstanbul ve Isparta ile ilgili ışık gördüm\n", "tr")
    assert turkish.suggest("İs")[0].word == "İstanbul"
    assert turkish.suggest("Is")[0].word == "Isparta"
    assert turkish.suggest("ile İLG")[0].word == "İLGİLİ"


def test_german_keeps_its_sharp_s_and_its_nouns(speaker):
    german = speaker("Wir gehen über die Straße und der Baum ist dick.\n", "de")
    assert german.suggest("die Stra")[0].word == german.suggest("die ")[0].word == "Straße"
    assert german.suggest("ist di")[0].word == "dick"


@pytest.mark.parametrize("line", ["今天天气很好我们去公园散步吧。", "วันนี้อากาศดีมากเราไปเดินเล่นกัน"])
def test_a_script_without_spaces_needs_its_words_separated(build_file, line):
    with pytest.raises(BuildError, match="needs the words separated"):
        build_file(f"{line}\n" * 5, language=None)


def test_separated_chinese_is_welcome(speaker):
    assert speaker("今天 天气 很 好 。\n", "zh").suggest("今天 ")[0].word == "天气"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (FRENCH, "fr"),
        ("We went to the shop and it was closed.\n", "en"),
        ("Wir sind in die Stadt gegangen und es war nicht so schön.\n", "de"),
        ("zorvik blenth quorra\n", "und"),
    ],
)
def test_the_language_is_guessed_when_it_is_not_named(speaker, text, language):
    assert speaker(text, None).about["language"] == language
