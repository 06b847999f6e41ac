"""Touch, dwell and scanning with an unsteady hand, and the ways out of every setting."""

import pytest
from playwright.sync_api import expect

from tests.browser.talk.talker import (
    DWELL,
    FIRST_STEP,
    STEP,
    Finger,
    Gaze,
    OneSwitch,
    TwoSwitches,
    centre,
)


def hold(talker, key, milliseconds):
    talker.page.mouse.move(*centre(key))
    talker.page.mouse.down()
    talker.wait(milliseconds)
    talker.page.mouse.up()


def method_of(talker):
    return talker.page.locator("#talk").get_attribute("data-method")


def test_a_double_tap_picks_one_word_but_types_two_letters(talker):
    first = talker.offers()[1][0]
    for key in talker.page.locator("[data-suggestion]").first, talker.letter("l"):
        place = centre(key)
        for _ in range(2):
            talker.page.touchscreen.tap(*place)
            talker.offers()
            talker.wait(90)
    expect(talker.message).to_have_value(f"{first} ll")


def test_a_touch_counts_only_when_held_and_only_once(talker):
    talker.reset(holdMs=400)
    hold(talker, talker.letter("a"), 300)
    hold(talker, talker.letter("b"), 2000)
    expect(talker.message).to_have_value("b")


def test_a_held_finger_can_slide_to_its_key(talker):
    talker.reset(holdMs=400)
    talker.page.mouse.move(*centre(talker.letter("a")))
    talker.page.mouse.down()
    talker.wait(300)
    talker.page.mouse.move(*centre(talker.letter("s")))
    talker.wait(450)
    talker.page.mouse.up()
    expect(talker.message).to_have_value("s")


def test_the_guard_ignores_repeats(talker):
    talker.reset(guardMs=400)
    for pause in 150, 150, 150, 0:
        talker.page.touchscreen.tap(*centre(talker.letter("a")))
        talker.wait(pause)
    expect(talker.message).to_have_value("aa")


def test_dwell_shows_progress_and_forgives_jitter_and_a_glance(talker):
    talker.reset(method="dwell")
    key, mouse = talker.letter("g"), talker.page.mouse
    box, (x, y) = key.bounding_box(), centre(key)
    mouse.move(x, y)
    talker.wait(300)
    mouse.move(box["x"] + box["width"] + 8, y)  # just over the edge
    talker.wait(300)
    assert key.evaluate("key => key.style.getPropertyValue('--progress')") == "0.6"
    mouse.move(*centre(talker.letter("p")))
    talker.wait(300)
    mouse.move(x, y)
    talker.wait(375)
    expect(talker.message).to_have_value("")
    talker.wait(50)
    expect(talker.message).to_have_value("g")


def test_a_long_look_away_starts_the_dwell_again(talker):
    talker.reset(method="dwell")
    for _ in range(2):
        talker.page.mouse.move(*centre(talker.letter("g")))
        talker.wait(800)
        talker.page.mouse.move(0, 0)
        talker.wait(600)
    expect(talker.message).to_have_value("")


def test_a_pointer_that_stops_chooses_once_even_if_the_screen_changes(talker):
    talker.reset(method="dwell")
    Gaze(talker).choose("Phrases")
    x, y = centre(talker.key("Urgent"))
    for shake in range(4):
        talker.page.mouse.move(x + shake, y)
        talker.wait(2 * DWELL)
    expect(talker.title).to_have_text("Urgent")
    assert talker.spoken() == []


def test_at_rest_only_waking_and_calling_work(talker):
    talker.reset(method="dwell")
    gaze = Gaze(talker)
    gaze.choose("Rest", talker.letter("a"), "Yes", "Call", "Rest", talker.letter("b"))
    expect(talker.message).to_have_value("b")
    assert talker.spoken() == []
    assert talker.device("notes") > 0


def test_scanning_starts_with_the_suggestions_and_a_longer_step(talker):
    talker.reset(method="one-switch")
    talker.offers()
    talker.wait(FIRST_STEP - 1)
    expect(talker.lit).to_have_id("suggestions")
    talker.wait(1)
    expect(talker.lit).to_contain_text("Speak")
    talker.wait(STEP)
    expect(talker.lit).not_to_contain_text("Speak")


def test_a_wrong_row_is_left_by_a_press_or_by_waiting(talker):
    talker.reset(method="one-switch")
    user, keys = OneSwitch(talker), len(talker.offers()[1])
    assert keys == 6
    user.press()
    talker.wait(FIRST_STEP + STEP * (keys - 1))
    expect(talker.lit).to_have_attribute("data-scan", "leave")
    user.press()
    expect(talker.lit).to_have_attribute("data-scan", "row")
    user.press()
    talker.wait(FIRST_STEP + STEP * (2 * keys + 1))
    expect(talker.lit).to_have_attribute("data-scan", "row")
    expect(talker.message).to_have_value("")


