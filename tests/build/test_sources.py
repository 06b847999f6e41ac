"""Weights, samples, splits, masks and repeats: how much each part of the text counts."""

import math

import pytest

from py_model import Predictor
from py_model.errors import BuildError
from tests.babble import babble, words_of

DRINKS = {"home": "more tea\n" * 10, "work": "more coffee\n" * 30}
NUMBERED = "".join(f"line {n}\n" for n in range(2000))


def log_likelihood(model, text):
    return sum(math.log(score.probability) for score in model.score_sentence(text))


def test_a_weight_makes_a_source_count_for_more(tables_of):
    assert tables_of(DRINKS).suggest("more ")[0].word == "coffee"
    assert tables_of(DRINKS, weights={"ho*": 10}).suggest("more ")[0].word == "tea"


def test_fitted_weights_favour_the_source_like_the_sample(tables_of, tmp_path):
    texts = {"like": babble(500), "unlike": babble(5000, dialect=1)}
    (tmp_path / "sample.txt").write_text(babble(200, seed=1))
    fitted = tables_of(texts, fit_to=str(tmp_path / "sample.txt"))
    like, unlike = (source["weight"] for source in fitted.about["sources"])
    assert like > 3 * unlike
    unseen = babble(200, seed=2)
    assert log_likelihood(fitted, unseen) > log_likelihood(tables_of(texts), unseen)


def test_a_pattern_that_names_no_source_is_an_error(build_file):
    with pytest.raises(BuildError, match="--weight hom matches no source"):
        build_file(DRINKS, weights={"hom": 2})


def test_each_source_is_sampled_at_its_own_rate_and_by_the_seed(tables_of):
    def lines(seed):
        texts = {"a": NUMBERED, "b": NUMBERED, "c": NUMBERED}
        model = tables_of(texts, sample={"a": 0.1, "b": 0.5}, seed=seed)
        return [source["lines"] for source in model.about["sources"]]

    assert lines(1) == pytest.approx([200, 1000, 2000], rel=0.2)
    assert lines(1) == lines(1) != lines(2)


def test_a_split_holds_lines_out_and_writes_them_beside_the_model(build_file):
    path = build_file(NUMBERED, split=(80, 10, 10))
    validation, test = (
        set(path.with_suffix(f".{part}.txt").read_text().splitlines())
        for part in ("validation", "test")
    )
    assert [len(validation), len(test)] == pytest.approx([200, 200], rel=0.2)
    assert not validation & test
    assert Predictor.load(path).about["sources"][0]["lines"] == 2000 - len(validation | test)


def test_a_repeated_passage_does_not_dominate(tables_of):
    footer = "This message was sent by the office and is meant for you alone.\n" * 400
    text = footer + "".join(f"sent by post {n}\n" for n in range(40))
    assert tables_of(text).suggest("parcels sent by ")[0].word == "post"
    assert tables_of(text, keep_repeats=True).suggest("parcels sent by ")[0].word == "the"


def test_a_masked_word_counts_only_in_other_sources(tables_of):
    model = tables_of(
        {"drill": "ask Tom\n" * 50, "life": "ask Ann\nask Ann\nask Tom\n"}, mask={"drill": ("Tom",)}
    )
    assert words_of(model.suggest("ask ", 2)) == ["Ann", "Tom"]


def test_skipped_lines_are_not_counted(tables_of):
    model = tables_of("keep this\nDRAFT drop that\n", skip_lines=("^DRAFT",))
    assert model.vocabulary.keys[-2:] == ["keep", "this"]
    with pytest.raises(BuildError, match="not a regular expression"):
        tables_of("keep this\n", skip_lines=("(",))


def test_stop_words_are_left_out_of_the_text_and_of_the_history(build_file):
    text = "king of the castle\n" * 3 + "queen bee\n" * 9
    model = Predictor.load(build_file(text, remove_stop_words=True))
    assert model.suggest("king of the ")[0][::3] == ("castle", ("<line>", "king"))
    assert "the" not in words_of(model.suggest("the king of th"))
    assert model.about["options"]["remove-stop-words"] == "yes"


def test_separate_sentences_start_as_lines_do(tables_of):
    text = "Come in.\nCome here.\nCome out.\nwe see it, they see it, you see it, I love it\n"
    assert tables_of(text).suggest("Is it? ")[0].word != "Come"
    assert tables_of(text, separate_sentences=True).suggest("Is it? ")[0].word == "Come"
