import pytest

from py_model import Predictor

CARDIGAN = "Please bring my blue cardigan from the bedroom."


def test_likely_words_are_offered_together(english):
    text = "I am looking forw"
    phrase = english.phrase(text)
    assert (phrase.replaces, phrase.word[:10]) == ("forw", "forward to")
    assert english.picked(text, phrase) == f"I am looking {phrase.word} "


@pytest.mark.parametrize("text", ["The ", "see ann@exa", "room 12", "qzx"])
def test_nothing_is_offered_where_nothing_is_likely(english, text):
    assert english.phrase(text) is None


def test_a_phrase_takes_capitals_as_its_words_do(english):
    assert english.phrase("Yes. than").word.startswith("Thank you")
    assert english.phrase("Yes. than", capitals=False).word.startswith("thank you")
    assert english.phrase("I AM LOOKING FORW").word.startswith("FORWARD TO")


def test_a_blocked_word_ends_a_phrase(english):
    english.block("to")
    phrase = english.phrase("I am looking forw")
    assert phrase is None or "to" not in phrase.word.split()


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Please br", "bring my blue cardigan from the bedroom."),
        ("Ask Dr. Lee. please  bring ", "my blue cardigan from the bedroom."),
        ("Hello\nPlea", CARDIGAN),
    ],
)
def test_a_sentence_that_the_user_has_written_is_completed(english, text, rest):
    english.learn(CARDIGAN)
    assert english.phrase(text).word == rest


def test_a_sentence_is_not_guessed_from_a_common_beginning_or_in_mid_sentence(english):
    english.learn(f"I saw a heron by the old mill. {CARDIGAN}")
    for text in "I ", "Could you please br":
        phrase = english.phrase(text)
        assert phrase is None or not phrase.word.endswith(".")


def test_the_commoner_sentence_wins(english):
    english.learn(f"{CARDIGAN}\n" + "Please bring me a cup of tea.\n" * 4)
    assert english.phrase("Please bring ").word == "me a cup of tea."


@pytest.mark.parametrize("word", ["nessesary", "shit", "cardigan", "Plum7!harbor"])
def test_a_sentence_with_a_word_that_is_never_offered_is_not(english, word):
    english.learn(f"Please bring my {word} from the bedroom.\n" * 3)
    english.block("cardigan")
    phrase = english.phrase("Please bring my ")
    assert phrase is None or word not in phrase.word


def test_english_s_hostile_words_are_ordinary_in_other_languages(english):
    assert english.places.suggester("Let the man ").shuns("die")
    assert not Predictor.load(language="nl").places.suggester("Dat is de man ").shuns("die")
