import pytest


@pytest.fixture
def missed(english):
    def missed(key):
        miss = english.speller.miss(key)
        return miss and (english.vocabulary.keys[miss.word_id], miss.sounds_alike)

    return missed


@pytest.mark.parametrize(
    ("key", "word"),
    [
        ("defanitly", "definitely"),
        ("probly", "probably"),
        ("nessesary", "necessary"),
        ("diffrent", "different"),
        ("stashun", "station"),
        ("presher", "pressure"),
        ("yoosful", "useful"),
        ("wensday", "wednesday"),
    ],
)
def test_a_word_spelled_by_ear_sounds_like_the_one_that_it_misses(missed, key, word):
    assert missed(key) == (word, True)


def test_a_slip_of_the_finger_is_a_miss_that_sounds_different(missed):
    assert missed("hospitak") == ("hospital", False)


@pytest.mark.parametrize("key", ["thandeka", "zorvik", "vexmoor", "quorbles", "pyroclastic"])
def test_a_new_word_misses_nothing(missed, key):
    assert missed(key) is None
