"""Figures and their confidence intervals."""

import random

import pytest

from py_model.evaluation import Trial


def trial_of(*lines, measure="top1"):
    trial = Trial()
    for part, whole in lines:
        trial.record(measure, part, whole)
    return trial


def test_an_interval_worked_by_hand():
    # The shares 0.4, 0.5 and 0.6 have a standard error of 0.1 / √3.
    margin = 100 * 1.96 * 0.1 / 3**0.5
    estimate = trial_of((4, 10), (5, 10), (6, 10)).figures()["top1"]
    assert estimate == pytest.approx((50, 50 - margin, 50 + margin))


def test_intervals_cover_the_truth_though_words_in_a_line_go_together():
    chance = random.Random(1)
    covered = 0
    for _ in range(400):
        lengths = [chance.randint(1, 30) for _ in range(200)]
        lines = [(length * (chance.random() < 0.3), length) for length in lengths]
        _, low, high = trial_of(*lines).figures()["top1"]
        covered += low <= 30 <= high
    assert 0.92 <= covered / 400 <= 0.98


def test_one_line_gives_no_interval():
    assert trial_of((1, 4)).figures()["top1"] == (25, None, None)


def test_pooling_weighs_texts_by_their_words():
    pool = Trial.pooled([trial_of((1, 1)), trial_of((0, 9))])
    assert pool.figures()["top1"].value == pytest.approx(10)


def test_times_are_quantiles_in_milliseconds():
    figures = Trial(seconds=[n / 1000 for n in reversed(range(100))]).figures()
    assert figures["p50_ms"] == pytest.approx((50, 40, 59))
    assert figures["p99_ms"].value == pytest.approx(99)
