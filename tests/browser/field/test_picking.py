"""Picking a suggestion by pointer and by key, and the edit that it makes."""

import pytest
from playwright.sync_api import expect

SLOW_REPLIES = """
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
        setTimeout(() => postMessage.apply(this, message), 300);
    };
"""


def compose(writer, text):
    """Letters that an input method has not yet committed."""
    session = writer.page.context.new_cdp_session(writer.page)
    caret = {"selectionStart": len(text), "selectionEnd": len(text)}
    session.send("Input.imeSetComposition", {"text": text, **caret})
    writer.settle()


def test_a_click_picks_and_leaves_the_focus_in_the_text(writer):
    writer.type("see you tomor")
    writer.pick("tomorrow")
    assert writer.text == "see you tomorrow ‸"
    expect(writer.field).to_be_focused()


def test_tab_picks_the_first(writer):
    writer.type("I would ")
    first = writer.suggestions()[0]
    writer.press("Tab")
    assert writer.text == f"I would {first} ‸"


def test_a_key_held_down_picks_once(writer):
    writer.type("see you tomor")
    for _ in range(3):
        writer.keyboard.down("Tab")
        writer.settle()
    writer.keyboard.up("Tab")
    assert writer.text == "see you tomorrow ‸"


@pytest.mark.parametrize("step", ["ArrowDown", "F2"])
def test_each_of_ten_suggestions_can_be_picked_without_a_chord(writer, step):
    writer.choose(count=10)
    for place, word in enumerate(writer.offered_after("I want to ")):
        writer.put("I want to ")
        writer.press(*[step] * (place + 1), "Enter")
        assert writer.text == f"I want to {word} ‸"
        writer.put("")
    assert place == 9


def test_the_arrows_move_through_the_list_and_back_out(writer):
    words = writer.offered_after("I want to ")
    writer.press("ArrowDown", "ArrowRight", "ArrowRight", "ArrowLeft")
    expect(writer.bar.get_by_role("option", selected=True)).to_have_text(words[1])
    writer.press("ArrowUp", "ArrowUp", "Enter")
    assert writer.text == "I want to \n‸"


def test_down_still_moves_the_caret_inside_the_text(writer):
    writer.put("one two\nthree")
    writer.press("Control+Home", "ArrowDown")
    assert writer.text == "one two\n‸three"


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        (",", "see you tomorrow, ‸"),
        ("?!", "see you tomorrow?! ‸"),
        ("at", "see you tomorrow at‸"),
        (". I", "see you tomorrow. I‸"),
        (" ,", "see you tomorrow ,‸"),
    ],
)
def test_punctuation_closes_up_to_a_picked_word(writer, typed, result):
    writer.type("see you tomor")
    writer.pick("tomorrow")
    writer.type(typed)
    assert writer.text == result


@pytest.mark.parametrize(
    "text",
    [
        "6 p.m. or later",
        "2,75 at 10:45",
        "ann@example.org",
        "well , then",
        "vitamin B12",
        "I can \n",
    ],
)
def test_what_is_typed_is_never_changed(writer, text):
    writer.type(text)
    assert writer.text == text + "‸"


def test_enter_and_space_pick_nothing(writer):
    writer.type("I cann")
    assert "cannot" in writer.suggestions()
    writer.press("Enter")
    writer.type("I cann ")
    assert writer.text == "I cann\nI cann ‸"


def test_with_no_space_after_a_pick_an_ending_can_be_added(writer):
    writer.choose(space=False)
    writer.type("I bought a ticke")
    writer.pick("ticket")
    writer.type("s")
    assert writer.text == "I bought a tickets‸"


@pytest.mark.parametrize(
    ("text", "word", "result"),
    [
        ("a beau‸tful day", "beautiful", "a beautiful ‸day"),
        ("have a ‸day", "good", "have a good ‸day"),
        ("👍🏽🎉 see you tomor‸ ok", "tomorrow", "👍🏽🎉 see you tomorrow ‸ok"),
    ],
)
def test_a_pick_in_the_middle_of_the_text(writer, text, word, result):
    writer.put(text)
    writer.pick(word)
    assert writer.text == result


def test_the_list_follows_the_caret_and_is_empty_for_a_selection(writer):
    writer.put("see you tomor and then")
    writer.press(*["ArrowLeft"] * 9)
    expect(writer.suggestion("tomorrow")).to_be_visible()
    writer.press("Shift+ArrowLeft")
    assert writer.suggestions() == []


def test_number_keys_pick_once_turned_on_and_escape_types_a_digit(writer):
    writer.choose(numberKeys=True)
    third = writer.offered_after("I want ")[2]
    writer.press("3", "Escape", "1", "2")
    assert writer.text == f"I want {third} 12‸"


