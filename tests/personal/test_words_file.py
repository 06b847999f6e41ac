import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_model import Predictor, UserWords, WordsError
from tests.babble import words_of

VERSION_1 = json.loads((Path(__file__).parent / "fixtures" / "words-1.json").read_text())
VERSION_2 = json.loads((Path(__file__).parent / "fixtures" / "words-2.json").read_text())
junk = st.recursive(
    st.none() | st.integers() | st.floats() | st.text("az <\x1b", max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.text("az <", max_size=2), inner, max_size=2)
    ),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def shipped():
    return Predictor.load()


def test_version_1_still_opens_whole(english):
    english.words = UserWords.from_data(VERSION_1)
    assert english.words.to_data().items() >= (VERSION_1 | {"version": 2}).items()
    assert english.suggest("Good night ")[0].word == "Zorvik"
    assert english.suggest("am omw")[0].word == "on my way"
    assert "moist" not in words_of(english.suggest("it is mois"))


def test_version_2_opens_whole():
    words = UserWords.from_data(VERSION_2)
    assert words.to_data() == VERSION_2
    assert list(words.sentences.starting("good n")) == [("Good night Zorvik", 3)]
    assert words.is_forgotten("quorra")


def test_a_merge_keeps_the_choices_made_here_and_names_them(english):
    english.define("omw", "on my way home")
    english.block("moist")
    english.unblock("moist")
    conflicts = english.words.merge(UserWords.from_data(VERSION_1))
    assert conflicts == (["omw"], ["moist"], [])
    assert (english.words.shortcuts["omw"], english.words.blocked) == ("on my way home", set())


@given(st.text(max_size=60))
def test_whatever_is_learned_can_be_stored_and_read_back(shipped, text):
    shipped.words = UserWords("en")
    shipped.learn(text)
    data = shipped.words.to_data()
    assert UserWords.from_data(json.loads(json.dumps(data))).to_data() == data


def test_merging_keeps_both_and_twice_is_as_once(english):
    english.learn("moist Quorra cake")
    english.words.merge(UserWords.from_data(VERSION_1))
    once = english.words.to_data()
    english.words.merge(UserWords.from_data(VERSION_1))
    assert english.words.to_data() == once
    assert {"Quorra", "Zorvik"} <= dict(english.known_words()).keys()
    assert english.known_words("moist") == []


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([1], "not a file of Foreword words"),
        (VERSION_1 | {"version": 3}, "newer Foreword"),
        (VERSION_1 | {"counts": {"": {"a": -1}}}, "damaged"),
        (VERSION_1 | {"added": ["<img>"]}, "damaged"),
        (VERSION_1 | {"shortcuts": {"a": "\x1b[2J"}}, "damaged"),
    ],
)
def test_a_bad_file_says_what_is_wrong(data, message):
    with pytest.raises(WordsError, match=message):
        UserWords.from_data(data)


@settings(max_examples=300)
@given(st.sampled_from(sorted(VERSION_2)), junk)
def test_a_mangled_file_works_or_is_refused(shipped, field, value):
    try:
        shipped.words = UserWords.from_data(VERSION_2 | {field: value})
    except WordsError:
        return
    assert all(shipped.suggest(text) for text in ("", "a ", "z a", "Good night Z"))


def test_sequences_without_their_words_are_harmless(english):
    english.words = UserWords.from_data(VERSION_1 | {"counts": {"": {"a": 1}, "a": {"zq": 5}}})
    assert english.suggest("a z")
