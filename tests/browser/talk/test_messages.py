"""The message, the voice, History and the quick phrases."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.talk.talker import Finger, Talker, TwoSwitches

RECORDS = Path(__file__).with_name("records-1.json")


def type_and_speak(talker, text):
    talker.page.keyboard.type(text)
    talker.page.keyboard.press("Enter")
    talker.wait_for_python()


def texts_on_screen(talker):
    return talker.page.locator("#screen .key.text").all_text_contents()


def transfer(talker, function, *arguments):
    """Do as the writing page's My words does."""
    return talker.page.evaluate(
        "async ([name, values]) => (await import('./storage/transfer.js'))[name](...values)",
        [function, arguments],
    )


def test_capitals_digits_accents_and_marks(talker, finger):
    finger.choose("Capital", "Z", "o", "123 é !", "é", "Space", "123 é !", "4", "2", "Colon", "a")
    expect(talker.message).to_have_value("Zoé 42:a")
    expect(talker.message).to_have_attribute("inputmode", "none")


def test_a_hardware_keyboard_types_wherever_the_focus_is(talker):
    talker.key("No").focus()
    type_and_speak(talker, "all is well")
    talker.key("No").press("Enter")
    assert talker.spoken() == ["all is well", "No"]


def test_quick_answers_work_on_any_screen_and_keep_the_message(talker, finger):
    finger.spell("hi")
    finger.choose("Menu", "Yes", "Show", "No", "Phrases", "People", "Thank you.")
    assert talker.spoken() == ["Yes", "No", "Thank you."]
    expect(talker.message).to_have_value("hi")


def test_undo_brings_back_a_message_spoken_too_soon(talker, finger):
    finger.spell("hi")
    finger.choose("Speak", "Undo")
    expect(talker.message).to_have_value("hi")


def test_stop(talker, finger):
    talker.page.evaluate("devices.endless = true")
    type_and_speak(talker, "One thing. Another thing.")
    finger.choose("Stop")
    assert (talker.spoken(), talker.device("cancelled")) == (["One thing."], 1)


def test_voice_rate_and_volume(talker, finger):
    finger.choose("Menu", "Voice", "Rate: more than 100%", "Volume: less than 100%")
    finger.choose("Choose a voice", "Second", "Yes")
    said = {"text": "Yes", "voice": "Second", "rate": 1.1, "volume": 0.8}
    assert talker.device("spoken")[-1] == said


def test_earlier_turns_are_context(talker, finger):
    finger.choose("Menu", "Suggestions", "Learn my words and keep History", "Back", "Back")
    type_and_speak(talker, "I saw a quokkadile at the zoo.")
    finger.spell("quok")
    assert "quokkadile" in [offer.lower() for offer in talker.offers()[1]]


def test_without_python_or_a_voice_the_text_is_shown(without_python):
    talker = without_python()
    talker.page.evaluate("devices.voices = []")
    finger = Finger(talker)
    finger.choose("Touch or click", "Keep")
    expect(talker.status).to_contain_text("you can still type")
    finger.spell("help")
    finger.choose("Speak")
    expect(talker.page.locator(".sheet")).to_have_text("help")
    expect(talker.page.locator(".note")).to_contain_text("no voice")
    assert not talker.errors


def test_a_voice_that_may_use_the_network_is_asked_about_by_switch(without_python):
    talker = without_python(user_agent="Mozilla/5.0 (Linux; Android 14) Chrome/130")
    Finger(talker).choose("Two switches")
    user = TwoSwitches(talker)
    user.choose("Keep", "Yes")
    assert talker.spoken() == []
    user.choose("Use the voice", "No")
    assert talker.spoken() == ["Yes", "No"]


def test_any_of_300_messages_is_three_selections_away(talker, finger):
    texts = [f"{first}{second} is said" for first in "abcdefghijklmno" for second in "zyxwvutsrq"]
    texts += [f"I would very much like to have number {number}" for number in range(150)]
    talker.page.evaluate(
        """async (texts) => {
            const { history } = await import("./app/talk/history.js");
            for (const text of texts) history.file(text);
        }""",
        texts,
    )
    finger.choose("History")
    reached = []
    for part in talker.page.locator(".key.index").all():
        part.dispatch_event("click")
        reached += texts_on_screen(talker)
        talker.page.locator(".top .key").first.dispatch_event("click")
    assert sorted(reached) == sorted(texts)


