import random

import pytest

from py_model import Predictor
from py_model.bridge import spelling
from py_model.proofreading import Proofreader


@pytest.fixture(scope="module")
def shared():
    return Proofreader(Predictor.load())


def underlined(proofreader, text, before=""):
    return [text[start:end] for start, end, _ in proofreader.mistakes(text, before)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("My freind came (becuase it's late).", ["freind", "becuase"]),
        ("Becuase I said so.", ["Becuase"]),
        ("It is a well-knwon “qu3stion”.", ["knwon", "qu3stion"]),
        ("We meet on Wensday.", ["Wensday"]),
        ("I could\xadn’t beleive it, cafe\u0301s or not.", ["beleive"]),
        ("Ask Thandeka and Zorvik's dog at the NQTV.", []),
        ("See https://exmaple.org, ann@exmaple.org or #hashtagg about B12 and mp3.", []),
        ("The quick brown fox jumps over the lazy dog, doesn't it?", []),
        ("", []),
    ],
)
def test_what_is_underlined(shared, text, words):
    assert underlined(shared, text) == words


def test_the_users_own_words_are_right(english):
    proofreader, text = Proofreader(english), "The quorble's quorble tyvmf saw a vexmoor."
    assert underlined(proofreader, text) == ["quorble's", "quorble", "tyvmf", "vexmoor"]
    english.add("quorble")
    english.define("tyvmf", "thank you very much, friend")
    english.learn("We saw a vexmoor. It was a vexmoor. That vexmoor left.")
    assert underlined(proofreader, text) == []


def test_a_misspelling_stays_wrong_however_often_it_is_written(english):
    english.learn("It is nessesary. " * 10)
    assert underlined(Proofreader(english), "It is nessesary.") == ["nessesary"]


def test_a_small_model_underlines_nothing(build_file):
    proofreader = Proofreader(Predictor.load(build_file("The boiler is hot.")))
    assert underlined(proofreader, "The boilers are cold.") == []


@pytest.mark.parametrize(
    ("text", "repair"),
    [
        ("a piece of ‸caje", "cake"),
        ("a ‸caje study", "case"),
        ("‸Becuase it is", "Because"),
        ("‸BECUASE it is", "BECAUSE"),
        ("it’s late and we ‸couldnt go", "couldn’t"),
        ("they ‸clim up the hill", "climb"),
        ("thanks ‸alot for that", "a lot"),
        ("to the ‸musium", "museum"),
        ("on ‸wensday", "Wednesday"),
        ("is it ‸yo7r turn", "your"),
    ],
)
def test_the_first_repair_suits_both_neighbours(shared, text, repair):
    assert shared.repairs(text.replace("‸", ""), text.index("‸"))[0] == repair


def test_repairs_have_the_added_words_and_not_the_blocked(english):
    english.add("Quorbleton")
    english.block("hospital")
    assert Proofreader(english).repairs("in quorbelton", 3)[0] == "Quorbleton"
    assert "hospital" not in Proofreader(english).repairs("the hosptal", 4)


class Knowing:
    """Stands in for a neural model that expects "know", and may take its time."""

    is_ready = True

    def surprise(self, before, continuation):
        return (5.0 if "know" in continuation else 20.0) if self.is_ready else None


def test_a_real_word_is_underlined_only_when_the_neural_model_says_so(english):
    proofreader, text = Proofreader(english), "I no they are late."
    assert proofreader.mistakes(text) == []
    english.neural = Knowing()
    assert proofreader.mistakes(text) == [(2, 4, True)]
    assert proofreader.repairs(text, 2)[0] == "know"
    assert proofreader.mistakes(text, neural=False) == []
    english.neural.is_ready = False
    assert proofreader.mistakes(text) == [] and proofreader.is_waiting


def test_the_page_is_given_places_as_javascript_counts_them(shared):
    found = spelling.check(shared.predictor, "🎉 a hosptal", "", False)
    assert found == {"mistakes": [{"start": 5, "end": 12, "isWord": False}], "isWaiting": False}


def test_any_text_gives_mistakes_in_order_and_repairs_for_them(shared):
    chance = random.Random(0)
    pieces = [
        *"aeio stnl'’-.“37\n\t\0İßſ²٣",
        "\u0301",
        "\ud83d",
        "🎉",
        " teh ",
        "x" * 47,
        "y" * 210,
    ]
    for _ in range(300):
        text, done = "".join(chance.choices(pieces, k=12)), 0
        for start, end, _ in shared.mistakes(text, text):
            assert done <= start < end <= len(text)
            assert text[start:end] not in shared.repairs(text, start, text)
            done = end
        shared.predictor.suggest(text)


def test_in_another_language_a_near_miss_is_underlined_and_a_new_compound_is_not():
    proofreader = Proofreader(Predictor.load(language="de"))
    assert underlined(proofreader, "Er ist villeicht kieselgrauäugig.") == ["villeicht"]


def test_british_english_underlines_american_spellings():
    proofreader = Proofreader(Predictor.load(language="en-GB"))
    assert underlined(proofreader, "My favourite color is red.") == ["color"]
    assert proofreader.repairs("the color", 4)[0] == "colour"
