import pytest

from py_model import Predictor
from tests.babble import words_of


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("go to the hospotal", "hospital"),
        ("go to the hosptal", "hospital"),
        ("go to the hospiotal", "hospital"),
        ("go to the hopsital", "hospital"),
        ("go to the gospital", "hospital"),
        ("go to the ospital", "hospital"),
        ("go to the hosoi", "hospital"),
        ("I hope youre", "you're"),
        ("I dont", "don't"),
        ("call me on the fone", "phone"),
        ("that is enuf", "enough"),
        ("at the train stashun", "station"),
        ("we need acomodation", "accommodation"),
        ("Teh", "The"),
    ],
)
def test_the_intended_word_is_among_the_first_three(english, text, word):
    found = {each.word: each.replaces for each in english.suggest(text, 3)}
    assert found.get(word) == text.split()[-1]


def test_the_context_chooses_between_repairs(english):
    assert english.suggest("a piece of caje")[0].word == "cake"
    assert english.suggest("in that caje")[0].word == "case"


def test_a_clean_prefix_is_completed_first(english):
    assert english.suggest("see you tomo")[0].word == "tomorrow"


def test_a_typo_in_the_context_is_read_as_the_word_that_it_missed(english):
    found = {each.word: each.context for each in english.suggest("thank yuo ", 2)}
    assert found["for"][-2:] == ("thank", "you")


def test_a_new_word_in_the_context_is_read_as_unknown(english):
    assert english.suggest("thank vexmoor ")[0].context[-1:] in [(), ("<unknown>",)]


def test_repair_can_be_turned_off():
    assert "hospital" not in words_of(Predictor.load(repair=False).suggest("the hosptal"))


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("presher", "pressure"),
        ("mesher", "measure"),
        ("tempricher", "temperature"),
        ("serfis", "surface"),
        ("culer", "color"),
        ("yoosful", "useful"),
        ("nollij", "knowledge"),
        ("masheen", "machine"),
        ("dawter", "daughter"),
    ],
)
def test_a_word_is_found_by_its_sound(english, typed, word):
    assert word in words_of(english.suggest(f"the {typed}"))


@pytest.mark.parametrize("before", ["", "and ", "this is ", "it was "])
@pytest.mark.parametrize(("typed", "word"), [("perticular", "particular"), ("occaion", "occasion")])
def test_the_whole_word_outranks_its_longer_relatives(english, before, typed, word):
    assert english.suggest(before + typed, capitals=False)[0].word == word


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I amhungry", "am hungry"),
        ("wait atleast", "at least"),
        ("thanks alot", "a lot"),
        ("see younlater", "you later"),
        ("one qu3stion", "question"),
        ("is it yo7r", "your"),
        ("one que3stion", "question"),
        ("my dad teached", "taught"),
        ("we saved their lifes", "lives"),
        ("I want to no", "know"),
    ],
)
def test_spaces_digits_grammar_and_homophones_are_put_right(english, text, meant):
    found = {each.word: each.replaces for each in english.suggest(text, 3)}
    assert found.get(meant) == text.split()[-1]


@pytest.mark.parametrize("text", ["vitamin B12", "an mp3", "the 2nd", "it is R2D2", "at 5pm"])
def test_a_digit_that_was_meant_gets_no_repair(english, text):
    assert english.suggest(text) == []


@pytest.mark.parametrize(("text", "word"), [("I think shell", "she'll"), ("I hope wed", "we'd")])
def test_an_apostrophe_is_offered_even_where_the_letters_are_a_word(english, text, word):
    assert word in words_of(english.suggest(text))


def test_a_repair_never_has_a_probability_above_one(english):
    assert all(0 < each.probability <= 1 for each in english.suggest("thank youuu"))


@pytest.mark.parametrize("typed", ["xorvik", "orvik", "ozrvik", "zrvik", "zorvok"])
def test_one_s_own_word_is_found_wherever_the_slip_is(english, typed):
    english.add("Zorvik")
    assert "Zorvik" in [each.word for each in english.suggest(f"I met {typed}")]
