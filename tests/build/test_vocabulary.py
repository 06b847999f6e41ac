"""Which words a model holds."""

from tests.babble import words_of


def test_obscenities_and_their_inflections_are_left_out(tables_of):
    model = tables_of("the shit shits shitting bastards unfuckable ship sex breast Essex assess\n")
    assert sorted(model.vocabulary.keys[18:]) == ["assess", "breast", "essex", "sex", "ship", "the"]


def test_the_user_can_add_to_the_list_and_take_from_it(tables_of):
    model = tables_of("a grelp grelps bastard\n", offensive=("Grelp",), allowed=("bastard",))
    assert model.vocabulary.keys[18:] == ["a", "bastard"]


def test_a_word_takes_the_form_that_it_has_in_mid_sentence(tables_of):
    model = tables_of("Garden tools\n" * 9 + "my garden in York has an iPhone\n")
    assert {"garden", "York", "iPhone"} <= set(model.vocabulary.forms())


def test_the_dictionary_drops_misspellings_and_restores_apostrophes(tables_of):
    text = "I don't care\n" * 200 + "we dont recieve it\nwe receive the colour lol\n" * 3
    model = tables_of(text, dictionary=True)
    assert {"receive", "colour", "lol"} <= set(model.vocabulary.keys)
    assert not {"recieve", "dont"} & set(model.vocabulary.keys)
    assert "don't" in words_of(model.suggest("we ", 2))


def test_the_commonest_ngrams_and_the_coverage_are_recorded(tables_of):
    about = tables_of("a b\n" * 5 + "a c\n" * 4 + "d e\n").about
    assert about["commonest"][1][0] == {"text": "a b", "count": 5}
    assert [point["share"] for point in about["coverage"]] == [0.45, 0.7, 0.9, 0.95, 1]
