"""The scorer, on examples small enough to count by hand."""

import re

import pytest

from py_model.evaluation import type_lines
from py_model.evaluation.offers import words_in


def completing(*words):
    """A predictor that offers those of `words` that begin with the letters typed, in order."""

    def suggest(text, k):
        typed = re.search(r"[\w'’]*$", text)[0]
        return [(typed, word) for word in words if word.lower().startswith(typed.lower())][:k]

    return suggest


def values(trial):
    return {measure: estimate.value for measure, estimate in trial.figures().items()}


def test_a_line_counted_by_hand():
    # "see" is first at once. "soon" is fourth, and second after "s". "Zoe" is never offered.
    trial = type_lines(completing("see", "a", "b", "soon"), ["See Zoe soon"], letters=2)
    figures = values(trial)
    assert trial.words == 3
    assert [figures[f"top{k}"] for k in (1, 3, 5)] == pytest.approx([100 / 3, 100 / 3, 200 / 3])
    assert figures["top1_after1"] == pytest.approx(100 / 3)
    assert figures["top1_after2"] == pytest.approx(200 / 3)
    assert figures["saved5"] == pytest.approx(100 * (3 + 4) / 13)
    assert figures["saved3"] == pytest.approx(100 * (3 + 3) / 13)
    assert figures["case"] == 50


def test_a_word_typed_in_full_is_not_asked_for():
    figures = values(type_lines(completing("today"), ["a today"], letters=5))
    assert figures["top1_after1"] == 100
    assert "top1_after5" not in figures


def test_numbers_addresses_and_tags_are_typed_in_full():
    line = "Ask @ann about B12 at https://example.org/help #today, s’il te plaît: मेरी किताब"
    asked = [word.text for word in words_in(line)]
    assert asked == ["Ask", "about", "at", "s’il", "te", "plaît", "मेरी", "किताब"]


@pytest.mark.parametrize(
    ("line", "offer", "right"),
    [
        ("don’t", ("", "don't"), True),
        ("İstanbul", ("", "istanbul"), True),
        ("well-known", ("", "well-known"), True),
        ("well", ("", "well-known"), False),
        ("well", ("never typed", "well"), False),
    ],
)
def test_an_offer_is_right_if_picking_it_gives_the_text(line, offer, right):
    assert (values(type_lines(lambda text, k: [offer], [line]))["top1"] > 0) == right


def test_offers_beyond_those_asked_for_earn_nothing():
    offers = [("", "no")] * 10 + [("", "yes")]
    assert values(type_lines(lambda text, k: offers, ["yes"]))["top10"] == 0


def test_a_line_is_learned_only_after_it_is_typed():
    known = []
    trial = type_lines(
        lambda text, k: completing(*known)(text, k), ["hi", "hi"], learn=known.append
    )
    assert values(trial)["top1"] == 50


def test_an_endless_word_is_given_up_on():
    assert len(type_lines(completing(), ["a" * 100_000]).seconds) <= 100
