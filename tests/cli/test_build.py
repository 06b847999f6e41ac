"""What `foreword build` tells its user, and how it reads its flags."""

import re
import unicodedata

import pytest

from py_model import Predictor

DIARY = """\
Quillon came to tea, and I baked.
Quillon left before Ann did.
Today I rang Ann about the vet.
Today was wet, so I stayed in.
"""


def test_the_summary_says_what_was_left_out_and_which_names_were_not(foreword, tmp_path):
    (tmp_path / "diary.txt").write_text(DIARY)
    code, out, err = foreword("build", "diary.txt", "-o", "m.msgpack", "--language", "en")
    assert code == 0
    assert re.search(r"diary\.txt +plain text +4", out)
    assert re.search("Left out 17 words written only once.*--public-text", out)
    assert "\n  Quillon, Ann\n" in out
    assert "very few words" in err
    assert foreword("inspect", "m.msgpack", "--words").out == "Ann\nI\nquillon\ntoday\n"


def test_each_mask_counts_and_one_that_finds_nothing_is_named(foreword, tmp_path):
    (tmp_path / "diary.txt").write_text(DIARY)
    (tmp_path / "sample.txt").write_text("Zorvik")
    masks = ["--mask", "Quillon", "--mask", "Ann,Zorvik", "--fit-to", "sample.txt"]
    _, out, err = foreword("build", "diary.txt", "-o", "m.msgpack", *masks)
    assert "names" not in out
    assert "--mask found no Zorvik in" in err


def test_a_min_count_of_one_is_obeyed_with_a_warning(foreword, chores):
    _, out, err = foreword("build", chores, "-o", "m.msgpack", "--min-count", 1)
    assert "Left out" not in out
    assert "can read the text back" in err
    assert Predictor.load("m.msgpack").suggest("They feed the cat at n")[0].word == "night"


def test_a_pattern_matches_a_name_however_its_accents_are_encoded(foreword, chores, tmp_path):
    for name, pattern in ("NFD", "NFC"), ("NFC", "NFD"):
        (path := tmp_path / unicodedata.normalize(name, "café.txt")).write_text(DIARY)
        weight = unicodedata.normalize(pattern, "café=2")
        assert foreword("build", path, chores, "-o", "m.msgpack", "--weight", weight).code == 0
        assert [each["weight"] for each in Predictor.load("m.msgpack").about["sources"]] == [2, 1]


def test_a_flag_s_value_may_begin_as_a_recipe_does(foreword, build, tmp_path):
    (tmp_path / "chores.txt").write_text("Ask @ann about the vet.\nFeed the cat.\n")
    model = Predictor.load(build("--skip-lines", r"@\w+"))
    assert (model.is_known("cat"), model.is_known("vet")) == (True, False)


def test_the_text_to_fit_to_is_read_as_the_sources_are(foreword, chores, tmp_path):
    (tmp_path / "diary.txt").write_text(DIARY)
    (tmp_path / "sample.txt").write_text("Feed the cat at the café.\n", "cp1252")
    flags = ["--fit-to", "sample.txt", "--encoding", "cp1252", "--public-text"]
    assert foreword("build", chores, "diary.txt", "-o", "m.msgpack", *flags).code == 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["-o", ".", "--split", "80,10,10"], "is a folder"),
        (["-o", "m.msgpack", "--credit", "caf\udce9"], "UTF-8"),
    ],
)
def test_an_odd_name_is_refused_in_one_line(foreword, chores, flags, cause):
    code, _, err = foreword("build", chores, *flags)
    assert (code, err.count("\n")) == (1, 1)
    assert cause in err
