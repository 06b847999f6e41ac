import json
import math

import pytest

from py_model import Predictor


def first_column(out):
    return [line.split()[0] for line in out.splitlines()[1:] if line]


def test_it_prints_what_the_shipped_model_suggests(foreword):
    code, out, _ = foreword("predict", "Thank you ", "-k", 7)
    assert code == 0
    assert first_column(out) == [each.word for each in Predictor.load().suggest("Thank you ", 7)]


def test_json_gives_every_attribute(foreword, build):
    best = json.loads(foreword("predict", "-m", build(), "Feed the c", "--json").out)[0]
    assert (best["word"], best["replaces"], best["context"][-1]) == ("cat", "c", "the")
    assert 0 < best["probability"] <= 1


def test_a_text_may_begin_with_a_handle(foreword, build):
    assert first_column(foreword("predict", "-m", build(), "@ann feed the ").out)[0] == "cat"


def test_the_tables_alone_repair_nothing(foreword, build):
    arguments = ["predict", "-m", build(), "water the gadren"]
    assert "garden" in first_column(foreword(*arguments).out)
    assert "garden" not in first_column(foreword(*arguments, "--tables-alone").out)


def test_a_sentence_is_scored_word_by_word_and_as_a_whole(foreword, build):
    arguments = ["predict", "-m", build(), "--score", "Please feed the zebra"]
    scores = json.loads(foreword(*arguments, "--json").out)
    assert [each["known"] for each in scores] == [True, True, True, False]
    out = foreword(*arguments).out
    whole = math.prod(each["probability"] for each in scores)
    assert float(out.split()[-1]) == pytest.approx(math.log10(whole), abs=0.01)
    assert "unknown" in out


def test_a_text_without_words_has_no_score(foreword):
    code, out, err = foreword("predict", "--score", "123")
    assert (code, out) == (1, "")
    assert "no word to score" in err


@pytest.mark.parametrize("flags", [[], ["--score"]])
def test_scores_are_never_called_probabilities(foreword, build, flags):
    out = foreword("predict", "-m", build("--method", "stupid-backoff"), "feed ", *flags).out
    assert "score" in out
    assert "probability" not in out


def test_a_text_may_begin_with_hyphens(foreword, build):
    assert (
        first_column(foreword("predict", "-m", build(), "--", "--gar").out)[0].lower() == "garden"
    )


def test_a_shipped_language_is_chosen_by_its_tag(foreword):
    assert foreword("predict", "--language", "en-gb", "Thank you very ").out.split()[3] == "much"
    code, _, err = foreword("predict", "--language", "xx", "a")
    assert code == 1
    assert "en-GB" in err
