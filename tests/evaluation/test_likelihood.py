from types import SimpleNamespace

import pytest

from py_model import WordScore
from py_model.evaluation import score_lines


def figures(*, probabilities):
    table = {"half": 1 / 2, "eighth": 1 / 8}
    model = SimpleNamespace(
        about={"probabilities": probabilities},
        score_sentence=lambda line: [
            WordScore(word, table.get(word, 0.9), word in table) for word in line.split()
        ],
    )
    return score_lines(model, ["half strange", "eighth stranger"]).figures()


def test_perplexity_is_over_the_known_words():
    assert figures(probabilities=True)["perplexity"].value == pytest.approx(4)
    assert figures(probabilities=True)["unknown"].value == 50


def test_scores_that_are_not_probabilities_have_no_perplexity():
    assert list(figures(probabilities=False)) == ["unknown"]
