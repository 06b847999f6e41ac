"""Every text of the interface is translated into each language."""

import pytest

from tests.locales import AREAS, LANGUAGES, faults, texts_in


@pytest.mark.parametrize("area", AREAS)
def test_catalogues_have_every_text_with_its_gaps_and_nothing_else(area):
    assert {language: faults(language, area) for language in LANGUAGES} == {
        language: {} for language in LANGUAGES
    }


def test_texts_are_found_in_calls_markup_and_errors(tmp_path):
    script = tmp_path / "view.js"
    script.write_text(
        """t("One " + "text"); [...rich("A {gap}", {})]; list.at("no");
        new Refusal("", { code: "x" });
        markup(`<p title="Tip">Two
           lines<input placeholder="Hint"><kbd translate="no">Tab</kbd></p>`);"""
    )
    assert set(texts_in(script)) == {"One text", "A {gap}", "Tip", "Two lines", "Hint", "error:x"}
