"""The underlines of the writing page, and the menu of repairs."""

from playwright.sync_api import expect

from tests.browser.axe import violations


def marks(writer):
    return writer.page.locator(".misspelled mark")


def menu(writer):
    return writer.page.get_by_role("menu")


def item(writer, name):
    return writer.page.get_by_role("menuitem", name=name, exact=True)


def middle_of(mark):
    box = mark.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_finished_words_are_underlined_and_the_text_is_left_alone(writer):
    writer.type("My freind Thandeka went becuase of the wether and stashu")
    expect(marks(writer).first).to_have_text("freind")
    expect(marks(writer).nth(1)).to_have_text("becuase")
    assert "stashu" not in marks(writer).all_text_contents()
    writer.type("n.")
    expect(marks(writer).last).to_have_text("stashun")
    assert writer.text == "My freind Thandeka went becuase of the wether and stashun.‸"


def test_underlines_move_with_the_text_and_go_when_it_is_corrected(writer):
    writer.put("‸🎉 A hosptal and a scool.")
    expect(marks(writer)).to_have_text(["hosptal", "scool"])
    writer.type("Yes! ")
    assert marks(writer).all_text_contents() == ["hosptal", "scool"]
    writer.press("End", *["ArrowLeft"] * 4, "h")
    assert marks(writer).all_text_contents() == ["hosptal"]


def test_a_tap_shows_the_repairs_and_a_pick_changes_only_that_word(phone):
    phone.put("🎉 “Becuase” we said, it is late. ")
    expect(marks(phone)).to_have_text(["Becuase"])
    phone.page.touchscreen.tap(*middle_of(marks(phone)))
    expect(menu(phone)).to_be_in_viewport(ratio=1)
    expect(phone.field).to_be_focused()
    assert not violations(phone.page)
    item(phone, "Because").tap()
    expect(phone.field).to_have_value("🎉 “Because” we said, it is late. ")
    expect(menu(phone)).to_be_hidden()
    phone.button("Undo").tap()
    expect(phone.field).to_have_value("🎉 “Becuase” we said, it is late. ")


def test_the_keyboard_alone_visits_and_repairs_each_mistake(writer):
    writer.put("It is atleast a good qu3stion for a dokter")
    writer.keyboard.press("F7")
    expect(item(writer, "doctor")).to_be_focused()
    writer.keyboard.press("F7")
    expect(item(writer, "at least")).to_be_focused()
    writer.keyboard.press("Enter")
    expect(writer.field).to_be_focused()
    writer.keyboard.press("F7")
    expect(item(writer, "question")).to_be_focused()
    writer.keyboard.press("ArrowUp")
    expect(item(writer, "Ignore")).to_be_focused()
    writer.keyboard.press("Escape")
    assert writer.text == "It is at least a good qu3stion‸ for a dokter"


def test_typing_closes_the_menu_and_enter_picks_nothing(writer):
    writer.put("A hosptal here. ")
    expect(marks(writer)).to_have_text(["hosptal"])
    writer.page.mouse.click(*middle_of(marks(writer)))
    expect(menu(writer)).to_be_visible()
    writer.press("Enter")
    expect(menu(writer)).to_be_hidden()
    assert writer.text.replace("\n‸", "") == "A hosptal here. "


def test_an_added_or_ignored_word_is_no_longer_underlined(writer):
    writer.put("‸The quorbles met a glimmet. More quorbles met a glimmet. ")
    writer.keyboard.press("F7")
    item(writer, "Add to my words").click()
    expect(marks(writer)).to_have_text(["glimmet", "glimmet"])
    writer.keyboard.press("F7")
    item(writer, "Ignore").click()
    expect(marks(writer)).to_have_count(0)
    writer.keyboard.press("F7")
    expect(writer.page.locator("#toast")).to_have_text("No mistakes were found.")
    assert "quorbles" in writer.offered_after("The quorb")


def test_the_setting_turns_it_off_and_on(writer):
    writer.put("A hosptal. ")
    expect(marks(writer)).to_have_count(1)
    writer.choose(proofread=False)
    expect(marks(writer)).to_have_count(0)
    writer.choose(proofread=True)
    expect(marks(writer)).to_have_text(["hosptal"])


def test_the_key_scrolls_to_a_mistake_far_up_a_long_text(writer):
    writer.put("A hosptal.\n" + "".join(f"This is line {n}.\n" for n in range(80)))
    writer.field.evaluate("field => field.scrollTop = field.scrollHeight")
    writer.keyboard.press("F7")
    expect(item(writer, "hospital")).to_be_focused()
    expect(marks(writer)).to_be_in_viewport()
    expect(menu(writer)).to_be_in_viewport(ratio=1)