def test_scanning_sleeps_when_unused_and_a_press_only_wakes_it(talker):
    talker.reset(method="one-switch")
    talker.offers()
    talker.wait(120_000)
    expect(talker.lit).to_have_count(0)
    expect(talker.status).to_contain_text("Press the switch")
    OneSwitch(talker).press()
    expect(talker.lit).to_have_attribute("data-scan", "row")
    expect(talker.status).to_be_empty()


def press_gamepad(talker):
    talker.page.evaluate("devices.plugged = true; dispatchEvent(new Event('gamepadconnected'))")
    for pressed in True, False:
        talker.page.evaluate("pressed => devices.buttons[1].pressed = pressed", pressed)
        talker.wait(40)
    talker.page.evaluate("devices.plugged = false")


def hold_key(talker):
    for _ in range(3):
        talker.page.keyboard.down("x")
    talker.page.keyboard.up("x")


@pytest.mark.parametrize(
    "press",
    [
        hold_key,
        lambda talker: talker.page.keyboard.press("F7"),
        lambda talker: talker.page.mouse.click(*centre(talker.key("Yes"))),
        lambda talker: talker.page.mouse.click(3, 3, button="right"),
        lambda talker: talker.page.touchscreen.tap(*centre(talker.letter("a"))),
        press_gamepad,
    ],
    ids=["held letter", "F7", "click", "right click", "tap", "gamepad"],
)
def test_anything_is_a_switch(talker, press):
    talker.reset(method="one-switch")
    first = talker.offers()[1][0]
    press(talker)
    press(talker)
    expect(talker.message).to_have_value(f"{first} ")
    assert talker.spoken() == []


def test_scanning_says_each_item_but_never_talks_over_the_user(talker):
    talker.reset(method="two-switches", cues=True)
    user, first = TwoSwitches(talker), talker.offers()[1][0]
    user.choose(talker.page.locator("[data-suggestion]").first)
    talker.offers()
    heard = talker.spoken()
    assert heard[heard.index(first) - 1] == "Suggestions"
    talker.page.evaluate("devices.endless = true")
    user.choose("Speak")
    talker.offers()
    expect(talker.lit).to_have_id("stop")
    assert talker.spoken()[-2:] == ["Speak", first]
    user.press()
    expect(talker.lit).to_have_id("suggestions")


def test_a_method_that_the_user_cannot_work_goes_back_by_itself(talker):
    talker.reset(method="dwell")
    Gaze(talker).choose("Menu", "Access", "Two switches")
    assert method_of(talker) == "two-switches"
    assert "two-switches" not in talker.stored()
    talker.page.mouse.move(0, 0)
    talker.wait(70_000)
    Gaze(talker).choose("Yes")
    assert talker.spoken() == ["Yes"]


def test_a_switch_user_changes_their_own_timing(talker):
    talker.reset(method="one-switch")
    user = OneSwitch(talker)
    user.choose("Menu", "Access", "One switch", "Ignore repeats for: more than 0 sec")
    expect(talker.lit).to_have_accessible_name("Ignore repeats for: more than 0.1 sec")
    talker.wait(FIRST_STEP)
    user.press()  # leaves the row
    talker.wait(FIRST_STEP)
    user.press()
    user.press()  # a bounce, which the new guard ignores
    expect(talker.lit).to_have_text("Keep")
    talker.wait(100)
    user.press()
    assert '\\"guardMs\\":100' in talker.stored()


def test_with_only_my_switch_the_keyboard_and_touch_work_as_usual(talker):
    talker.reset(method="two-switches")
    user = TwoSwitches(talker)
    user.choose("Menu", "Access", "Two switches", "Only my switch")
    for key in "F8", "F8", "F7":
        talker.page.keyboard.press(key)
    user.moves, user.chooses = "F7", "F8"
    user.choose("Keep", talker.letter("a"))
    talker.page.keyboard.type("h ")
    Finger(talker).spell("m")
    expect(talker.message).to_have_value("ah m")


def test_a_helper_borrows_touch_and_it_always_comes_back(talker):
    talker.reset(method="one-switch")
    hold(talker, talker.key("Menu"), 3100)
    Finger(talker).choose("No")
    talker.wait(180_000)
    Finger(talker).choose("Yes")
    assert talker.spoken() == ["No"]


def test_scanning_and_dwell_cannot_leave_for_the_writing_page(talker):
    talker.reset(method="dwell")
    Gaze(talker).choose("Menu", "Writing page")
    expect(talker.title).to_have_text("Menu")
    talker.reset(method="two-switches")
    user = TwoSwitches(talker)
    user.choose("Menu")
    user.press()
    expect(talker.message).to_be_visible()


def test_stored_settings_that_nobody_could_use_are_ignored(without_python):
    talker = without_python()
    talker.page.evaluate(
        """import("./app/talk/preferences.js").then(({ preferences }) => preferences.kept.change({
            method: "two-switches", guardMs: 1e9, layout: "other", switches: ["key:F1", 7],
        }))"""
    )
    talker.page.reload()
    TwoSwitches(talker).choose("Yes")
    assert talker.spoken() == ["Yes"]
