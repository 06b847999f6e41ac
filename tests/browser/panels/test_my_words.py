"""The My words panel: seeing and changing the user's words."""

from playwright.sync_api import expect

MARKUP = '<img src=x onerror="document.title=1">'


def test_words_can_be_seen_and_searched(writer):
    writer.type("ask Zorvik and ask Quillamere ")
    writer.open("words")
    expect(writer.listed("known")).to_have_count(4)
    writer.page.get_by_label("Find or add a word").fill("zor")
    expect(writer.listed("known")).to_have_text(["Zorvik"])


def test_an_added_word_is_offered_and_a_bad_one_is_refused(writer):
    assert writer.enter_word("Quillamere", "Add") == "Added “Quillamere”."
    assert "one word" in writer.enter_word("magma, <b>", "Add")
    writer.page.get_by_label("Find or add a word").fill("")
    expect(writer.listed("known")).to_have_text(["Quillamere"])
    writer.close()
    assert "Quillamere" in writer.offered_after("ask Quil")


def test_a_forgotten_word_can_return_and_a_blocked_one_cannot(writer):
    def offered():
        return writer.offered_after("ask Zor") + writer.offered_after("see you tomor")

    writer.type("ask Zorvik\n" * 3)
    assert {"Zorvik", "tomorrow"} <= set(offered())
    writer.open("words")
    writer.button("Forget Zorvik").click()
    expect(writer.listed("known")).to_have_count(1)
    writer.enter_word("Tomorrow", "Block")
    writer.close()
    assert not {"Zorvik", "tomorrow"} & set(offered())
    writer.reload()
    assert not {"Zorvik", "tomorrow"} & set(offered())

    writer.put("")
    writer.type("ask Zorvik TOMORROW tomorrow\n" * 3)
    assert writer.learned().keys() == {"ask", "zorvik"}
    assert "TOMORROW" not in writer.offered_after("TOMOR")
    writer.open("words")
    writer.button("Unblock tomorrow").click()
    writer.close()
    assert {"Zorvik", "tomorrow"} <= set(offered())


def test_the_keyboard_keeps_its_place_when_a_row_goes(writer):
    writer.type("apple banana cherry ")
    writer.open("words")
    writer.button("Forget banana").press("Enter")
    expect(writer.button("Forget cherry")).to_be_focused()


def test_a_shortcut_expands_to_its_phrase_until_it_is_removed(writer):
    writer.define("tyvm", "thank you very much")
    writer.close()
    writer.type("well tyvm")
    writer.press("Tab")
    assert writer.text == "well thank you very much ‸"
    writer.open("words")
    writer.button("Remove tyvm").click()
    writer.close()
    assert "thank you very much" not in writer.offered_after("well tyvm")


def test_markup_in_a_phrase_or_a_file_name_stays_text(writer):
    writer.define("xss", MARKUP)
    expect(writer.page.locator("#shortcuts")).to_contain_text(MARKUP)
    assert MARKUP in writer.give_file("#learn-file", MARKUP, b"some words\n")
    assert MARKUP in writer.give_file("#import-file", MARKUP, b"")
    writer.close()
    assert writer.offered_after("an xss")[0] == MARKUP
    expect(writer.page.locator("img")).to_have_count(0)


def test_enter_only_searches_and_a_list_adds_each_word(writer):
    writer.open("words")
    writer.page.get_by_label("Find or add a word").fill("zor")
    writer.keyboard.press("Enter")
    writer.enter_word("magma, lava, Anne-Marie, R2D2", "Add")
    expect(writer.listed("known")).to_have_text(["Anne-Marie", "R2D2", "lava", "magma"])
    writer.close()
    writer.type("ask Anne-M")
    writer.pick("Anne-Marie")
    writer.type("and R2")
    writer.pick("R2D2")
    assert writer.text == "ask Anne-Marie and R2D2 ‸"


def test_a_double_tap_forgets_one_word_and_undo_restores_it(phone):
    phone.type("almond banana cherry damson ")
    before = phone.learned()
    phone.open("words")
    phone.button("Forget banana").dblclick(delay=45)
    assert phone.outcome("#known") == "Forgot “banana”."
    expect(phone.listed("known")).to_have_text(["almond", "cherry", "damson"])
    phone.page.locator("section:has(#known) .outcome button").press("Enter")
    expect(phone.listed("known")).to_have_count(4)
    assert phone.learned() == before


def test_saving_a_shortcut_that_exists_says_so_and_can_be_undone(writer):
    writer.define("@@", "ann@example.org")
    assert writer.define("@@", "lee@example.org") == "Changed “@@”. It was “ann@example.org”."
    writer.undo_in("#shortcuts")
    writer.close()
    writer.type("write to @@")
    writer.press("Tab")
    assert writer.text == "write to ann@example.org ‸"


def test_a_misspelling_is_marked_in_the_list_and_offered_once_it_is_added(writer):
    writer.type("it is nessesary\n" * 3)
    assert "nessesary" not in writer.offered_after("it is ne")
    writer.open("words")
    expect(writer.page.locator("#known")).to_contain_text("sounds like “necessary”")
    writer.button("Add nessesary").click()
    writer.close()
    assert "nessesary" in writer.offered_after("it is nes")
