"""What the page learns from typing, and what it must not."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.writer import Writer
from tests.personal.stretches import steps, traces_in, word_start


def test_a_name_typed_three_times_is_offered_even_after_a_reload(writer):
    writer.type("Good night Zorvik\n" * 3)
    assert writer.learned()["zorvik"] == 3
    writer.put("")
    writer.reload()
    assert "Zorvik" in writer.offered_after("night ")


def test_a_typo_is_not_offered_in_this_draft_or_later(writer):
    writer.type("I left becuase it rained and bec")
    assert "becuase" not in writer.suggestions()
    assert "becuase" not in writer.offered_after("I left becu")


def test_a_corrected_word_is_not_kept(writer):
    writer.type("ask Zorvek ")
    assert "zorvek" in writer.learned()
    writer.press("Backspace", "Backspace", "Backspace")
    writer.type("ik ")
    assert writer.learned() == {"ask": 1, "zorvik": 1}


def test_an_unfinished_word_is_not_learned_and_a_picked_one_is(writer):
    writer.type("see you tomor")
    assert writer.learned() == {"see": 1, "you": 1}
    writer.pick("tomorrow")
    writer.type(",")
    assert writer.learned() == {"see": 1, "you": 1, "tomorrow": 1}
    writer.press("Control+z", "Control+z")
    assert writer.learned() == {"see": 1, "you": 1}


def test_an_occurrence_counts_once_however_the_text_is_edited(writer):
    writer.type("plant the zorvik here ")
    once = writer.learned()
    for _ in range(2):
        writer.press("Backspace", "Space", "Home", "x", "Backspace", "End")
    writer.button("Clear").click()
    writer.button("Undo").click()
    writer.press("Control+a", "Control+x", "Control+v", "Control+z", "Control+z")
    writer.press("Control+a", "Delete", "Control+z")
    expect(writer.field).to_have_value("plant the zorvik here ")
    assert writer.learned() == once == {"plant": 1, "the": 1, "zorvik": 1, "here": 1}


def test_typing_over_everything_keeps_what_was_learned(writer):
    writer.type("first draft ")
    writer.press("Control+a")
    writer.type("second ")
    assert writer.learned() == {"first": 1, "draft": 1, "second": 1}


def test_pasted_text_is_not_learned(writer):
    writer.put("words of a stranger ")
    writer.press("Control+a", "Control+x", "Control+v")
    writer.type("mine ")
    assert writer.text == "words of a stranger mine ‸"
    assert writer.learned() == {"mine": 1}


def test_an_edit_deep_in_a_long_draft_teaches_only_itself(writer):
    filler = "many old words stand here. " * 2000
    writer.put(f"{filler}‸{filler}")
    writer.keyboard.type("Zorvik ", delay=150)
    assert writer.learned() == {"zorvik": 1}


def test_a_sentence_start_does_not_change_a_words_capitals(writer):
    writer.type("my garden\n" * 10 + "Garden party\n")
    assert "garden" in writer.offered_after("in the gar")


@pytest.mark.parametrize("secret", ["Plum7!harbor", "4111 1111 1111 1111", "ann@example.org"])
def test_a_secret_leaves_no_trace(writer, secret):
    empty = json.loads(writer.export())["languages"]
    for _ in range(3):
        writer.type(f"{secret}\n")
    assert json.loads(writer.export())["languages"] == empty


def test_nothing_is_learned_during_a_pause(writer):
    writer.type("before ")
    writer.choose(learn=False)
    writer.type("during ")
    writer.choose(learn=True)
    writer.type("after ")
    assert writer.learned() == {"before": 1, "after": 1}


def test_two_tabs_lose_no_words_and_no_text(writer):
    other = Writer(writer.page.context.new_page(), writer.page.url)
    for _ in range(3):
        for tab, behind, word in (writer, other, "Zorvik "), (other, writer, "Quillamere "):
            tab.type(word)
            expect(behind.field).to_have_value(tab.field.input_value())
    writer.enter_word("Plougastel", "Add")
    writer.close()
    assert "Plougastel" in other.export().decode()
    other.page.close()

    writer.reload()
    assert writer.learned() == {"zorvik": 3, "quillamere": 3}
    assert writer.text == "Zorvik Quillamere " * 3 + "‸"


@pytest.mark.parametrize("tool", ["Clear", "Copy"])
def test_the_last_word_of_a_message_is_learned_when_it_is_cleared_or_copied(writer, tool):
    writer.type("Good night, Thandeka.")
    writer.button(tool).click()
    assert writer.learned() == {"good": 1, "night": 1, "thandeka": 1}


@pytest.mark.parametrize("seed", range(3))
def test_nothing_paused_pasted_or_secret_reaches_the_stored_words_or_their_export(writer, seed):
    def learn(on):
        change = "([{settings}, learn]) => settings.change({learn})"
        module = writer.page.evaluate_handle("import('./app/shared/settings.js')")
        writer.page.evaluate(change, [module, on])

    for action, argument in steps(seed, 20):
        if action == "type":
            writer.keyboard.type(argument, delay=15)
        elif action == "paste":
            writer.keyboard.insert_text(argument)  # as from Android's clipboard
        elif action == "pause":
            learn(False)
            writer.keyboard.type(argument)
            learn(True)
        elif action == "delete":
            writer.press(*["Backspace"] * argument)
        else:
            place = word_start(writer.field.input_value(), argument)
            writer.field.evaluate("(field, place) => field.setSelectionRange(place, place)", place)
        assert not traces_in(writer.stored_words()), writer.text
    writer.press("Control+End")
    writer.type("\nthe end\n")
    languages = json.loads(writer.export())["languages"]
    assert "end" in languages[0]["counts"][""]
    assert not traces_in(json.dumps(languages)), writer.text


def test_a_cue_that_was_not_typed_still_announces_a_secret(writer):
    writer.put("my password is ")
    writer.type("Fluffykins and ")
    assert writer.learned() == {"and": 1}
