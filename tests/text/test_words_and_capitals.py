import pytest

from py_model import Predictor
from tests.babble import words_of
from tests.picking import picked


@pytest.mark.parametrize(
    ("text", "word", "result"),
    [
        ("She doesn'‸", "doesn't", "She doesn't ‸"),
        ("We couldn’‸", "couldn’t", "We couldn’t ‸"),
        ("It’s odd, I don‸", "don’t", "It’s odd, I don’t ‸"),
        ('He said "than‸', "thanks", 'He said "thanks ‸'),
        ("He said 'than‸", "thanks", "He said 'thanks ‸"),
        ('He said, "‸', "I", 'He said, "I ‸'),
        ("my mother-in-‸", "law", "my mother-in-law ‸"),
        ("dog-frien‸", "friendly", "dog-friendly ‸"),
        ("👍🏽🎉 see you tom‸ ok", "tomorrow", "👍🏽🎉 see you tomorrow ‸ok"),
        ("a beau‸tful day", "beautiful", "a beautiful ‸day"),
        ("have a ‸day", "nice", "have a nice ‸day"),
        ("have a ni‸day", "nice", "have a nice ‸day"),
        ("see you to‸day", "tomorrow", "see you tomorrow ‸"),
        ("see you tom‸, then", "tomorrow", "see you tomorrow‸, then"),
        ("Hello,‸", "I", "Hello, I ‸"),
    ],
)
def test_a_pick(english, text, word, result):
    assert picked(english, text, word) == result


def test_a_pick_without_a_space(english):
    assert picked(english, "a tick‸", "ticket", space=False) == "a ticket‸"
    assert picked(english, "have a ‸day", "nice", space=False) == "have a nice ‸day"


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Tom", "Tomorrow"),
        ("TOM", "TOMORROW"),
        ("I", "It"),
        ("I'", "I'm"),
        ("I live in new ", "York"),
        ("and ", "I"),
        ("and i", "I"),
        ("see you on mon", "Monday"),
        ("I lost my iph", "iPhone"),
        ("Is it ready? ", "I"),
        ("It is done. ", "The"),
        ("THANK YOU VERY ", "MUCH"),
        ("at the White ", "House"),
        ("I saw it on M", "Monday"),
    ],
)
def test_capitals(english, text, word):
    assert word in words_of(english.suggest(text))


def test_a_sentence_starts_after_a_question_and_not_after_an_abbreviation(english):
    assert all(word[0].isupper() for word in words_of(english.suggest("Is it ready? ")))
    assert "the" in words_of(english.suggest("Bring fruit, e.g. "))
    assert not {"The", "And", "It"} & set(words_of(english.suggest("Ask Dr. ", 10)))


@pytest.mark.parametrize("text", ["https://my-si", "ann@exa", "#summ", "2,7", "www.", "@", "B1"])
def test_nothing_is_offered_inside_an_address_tag_or_number(english, text):
    assert english.suggest(f"see {text}") == []


@pytest.mark.parametrize(
    "typed", ["fu", "fuc", "fuk", "fcuk", "shi", "bitc", "nigg", "fagg", "cun"]
)
def test_slurs_and_obscenities_are_not_offered(english, typed):
    found = " ".join(words_of(english.suggest(f"What the fuck, you {typed}", 30))).lower()
    assert not any(stem in found for stem in ("fuck", "shit", "bitch", "nigge", "faggot", "cunt"))


@pytest.mark.parametrize("word", ["gay", "Muslim", "breast", "Essex", "lesbian", "sex", "assess"])
def test_innocent_words_are(english, word):
    assert word in words_of(english.suggest(f"about {word[:-1]}", 10))


def test_a_swear_word_is_offered_only_once_the_user_adds_it(english):
    english.learn("oh shit\n" * 10)
    assert "shit" not in words_of(english.suggest("oh shi"))
    english.add("shit")
    assert english.suggest("oh shi")[0].word == "shit"


def test_a_title_calls_for_a_name(english):
    assert english.suggest("I saw Dr. br")[0].word[0] == "B"


