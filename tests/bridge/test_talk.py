"""The letters that Talk's keyboards are made of, in each shipped language and in others."""

import pytest

from benchmarks.talk.scanning import in_plain_grid, in_talk, view_for
from benchmarks.talk.user import Selection, converse, spell
from py_model import Predictor
from py_model.bridge.talk import alphabet

SAMPLES = {
    "en": "it's 5, ok? (yes!)",
    "es": "¿mañana? ¡sí, pingüino!",
    "fr": "l'été à noël, ça gêne où?",
    "de": "größe, übung, ärger",
    "pt": "não, você é o avô, lição",
    "it": "perché è così, l'età più",
    "nl": "één zo'n ideeën",
}


@pytest.mark.parametrize("language", SAMPLES)
def test_each_layout_can_type_the_language(language):
    predictor = Predictor.load(language=language)
    rules = predictor.language.rules
    wanted = {key for key, _ in spell(SAMPLES[language] + rules.accents + rules.marks)}
    for pages in view_for(predictor).layouts.values():
        main = [key for row in pages["main"] for key in row]
        assert len(main) == len(set(main))
        assert set(rules.keyboard.replace(" ", "")) <= set(main)
        assert wanted <= {*main, *(key for row in pages["more"] for key in row)}


def test_letters_are_ranked_by_how_often_they_are_typed_and_not_read():
    letters = alphabet(Predictor.load())["letters"]
    assert letters.index("w") < letters.index("r") < letters.index("z")


def test_a_script_that_the_rules_lack_comes_from_the_model(tables_of):
    found = alphabet(tables_of("בוקר טוב\nלילה טוב\n" * 3, language="he"))
    assert found["rows"] == ["בהוטילקר"]
    assert sorted(found["letters"]) == sorted(found["rows"][0])


def test_scan_steps_are_counted_as_the_row_and_then_the_key():
    pages = {"main": [["speak", "a"], ["more", "b"]], "more": [["1", "2"], ["more", "é"]]}
    assert in_talk([Selection("", 2), *spell("b")], pages) == (2, 3 + 5)
    assert in_talk(spell("12a"), pages) == (5, 4 + 3 + 4 + 4 + 4)
    assert in_plain_grid(["aaab"]) == (5, 3 * 2 + 3 + 3)


def test_the_ideal_user_types_marks_and_no_space_after_a_pick():
    selections = list(converse(Predictor.load(), ["Thank you, zqx ok."], 6))
    typed = [key for key, _ in selections if key]
    assert typed[typed.index(",") :][:6] == [",", "space", "z", "q", "x", "space"]
    assert typed.count("space") == 2
    assert typed[-2:] == [".", "speak"]
