import pytest

from py_model.personal import sentences


def kept(predictor):
    return predictor.words.sentences.counts


def test_finished_sentences_are_kept_as_written(english):
    english.learn(
        "Could you call  Dr. Lee? Yes. “I need my glasses.” Put it here\nCould you call Dr. Lee?"
    )
    assert kept(english) == {
        "Could you call Dr. Lee?": 2,
        "“I need my glasses.”": 1,
        "Put it here": 1,
    }
    assert list(english.words.sentences.starting("could you c")) == [("Could you call Dr. Lee?", 2)]
    assert not list(english.words.sentences.starting("call"))


def test_a_sentence_counts_once_it_is_finished_and_follows_its_corrections(english):
    english.revise("", "I need my blue ")
    assert kept(english) == {}
    english.revise("I need my blue ", "I need my blue cup. ")
    english.revise("I need my blue cup. ", "I need my red cup. ")
    assert kept(english) == {"I need my red cup.": 1}


@pytest.mark.parametrize(
    "private",
    ["zqXvbnRt%", "ann@example.org", "4821", "\ufffc\ufffc", "password Fluffykins", "moist"],
)
def test_a_sentence_with_anything_private_or_blocked_is_not_kept(english, private):
    english.block("moist")
    english.learn(f"I will use {private} for it. That is all for now.")
    assert list(kept(english)) == ["That is all for now."]


def test_forgetting_a_word_forgets_its_sentences(english):
    english.learn("It is Zorvik's car. It is my car.")
    english.forget("zorvik")
    assert list(kept(english)) == ["It is my car."]


def test_the_store_is_bounded_and_keeps_the_habitual_and_the_latest(english, monkeypatch):
    monkeypatch.setattr(sentences, "MAX_SENTENCES", 4)
    monkeypatch.setattr(sentences, "AFTER_EVICTION", 2)
    english.learn("I need a drink. " * 2)
    english.learn("".join(f"I saw a {animal}. " for animal in ("cat", "dog", "fox", "hen")))
    assert list(kept(english)) == ["I need a drink.", "I saw a hen."]


@pytest.mark.parametrize("stop", ["।", "۔", "։", "።"])
def test_any_script_s_full_stop_ends_a_sentence(english, stop):
    english.learn(f"Bring my blue cup{stop} Take my red hat{stop}")
    assert [*kept(english)] == [f"Bring my blue cup{stop}", f"Take my red hat{stop}"]