def test_history_completes_or_follows_the_message_and_removal_can_be_undone(talker, finger):
    for text in "Open the door.", "Close it.":
        type_and_speak(talker, text)
    finger.spell("op")
    finger.choose("History")
    assert texts_on_screen(talker) == ["Open the door."]
    finger.choose("Open the door.", "Clear", "x", "History", "Close it.")
    expect(talker.message).to_have_value("x Close it. ")
    finger.choose("History", "Remove", "Close it.")
    assert texts_on_screen(talker) == ["Open the door."]
    finger.choose("Undo")
    assert len(texts_on_screen(talker)) == 2


@pytest.mark.parametrize("text", ["my password is Fluffykins", "use Plum7!harbor"])
def test_a_secret_is_spoken_but_not_kept(talker, text):
    secret = text.split()[-1]
    talker.page.keyboard.type(text)
    assert secret not in talker.stored()
    type_and_speak(talker, "")
    assert talker.spoken() == [text]
    assert secret not in talker.stored()


def test_nothing_typed_while_paused_is_kept(talker, finger):
    toggle = ["Menu", "Suggestions", "Learn my words and keep History", "Back", "Back"]
    finger.choose(*toggle)
    type_and_speak(talker, "the first")
    talker.page.keyboard.type("the second")
    finger.choose(*toggle)
    assert "second" not in talker.stored()
    type_and_speak(talker, " goes on")
    finger.choose("Undo")
    type_and_speak(talker, "the third")
    finger.choose("History")
    assert texts_on_screen(talker) == ["the third"]


def test_a_switch_user_edits_the_phrases_and_keeps_the_message(talker):
    talker.reset(method="two-switches")
    user = TwoSwitches(talker)
    user.spell("hi")
    user.choose("Phrases", "Add")
    user.spell("me")
    user.choose("Save", "me", "Add", talker.letter("t"), "Save")
    assert texts_on_screen(talker) == ["hit"]
    user.choose("Back", "Edit", "me", "Change", talker.letter("n"), "Save")
    user.choose("Edit", "men", "Move to the front", "Edit", "men", "Remove", "Undo")
    assert texts_on_screen(talker)[:2] == ["men", "Urgent"]
    user.choose("men", "hit")
    assert talker.spoken() == ["hit"]
    expect(talker.message).to_have_value("hi")


def test_history_and_phrases_are_exported_erased_and_merged_with_the_rest(talker, finger):
    type_and_speak(talker, "Feed the cat.")
    finger.choose("Phrases", "Add")
    type_and_speak(talker, "Garden")
    exported = transfer(talker, "exportRecords")
    finger.choose("Edit", "Garden", "Change")
    type_and_speak(talker, "ing")
    transfer(talker, "eraseLearnedRecords")
    assert "Feed the cat." not in talker.stored()
    finger.choose("Back")
    type_and_speak(talker, "Walk the dog.")

    for _ in range(2):
        transfer(talker, "importRecords", [each for each in exported if "talk-" in each[0]])
    finger.choose("Phrases")
    assert texts_on_screen(talker)[-3:] == ["Feelings", "Gardening", "Garden"]
    finger.choose("History")
    assert texts_on_screen(talker) == ["Walk the dog.", "Feed the cat."]


def test_stored_records_of_version_1_open(without_python):
    talker = without_python()
    talker.page.evaluate(
        """(records) => {
            for (const [name, record] of Object.entries(records)) {
                localStorage.setItem(`foreword:/:${name}`, JSON.stringify(record));
            }
        }""",
        json.loads(RECORDS.read_text("utf-8")),
    )
    talker.page.reload()
    user = TwoSwitches(talker)
    user.choose("Phrases", "Garden", "Water the beans.", "History", "Feed the cat.", "Speak")
    assert talker.spoken() == ["Water the beans.", "Feed the cat."]
    expect(talker.page.locator(".keyboard .row").first).to_have_text("Speakzyxvqk")


def test_it_reopens_offline_with_the_message_and_in_another_language(new_context, host):
    talker = Talker(new_context(), host.url)
    finger = Finger(talker)
    finger.choose("Touch or click", "Keep")
    talker.wait_for_python()
    finger.choose("Menu", "Language", "Español")
    expect(talker.key("Sí")).to_be_visible()
    finger.choose("Atrás", "Atrás")
    finger.spell("mañ")
    expect(talker.page.locator("#talk")).to_have_attribute("data-offline", "ready")
    talker.wait_for_python()
    host.stop()

    talker.page.reload()
    expect(talker.message).to_have_value("mañ")
    finger.choose(talker.page.locator("[data-suggestion=Mañana]"), "Hablar")
    assert [(each["text"], each["voice"]) for each in talker.device("spoken")] == [
        ("Mañana", "Spanish")
    ]
    host.start()
