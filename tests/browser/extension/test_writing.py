"""Writing in other people's pages."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.driving.waiting import until

ROOT = Path(__file__).parents[3]


def test_enter_sends_a_chat_message_under_a_strict_policy(visit):
    chat = visit("chat.html")
    chat.type("See you tomorr", expecting="tomorrow")
    assert chat.ask_list("list => getComputedStyle(list).borderRadius") == "10px"
    chat.press("Tab")
    until(chat.shown)
    chat.press("Enter")
    expect(chat.page.locator("#sent li")).to_have_text(["See you tomorrow"])
    chat.expect_no_list()

    chat.type("Thank yo", expecting="you")
    chat.press("Enter")
    expect(chat.page.locator("#sent li").last).to_have_text("Thank yo")
    assert chat.page.evaluate("violations") == []


def test_tab_finishes_the_first_word_typed_in_a_page_and_one_that_was_corrected(visit):
    chat = visit("chat.html")
    chat.page.locator("textarea").evaluate("draft => (draft.value = 'For ')")
    chat.type("tomorr", expecting="tomorrow")
    chat.press("Tab")
    chat.type("I look forq")
    chat.press("Backspace")
    chat.type("w", expecting="forward")
    chat.press("Tab")
    expect(chat.page.locator("textarea")).to_have_value("For tomorrow I look forward ")


def test_enter_picks_only_a_highlighted_word(visit):
    chat = visit("chat.html")
    chat.type("Thank yo", expecting="you")
    chat.press("ArrowDown", "Enter")
    expect(chat.page.locator("textarea")).to_have_value("Thank you ")
    expect(chat.page.locator("#sent li")).to_have_count(0)


def test_escape_closes_the_list_and_frees_tab(visit):
    chat = visit("chat.html")
    chat.type("See you tomorr", expecting="tomorrow")
    chat.press("Escape")
    chat.expect_no_list()
    chat.press("Tab")
    expect(chat.page.get_by_role("button")).to_be_focused()
    expect(chat.page.locator("textarea")).to_have_value("See you tomorr")


def test_coming_back_to_a_field_offers_nothing_unseen(visit):
    chat = visit("chat.html")
    chat.type("See you tomorr", expecting="tomorrow")
    chat.page.get_by_role("button").focus()
    chat.expect_no_list()
    chat.page.focus("textarea")
    chat.press("ArrowDown", "Enter")
    expect(chat.page.locator("#sent li")).to_have_text(["See you tomorr"])


def test_mail_is_written_in_dialogs_that_come_and_go(visit):
    mail = visit("mail.html")
    for number in 1, 2:
        mail.page.click("#compose")
        mail.page.click("[name=subject]")
        mail.type("Our meeti", expecting="meeting")
        mail.press("Tab", "Tab")
        mail.type("I look forw")
        mail.click("forward")
        mail.type("to it.")
        mail.page.get_by_role("button", name="Send").evaluate("send => send.click()")
        expect(mail.page.locator("#sent li")).to_have_count(number)
        expect(mail.page.locator("#sent li").last).to_have_text(
            "Our meeting : I look forward to it."
        )
        mail.expect_no_list()


def test_the_list_goes_with_a_field_that_is_removed(visit):
    chat = visit("chat.html")
    chat.type("See you tomorr", expecting="tomorrow")
    chat.page.locator("textarea").evaluate("field => field.remove()")
    chat.expect_no_list()


def test_an_editor_that_is_a_frame(visit):
    mail = visit("mail.html")
    signature = mail.page.frame_locator("#signature").locator("body")
    signature.click()
    mail.type("Kind regar", expecting="regards")
    mail.press("Tab")
    expect(signature).to_have_text("Kind regards")
    assert "<div" not in signature.inner_html()


@pytest.mark.parametrize("name", ["quill", "prosemirror", "lexical"])
def test_real_editors(name, visit, extension, mocks, editors):
    mocks.mounts |= editors
    writer = visit(f"editors.html?{name}")
    writer.page.click("[contenteditable=true]")
    writer.type("I look forw", expecting="forward")
    writer.press("Tab")
    writer.click("to")
    writer.type(f"Zuzu{name}, as you know. See you tomorro", expecting="tomorrow")
    writer.press("Tab", ".")
    wanted = f"I look forward to Zuzu{name}, as you know. See you tomorrow."
    until(lambda: writer.page.evaluate("editor.text()").strip(), lambda text: text == wanted)
    until(extension.known_words, lambda words: f"Zuzu{name}" in words)


def test_all_tabs_share_one_engine_and_its_words(visit, extension):
    first = visit("chat.html")
    first.type("Ask Quillonia, as Quillonia knows the tim", expecting="time")
    first.press("Enter")
    second = visit("chat.html")
    second.type("Ask Quillo", expecting="Quillonia")
    expect(extension.options("words").get_by_text("Quillonia")).to_be_visible()
    assert extension.workers() == 1


def test_it_survives_its_background_being_stopped(visit, extension):
    chat = visit("chat.html")
    chat.type("See you tomorr", expecting="tomorrow")
    extension.stop("background.js")
    chat.type("ow morn", expecting="morning")
    extension.stop("host.html")
    chat.type("ing. I look forw", expecting="forward")
    chat.press("Tab")
    expect(chat.page.locator("textarea")).to_have_value("See you tomorrow morning. I look forward ")


def test_settings_reach_a_field_that_is_in_use(visit, extension):
    chat = visit("chat.html")
    chat.type("I ")
    until(chat.shown, lambda words: len(words or []) == 5)
    options = extension.options("settings")
    options.locator("[name=count][value='3']").check()
    options.get_by_role("button", name="Sites").click()
    options.locator("#sites").get_by_label("Under the text").check()
    chat.page.bring_to_front()
    chat.type("a")
    until(chat.shown, lambda words: len(words or []) == 3)
    until(lambda: chat.ask_list("list => list.dataset.display") == "bar")
    options.locator("#sites").get_by_label("List at the cursor").check()


def test_the_options_page_changes_the_language(visit, extension):
    choice = extension.options("settings").get_by_label("For suggestions and menus")
    for language, word in ("en-GB", "colour"), ("en", "color"):
        choice.select_option(language)
        visit("chat.html").type("What a lovely colo", expecting=word)


def test_the_options_page_learns_from_a_file(extension, tmp_path):
    (tmp_path / "notes.txt").write_text("We met Filomenko. Then we asked Filomenko.")
    options = extension.options("words")
    with options.expect_file_chooser() as chooser:
        options.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files(tmp_path / "notes.txt")
    expect(options.get_by_text("Filomenko", exact=True)).to_be_visible()


def test_the_options_page_imports_the_sites_export_and_erases_it(visit, extension):
    released = ROOT / "tests/browser/stored/export-1.json"
    options = extension.options("words")
    options.locator("#import-file").set_input_files(released)
    expect(options.get_by_text("Imported export-1.json.")).to_be_visible()
    with options.expect_download() as download:
        options.click("#export")
    assert "Plougastel" in download.value.path().read_text("utf-8")
    visit("chat.html").type("Ask Quillam", expecting="Quillamere")

    options.click("#erase")
    options.get_by_role("button", name="Erase my words").click()
    until(lambda: extension.known_words() == [])
