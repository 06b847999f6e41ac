"""Each method against an example worked by hand, and against the slow reference."""

import math

import numpy as np
import pytest

from py_model.build.smooth import method_named
from py_model.build.smooth.katz import fitted_slope, kept_shares
from py_model.build.smooth.kneser_ney import discounts
from py_model.text.tokenizer import LINE, UNKNOWN, is_word
from tests.babble import babble, words_of
from tests.build import reference
from tests.build.arrays import by_ngram, counted

TEXT = babble(1200)
WEIGHTS = (0.1, 0.2, 0.3, 0.4)
HISTORIES = [line.split()[:n] for line in babble(25, seed=1).splitlines() for n in (0, 1, 3, 5)]
ROUNDING = 1 / 16 + 1e-3  # nats, for each stored number that a score is made of

# Ten tokens: the 3, cat 2, dog 1, sat 1 and three ends of lines.
PETS = "the cat sat\nthe cat\nthe dog\n"


def smoothed(method, text, folder, order, weights=()):
    counts, keys = counted(text, folder, order=order, min_count=1)
    model = method_named(method, weights)(counts)
    return by_ngram(model.trie, keys, model.probability)


def slow(method, counts, order):
    if method == "interpolation":
        return reference.interpolation(counts, WEIGHTS)
    if method == "stupid-backoff":
        return reference.stupid_backoff(counts)
    return {"kneser-ney": reference.kneser_ney, "katz": reference.katz}[method](counts, order)


def test_kneser_ney_by_hand(tmp_path):
    # Too small to estimate discounts, so they are 0.5, 1 and 1.5. Each word follows one distinct
    # token and LINE follows three: 7 in all, of which 4 * 0.5 + 1.5 is shared among 6 tokens.
    single = (1 - 0.5) / 7 + 3.5 / 7 / 6
    p = smoothed("kneser-ney", PETS, tmp_path, order=2)
    assert p["cat",] == pytest.approx(single)
    assert p["the", "cat"] == pytest.approx((2 - 1) / 3 + (1 + 0.5) / 3 * single)


def test_kneser_ney_discounts_by_hand():
    # Y = 100 / (100 + 2 * 50) = 1/2
    found = discounts(np.array([0, 100, 50, 20, 10]))
    assert found == pytest.approx([0, 1 - 50 / 100, 2 - 1.5 * 20 / 50, 3 - 2 * 10 / 20])


def test_good_turing_by_hand():
    # N(r) = 3600 / r², so r*/r = r / (r + 1) and A = 1/6.
    spectrum = np.array([0, 3600, 900, 400, 225, 144, 100, 0])
    assert fitted_slope(spectrum) == pytest.approx(-2)
    assert kept_shares(spectrum) == pytest.approx([0, 2 / 5, 3 / 5, 7 / 10, 19 / 25, 4 / 5, 1])


def test_zr_spreads_a_lone_count_over_the_gap_around_it():
    # Z(1) = 16 / ((4 - 0) / 2) and Z(4) = 3 / ((7 - 1) / 2)
    assert fitted_slope(np.array([0, 16, 0, 0, 3, 0])) == pytest.approx(math.log(1 / 8, 4))


def test_katz_by_hand(tmp_path):
    # Seven pairs: one seen 3 times, one twice, and five once.
    d = kept_shares(np.array([0, 5, 1, 1, 0]))
    p = smoothed("katz", PETS, tmp_path, order=2)
    assert p["the", "cat"] == pytest.approx(d[2] * 2 / 3)
    assert p["the", "dog"] == pytest.approx(d[1] * 1 / 3)


def test_interpolation_by_hand(tmp_path):
    p = smoothed("interpolation", PETS, tmp_path, order=3, weights=(0.2, 0.3, 0.5))
    assert p["the", "cat", "sat"] == pytest.approx(0.5 / 2 + 0.3 / 2 + 0.2 / 10, abs=1e-4)


def test_stupid_backoff_by_hand(tables_of):
    model = tables_of(PETS, method="stupid-backoff", order=3, min_count=1)
    assert model.score("the", "cat") == pytest.approx(2 / 3, rel=0.07)
    assert model.score("the", "sat") == pytest.approx(0.4 * 0.4 / 10, rel=0.2)
    assert not model.about["probabilities"]