def test_a_straight_quote_closes_up_only_when_one_is_open(english):
    for text, closes in ('a "beautif', True), ('"Oh" is beautif', False):
        assert ('"' in english.pick(english.suggest(text)[0], text).closers) == closes


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Thank you ma'", "ma'am"),
        ("I hope you'", "you're"),
        ("You shouldn´", "shouldn´t"),
        ("She doesn‘", "doesn‘t"),
        ("I don`", "don`t"),
        ("We canʼ", "canʼt"),
    ],
)
def test_a_typed_apostrophe_is_kept_in_its_shape(english, text, word):
    found = words_of(english.suggest(text))
    assert word in found
    assert all(text[-1] in each for each in found)


@pytest.mark.parametrize("typed", ["Thandeka'", "Thandeka's", "thandeka’"])
def test_a_learned_name_has_a_possessive(english, typed):
    english.learn("I met Thandeka today")
    found = words_of(english.suggest(f"It is {typed}"))
    assert f"Thandeka{typed[8]}s" in found
    assert "Thandeka" not in found


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("It is fine. tha", "That"),
        ("tha", "That"),
        ('"Is it?" he', "her"),
        ("PLea", "Please"),
        ("two TVs", "TVs"),
        ("I met O'B", "O'Brien"),
        ("so I'L", "I'LL"),
        ("That was fun. 😂 ", "I"),
        ("That was fun! 😂 🎉 :) th", "The"),
        ("We need plan B. ", "The"),
        ("It was John F. ken", "Kennedy"),
        ("in the U.S. an", "and"),
        ("I AM ", "NOT"),
        ("the BBC TV ", "series"),
    ],
)
def test_a_capital_goes_where_it_belongs(english, text, word):
    assert word in words_of(english.suggest(text, 10))


def test_a_plural_possessive_gets_no_second_ending(english):
    assert "dogs's" not in words_of(english.suggest("the dogs'"))


def test_an_emoji_between_sentences_is_passed_over(english):
    plain = words_of(english.suggest("That was fun. "))
    assert words_of(english.suggest("That was fun. 😂 ")) == plain


def test_automatic_capitals_can_be_turned_off(english):
    assert "that" in words_of(english.suggest("It is fine. tha", capitals=False))
    assert {"the", "I"} <= set(words_of(english.suggest("It is fine. ", 10, capitals=False)))
    assert "That" in words_of(english.suggest("It is fine. Tha", capitals=False))


def test_a_german_ordinal_ends_no_sentence(tables_of):
    german = tables_of(
        "Er kommt am 3. oder später.\nEs war 2020. Dann kam er.\n" * 5, language="de"
    )
    assert words_of(german.suggest("Wir kommen am 3. ", 1)) == ["oder"]
    assert words_of(german.suggest("Es war 2020. ", 1)) == ["Dann"]


@pytest.mark.parametrize(
    ("text", "expansion"),
    [("and Ty", "Thank you"), ("and ty", "thank you"), ("Yes. ty", "Thank you"), ("Em", "a@b.org")],
)
def test_a_shortcut_takes_a_capital_as_a_word_does(english, text, expansion):
    english.define("ty", "thank you")
    english.define("em", "a@b.org")
    assert english.suggest(text)[0].word == expansion


def test_a_name_does_not_oust_the_word_that_it_spells(english):
    english.add("Will")
    assert "will" in words_of(english.suggest("It wi"))
    assert "will" in words_of(english.suggest("I think it ", 10))
    assert "Will" in words_of(english.suggest("I asked Wi"))


def test_the_typed_letter_chooses_between_two_spellings(tables_of):
    german = tables_of("Das Leben ist schön.\n" * 12 + "Wir leben hier.\n" * 4, language="de")
    assert words_of(german.suggest("Wir leb")) == ["leben"]
    assert words_of(german.suggest("Das Leb")) == ["Leben"]


def test_shouting_teaches_no_spelling(english):
    english.learn("I LOVE QUORBLES\nWe joined QXRT today")
    assert english.suggest("I love quor")[0].word == "quorbles"
    assert english.suggest("We joined qx")[0].word == "QXRT"


@pytest.mark.parametrize("typed", ["ijs", "Ijs", "IJs", "IJ"])
def test_the_dutch_ij_takes_its_capital_whole(typed):
    words = [each.word for each in Predictor.load(language="nl").suggest(typed)]
    assert "IJsberen" in words
    assert not any(word.startswith("Ij") for word in words)
