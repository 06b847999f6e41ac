"""Whole conversations, from the first-run choice on, by one access method alone."""

import pytest
from playwright.sync_api import expect

from benchmarks.talk.scanning import in_talk, view_for
from benchmarks.talk.user import spell
from py_model import Predictor
from tests.browser.talk.talker import Gaze, OneSwitch, TwoSwitches, centre


def start_with_gaze(user):
    user.page.mouse.move(*centre(user.talker.key("Gaze or head pointer")))
    user.talker.wait(2050)


def start_with_switch(name):
    def start(user):
        user.press()  # The first press only starts the scanning.
        waiting = OneSwitch(user.talker)
        waiting.step, waiting.first_step = 2000, 2500
        waiting.choose(name)

    return start


@pytest.mark.parametrize(
    ("kind", "start"),
    [
        (OneSwitch, start_with_switch("One switch")),
        (TwoSwitches, start_with_switch("Two switches")),
        (Gaze, start_with_gaze),
    ],
    ids=["one switch", "two switches", "dwell"],
)
def test_ten_turns(talker, kind, start):
    talker.reset(method="")
    user = kind(talker)
    start(user)
    user.choose("Star", "Keep")

    user.say("Good morning.")
    user.choose("Yes")
    user.say("Can I have some tea?")
    user.spell("t")
    user.choose("Wait, I am typing", "No")
    user.say("Thank you")
    user.spell("zq")
    user.choose("Delete letter", "Delete word", "Undo", "Clear")
    user.say("It is cold")
    user.choose("Repeat")
    user.choose("Phrases", "Needs", "I want to rest.")
    user.choose("History", talker.page.get_by_role("button", name="some tea?").first, "Speak")

    assert [text.lower() for text in talker.spoken()] == [
        "good morning.",
        "yes",
        "can i have some tea?",
        "wait, i am typing",
        "no",
        "thank you",
        "it is cold",
        "it is cold",
        "i want to rest.",
        "can i have some tea?",
    ]
    expect(talker.message).to_have_value("")


@pytest.mark.parametrize("layout", ["standard", "alphabetical", "frequency"])
def test_the_benchmark_counts_the_steps_that_the_view_takes(talker, layout):
    talker.reset(method="two-switches", layout=layout)
    user = TwoSwitches(talker)
    text = "so, we"
    for character in text:
        assert len(talker.offers()[1]) > 1
        user.spell(character)
    cost = in_talk(spell(text), view_for(Predictor.load()).layouts[layout])
    assert (user.selections, user.steps) == cost