def test_longest_match_by_hand(tables_of):
    model = tables_of("a b c\n" + "x b d\n" * 5 + "e\n" * 9, method="longest-match", min_count=1)
    assert words_of(model.suggest("a b ", 3)) == ["c", "d", "e"]
    assert words_of(model.suggest("e e e b ", 3)) == ["d", "c", "e"]


@pytest.mark.parametrize("method", ["kneser-ney", "katz", "interpolation", "stupid-backoff"])
def test_every_ngram_agrees_with_the_reference(tmp_path, method):
    counts = reference.count(TEXT, 4)
    p, found = slow(method, counts, 4), smoothed(method, TEXT, tmp_path, 4, WEIGHTS)
    tolerance = 1e-2 if method == "interpolation" else 1e-9  # it keeps a little for unseen words
    for ngram in counts:
        assert found[ngram] == pytest.approx(p(ngram[:-1], ngram[-1]), rel=tolerance), ngram


@pytest.mark.parametrize("method", ["kneser-ney", "katz", "interpolation", "stupid-backoff"])
def test_the_file_agrees_with_the_reference(tables_of, method):
    text = babble(1200, size=10)  # so few words that every one of them is in a row
    weights = WEIGHTS if method == "interpolation" else ()
    model = tables_of(
        text, method=method, order=4, order_weights=weights, min_count=1, keep_repeats=True
    )
    counts = reference.count(text, 4)
    p = slow(method, counts, 4)
    for line in babble(60, size=10, seed=1).splitlines():
        context = tuple(model.tokenizer.tokens(line)[-3:])
        if method == "stupid-backoff":
            if not any(g[:-1] == context and is_word(g[-1]) for g in counts):
                continue  # every word's score then lacks the same factor of 0.4
            expected = {g[0]: p(context, g[0]) for g in counts if len(g) == 1 and is_word(g[0])}
        else:
            expected = reference.given_a_word(p, counts, context)
        for word in expected.keys() - {UNKNOWN}:
            assert abs(math.log(model.score(line, word) / expected[word])) < 4 * ROUNDING


def test_longest_match_agrees_with_the_reference(tables_of):
    model = tables_of(TEXT, method="longest-match", order=3, min_count=1, keep_repeats=True)
    counts = reference.count(TEXT, 3)
    for history in HISTORIES:
        text = "".join(word + " " for word in history)
        ranks = reference.longest_match(counts, tuple(model.tokenizer.tokens(text)[-2:]))
        best = sorted(ranks.values(), reverse=True)[:5]
        for found, (length, n) in zip(model.suggest(text), best, strict=True):
            assert len(found.context) == length
            assert ranks[found.word.lower()][1] == pytest.approx(n, rel=0.14)


@pytest.mark.parametrize("method", ["kneser-ney", "katz", "interpolation"])
@pytest.mark.parametrize(
    "pruning", [{"min_count": 1}, {"size": 20_000}, {"continuations": 1}, {"next_word_only": True}]
)
def test_probabilities_sum_to_one(tables_of, method, pruning):
    model = tables_of(babble(6000), method=method, **pruning)
    words = [UNKNOWN, *filter(is_word, model.vocabulary.keys)]
    totals = [sum(model.score(" ".join(history), w) for w in words) for history in HISTORIES]
    assert model.about["probabilities"]
    assert totals == pytest.approx([1] * len(totals), abs=0.15)
    assert sum(totals) / len(totals) == pytest.approx(1, abs=0.03)


def test_tuned_weights_beat_the_defaults(tables_of, tmp_path):
    (tmp_path / "held-out.txt").write_text(babble(500, seed=2))
    unseen = babble(300, seed=3)

    def log_likelihood(model):
        return sum(math.log(score.probability) for score in model.score_sentence(unseen))

    tuned = tables_of(TEXT, method="interpolation", fit_to=str(tmp_path / "held-out.txt"))
    weights = [float(weight) for weight in tuned.about["options"]["order-weights"].split(",")]
    assert sum(weights) == pytest.approx(1, abs=0.01)
    assert log_likelihood(tuned) > log_likelihood(tables_of(TEXT, method="interpolation"))


def test_a_sentence_is_scored_word_by_word(tables_of):
    model = tables_of(PETS)
    scores = model.score_sentence("The cat flew")
    assert [(each.word, each.known) for each in scores] == [
        ("The", True),
        ("cat", True),
        ("flew", False),
    ]
    assert scores[1].probability == model.score("the", "cat")
    assert model.suggest("")[0].context == (LINE,)
