"""The draft is never lost, and the tools around it."""

import pytest
from playwright.sync_api import Error, expect

from tests.browser.writer import Writer

STORAGE_REFUSED = """
    for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
            get() { throw new DOMException("Denied", "SecurityError"); },
        });
    }
"""


def wait_until_saved(writer, text):
    writer.wait_until(f"Object.values(localStorage).some((record) => record.includes({text!r}))")


def test_each_cleared_text_comes_back_once_even_after_a_reload(writer):
    writer.type("Dear clinic,\nplease call me")
    writer.button("Clear").click()
    assert writer.text == "‸"
    writer.button("Undo").click()
    assert writer.text == "Dear clinic,\nplease call me‸"
    writer.press("Backspace", "Backspace")
    writer.type("today")
    writer.button("Clear").click()
    writer.type("Second note")
    writer.button("Clear").click()

    writer.reload()
    assert writer.text == "‸"
    writer.button("Undo").click()
    assert writer.text == "Second note‸"
    writer.button("Undo").click()
    writer.button("Undo").click()
    expect(writer.page.locator("#toast")).to_have_text("There is nothing to undo.")
    assert writer.text == "Dear clinic,\nplease call today\nSecond note‸"


def test_a_name_that_ends_a_message_is_learned_on_clear_and_copy(writer):
    for tool in "Clear", "Copy":
        writer.type("Good night, Thandeka")
        writer.button(tool).click()
    assert writer.learned()["thandeka"] == 2


def test_what_undo_took_can_be_redone_by_touch(phone):
    phone.type("good mor")
    phone.suggestion("morning").tap()
    phone.button("Undo").tap()
    assert phone.text == "good mor‸"
    phone.button("Redo").tap()
    assert phone.text == "good morning ‸"


def test_the_caret_keeps_its_place_across_the_menu(phone):
    phone.put("see you ‸soon")
    phone.open("help")
    phone.close()
    assert phone.text == "see you ‸soon"


def test_the_draft_survives_a_crash(new_writer, host):
    writer = new_writer()
    context = writer.page.context
    writer.type("twenty minutes of work")
    wait_until_saved(writer, "of work")
    with writer.page.expect_event("crash"), pytest.raises(Error):
        writer.page.goto("chrome://crash")
    assert Writer(context.new_page(), host.url).text == "twenty minutes of work‸"


@pytest.mark.parametrize(
    ("ours", "theirs", "merged"),
    [
        ("hot tea", "tea now", "hot tea now"),
        ("tea, ours", "tea; theirs", "tea; theirs\n, ours"),
        ("tea now", "", " now"),
    ],
)
def test_edits_that_two_tabs_made_at_once_are_both_kept(writer, ours, theirs, merged):
    writer.put("tea")
    writer.field.blur()
    writer.field.evaluate(
        """(field, [ours, text]) => {
            localStorage.setItem("foreword:/:draft", JSON.stringify({ version: 1, text }));
            field.value = ours;
            field.dispatchEvent(new Event("input"));
        }""",
        [ours, theirs],
    )
    expect(writer.field).to_have_value(merged)


def test_copy_and_download_give_the_text(writer):
    writer.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    writer.put("café\n👍🏽")
    writer.button("Copy").click()
    expect(writer.page.locator("#toast")).to_have_text("Copied.")
    assert writer.page.evaluate("navigator.clipboard.readText()") == "café\n👍🏽"
    assert writer.download("Download").decode() == "café\n👍🏽"
    expect(writer.field).to_be_focused()


def test_keystrokes_saved_are_counted(writer):
    def saved():
        return int((writer.page.locator("#saved").text_content() or "0").split()[0])

    before = saved()
    writer.type("see you tomo")
    writer.pick("tomorrow")
    assert saved() == before + len("rrow ") - 1
    writer.button("Undo").click()
    assert saved() == before
    writer.button("Undo").click()
    assert writer.text.rstrip(" ‸") == "see you"


def test_tab_and_capitals_follow_their_settings(writer):
    assert "Tomorrow" in writer.offered_after("Good. tomo")
    writer.choose(tab="highlighted", capitals=False)
    writer.type("r")
    writer.press("ArrowDown", "Tab")
    assert writer.text == "Good. tomorrow ‸"
    writer.press("Tab")
    assert writer.text == "Good. tomorrow ‸"
    expect(writer.field).not_to_be_focused()


def test_spell_check_is_off_until_it_is_turned_on(writer):
    expect(writer.field).to_have_js_property("spellcheck", False)
    writer.choose(spellcheck=True)
    expect(writer.field).to_have_js_property("spellcheck", True)


def test_with_storage_refused_suggestions_work_and_a_notice_says_so(new_context, host):
    context = new_context(service_workers="block")
    context.add_init_script(STORAGE_REFUSED)

    def refuse_database(route):
        refusal = "indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError'); };"
        response = route.fetch()
        route.fulfill(response=response, body=refusal + response.text())

    context.route("**/storage/database.js", refuse_database)
    writer = Writer(context.new_page(), host.url)
    expect(writer.page.locator("#notices")).to_contain_text("Your words are not being saved")
    writer.type("Good night Zorvik\n" * 3)
    expect(writer.page.locator("#notices")).to_contain_text("Nothing is being saved")
    assert writer.learned()["zorvik"] == 3
    assert "Zorvik" in writer.offered_after("night ")
    assert writer.errors == []


def test_with_storage_full_a_notice_says_so_and_saving_resumes_when_there_is_room(writer):
    writer.page.evaluate(
        """() => {
            for (let size = 1 << 23; size >= 1; size /= 2) {
                try { localStorage.setItem(`filler ${size}`, "x".repeat(size)); } catch {}
            }
        }"""
    )
    writer.type("There is no room at all for this sentence until tomor")
    expect(writer.page.locator("#notices")).to_contain_text("Nothing is being saved")
    writer.button("Dismiss").click()
    writer.page.evaluate("localStorage.clear()")
    writer.pick("tomorrow")
    wait_until_saved(writer, "There is no room at all for this sentence until tomorrow")


def test_two_sites_of_one_origin_keep_their_storage_apart(new_context, serve, site):
    origin = serve({"/a/": site, "/a/b/": site}).origin
    context = new_context(service_workers="block")
    first = Writer(context.new_page(), f"{origin}/a/")
    first.type("only here ")
    first.choose(count=3)
    assert first.learned() == {"only": 1, "here": 1}

    second = Writer(context.new_page(), f"{origin}/a/b/")
    assert (second.text, len(second.suggestions()), second.learned()) == ("‸", 5, {})
