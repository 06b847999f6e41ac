import json
import re

import pytest

from py_model import Predictor, UserWords
from tests.personal.stretches import steps, traces_in, word_start


class Field:
    """Reports each key as the page's field does."""

    def __init__(self, predictor, after_each=lambda: None):
        self.predictor, self.after_each = predictor, after_each
        self.before = self.after = self.reported = ""

    def put(self, before):
        self.before = before
        in_hand = "\ufffc" if before[-1:].strip() else ""
        old, self.reported = self.reported, before + in_hand + self.after
        if texts := self.predictor.live_typing.screen(old, self.reported):
            self.predictor.revise(*texts)
            self.after_each()

    def type(self, text):
        for character in text:
            self.put(self.before + character)

    def delete(self, keys):
        for _ in range(keys):
            self.put(self.before[:-1])

    def paste(self, text):
        self.put(self.before + re.sub(r"\S", "\ufffc", text))

    def pause(self, text):
        self.type(re.sub(r"\S", "\ufffc", text))

    def move(self, share):
        text = self.before + self.after
        place = word_start(text, share)
        self.before, self.after = text[:place], text[place:]
        self.put(self.before)


@pytest.fixture(scope="module")
def shipped():
    return Predictor.load()


@pytest.mark.parametrize("seed", range(40))
def test_nothing_paused_pasted_or_secret_is_ever_stored(shipped, seed):
    def check():
        assert not traces_in(json.dumps(shipped.words.to_data(copy=False))), field.before

    shipped.words = UserWords("en")
    field = Field(shipped, check)
    for action, argument in steps(seed, 25):
        getattr(field, action)(argument)
    field.move(1)
    field.type("\nthe end\n")
    assert "end" in dict(shipped.known_words())


def test_typing_in_the_middle_teaches_what_the_finished_text_does(english):
    field = Field(english)
    field.type("We met at noon today. ")
    field.move(0.35)
    field.type("Zorvek")
    field.delete(2)
    field.type("ik ")
    typed, english.words = english.words.to_data(), UserWords("en")
    english.learn("We met Zorvik at noon today.")
    assert typed == english.words.to_data()


def test_a_secret_stays_one_when_its_cue_is_deleted(english):
    field = Field(english)
    field.type("my password is Fluffykins ")
    field.move(0.5)
    field.delete(len("password "))
    field.move(1)
    field.type("and that is all.\n")
    assert not traces_in(json.dumps(english.words.to_data()))