def test_undo_takes_back_a_pick_and_then_the_typing(writer):
    writer.type("the appoi")
    writer.pick("appointment")
    writer.press("Control+z")
    assert writer.text == "the appoi‸"
    writer.type("n")
    assert writer.text == "the appoin‸"
    writer.press("Control+z", "Control+z", "Control+z")
    assert writer.text == "‸"


def test_each_pick_is_one_step_of_undo(writer):
    writer.type("I would ")
    writer.pick("like")
    writer.pick("to")
    writer.type("g")
    for text in "I would like to ‸", "I would like ‸", "I would ‸":
        writer.press("Control+z")
        assert writer.text == text


def test_backspace_after_a_pick_is_ordinary(writer):
    writer.type("the appoi")
    writer.pick("appointment")
    writer.press("Backspace", "Backspace")
    assert writer.text == "the appointmen‸"


@pytest.mark.parametrize("keys", [["Shift+Tab"], ["Escape", "Tab"], ["F2", "Escape", "Tab"]])
def test_the_keyboard_can_leave_the_text(writer, keys):
    writer.type("see you tom")
    writer.press(*keys)
    expect(writer.field).not_to_be_focused()
    assert writer.text == "see you tom‸"
    expect(writer.page.locator("#keys")).to_contain_text("Esc then Tab leaves the text")


@pytest.mark.parametrize("marks", [{"isComposing": True}, {"keyCode": 229}])
def test_enter_that_confirms_a_composition_picks_nothing(writer, marks):
    writer.type("see you tom")
    writer.press("ArrowDown")
    writer.field.dispatch_event("keydown", {"key": "Enter", **marks})
    assert writer.text == "see you tom‸"
    writer.field.dispatch_event("keydown", {"key": "Enter"})
    assert writer.text != "see you tom‸"


def test_a_tap_while_a_phone_keyboard_is_composing(phone):
    phone.type("good ")
    for letters in "m", "mo", "mor":
        compose(phone, letters)
        assert phone.suggestions()[0].startswith(letters)
    phone.suggestion("morning").tap()
    compose(phone, "t")
    assert phone.text == "good morning t‸"
    expect(phone.field).to_be_focused()


def test_a_finger_that_drifts_within_a_suggestion_still_picks_it(phone):
    phone.type("good mor")
    box = phone.suggestion("morning").bounding_box()
    session = phone.page.context.new_cdp_session(phone.page)
    for kind, across in ("touchStart", 10), ("touchMove", 40), ("touchMove", 70):
        point = {"x": box["x"] + across, "y": box["y"] + 20}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(phone.field).to_have_value("good morning ")


def test_late_replies_never_put_in_a_stale_word(new_writer):
    writer = new_writer(SLOW_REPLIES)

    writer.put("I will see you to")
    writer.keyboard.type("ni")
    writer.keyboard.press("Tab")
    expect(writer.field).to_have_value("I will see you tonight ")

    writer.put("I will see you to")
    writer.suggestion("tomorrow").evaluate(
        """async (slot) => {
            await document.execCommand("insertText", false, "gethe");
            slot.click();
        }"""
    )
    writer.settle()
    assert writer.text == "I will see you togethe‸"


def test_the_word_under_a_pressed_pointer_does_not_change(writer):
    before = writer.offered_after("I will see you to")
    writer.suggestion("tonight").hover()
    writer.page.mouse.down()
    writer.keyboard.type("ni")
    writer.page.wait_for_timeout(200)
    assert writer.bar.locator("[data-suggestion]").all_text_contents() == before
    writer.page.mouse.up()
    expect(writer.field).to_have_value("I will see you tonight ")


def test_answers_fetched_ahead_are_those_that_asking_would_give(writer):
    writer.choose(learn=False)
    text = "Thank you for your help"
    typed = []
    for letter in text:
        writer.type(letter)
        typed.append(writer.suggestions())
    for length in range(len(text), 0, -1):
        assert writer.offered_after(text[:length]) == typed[length - 1]


def test_a_phrase_has_a_key_of_its_own_and_one_undo_takes_it_back(writer):
    writer.type("Thank you v")
    expect(writer.bar.locator("[data-phrase]")).to_contain_text("very much")
    writer.press("F4")
    assert writer.text.startswith("Thank you very much")
    writer.press("Control+z")
    assert writer.text == "Thank you v‸"


def test_undo_takes_typing_back_by_words(writer):
    writer.type("one two three")
    for text in "one two ‸", "one ‸", "‸":
        writer.press("Control+z")
        assert writer.text == text
    writer.press("Control+Shift+z", "Control+y")
    assert writer.text == "one two ‸"
