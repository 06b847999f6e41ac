"""More than one text."""

import json

from playwright.sync_api import expect

from tests.browser.writer import STORED, Writer


def titles(writer):
    writer.open("texts")
    return writer.page.locator("#text-list .opener bdi").all_text_contents()


def start_text(writer, text):
    writer.open("texts")
    writer.button("New text").click()
    expect(writer.field).to_be_focused()
    writer.put(text)


def open_text(writer, title):
    writer.open("texts")
    writer.page.locator("#text-list .opener", has_text=title).click()
    expect(writer.field).to_be_focused()


def test_texts_are_named_by_their_first_line_until_they_are_renamed(writer):
    writer.put("\n  Volcanoes <b>\nare hot, well-known - 2 of them")
    expect(writer.page.locator("#length")).to_have_text("8 words")
    start_text(writer, "Dear Gran")
    assert titles(writer) == ["Dear Gran", "Volcanoes <b>"]

    writer.button("Rename Volcanoes <b>").click()
    writer.keyboard.type("Homework\n")
    open_text(writer, "Homework")
    assert writer.text.endswith("of them‸")
    writer.button("Undo").click()
    assert writer.text.endswith("of them‸")
    with writer.page.expect_download() as download:
        writer.button("Download").click()
    assert download.value.suggested_filename.startswith("Homework")


def test_a_double_tap_deletes_one_text_and_undo_brings_it_back(phone):
    phone.put("First")
    start_text(phone, "Second")
    start_text(phone, "Third")
    for title, others in ("Second", ["Third", "First"]), ("Third", ["Second", "First"]):
        phone.open("texts")
        phone.button(f"Delete {title}").dblclick()
        assert titles(phone) == others
        phone.button(f"Undo deleting {title}").tap()
        assert titles(phone) == ["Third", "Second", "First"]
    assert phone.text == "Third‸"


def test_printing_gives_the_whole_text_and_nothing_else(writer):
    text = "\n".join(f"line {number}" for number in range(200))
    writer.put(text)
    writer.open("texts")
    writer.page.evaluate("() => { window.print = () => dispatchEvent(new Event('beforeprint')); }")
    writer.button("Print").click()
    writer.page.emulate_media(media="print")
    printed = writer.page.locator("body").inner_text()
    writer.page.emulate_media(media="screen")
    assert printed == text


def test_an_imported_text_never_replaces_one_that_is_here(writer):
    writer.put("The old letter")
    exported = writer.export()
    writer.put("A new letter")
    for _ in range(2):
        writer.give_file("#import-file", "export.json", exported)
        assert sorted(titles(writer)) == ["A new letter", "The old letter"]
    assert writer.text == "A new letter‸"


def test_the_released_draft_is_the_first_text_and_two_tabs_lose_nothing(new_writer, host):
    draft = json.loads((STORED / "records-1.json").read_text())["draft"]
    first = new_writer(
        f"""
        if (!localStorage.length) {{
            localStorage["foreword:/some/path/:draft"] = {json.dumps(json.dumps(draft))};
            sessionStorage["foreword:/some/path/:cleared"] = '{{"version":1,"text":"Hello"}}';
        }}""",
        locale="fr-FR",
    )
    # Someone who came when there was only English keeps it.
    assert titles(first) == ["Good night"]
    expect(first.field).to_have_attribute("lang", "en")
    first.close()
    first.button("Undo").click()
    assert first.text == "Hello\nGood night ‸"

    second = Writer(first.page.context.new_page(), host.url)
    start_text(second, "Shopping")
    first.type("all")
    second.type(" list")
    open_text(second, "Hello")
    expect(second.field).to_have_value("Hello\nGood night all")

    second.open("texts")
    second.button("Delete Hello").click()
    expect(first.field).to_have_value("")
    first.button("Undo").click()
    expect(second.field).to_have_value("Hello\nGood night all")
    assert sorted(titles(first)) == ["Hello", "Shopping list"]


def test_undo_and_redo_never_reach_into_another_text(writer):
    writer.put("Second")
    start_text(writer, "First")
    writer.button("Clear").click()
    writer.button("Undo").click()
    expect(writer.button("Redo")).to_be_visible()
    open_text(writer, "Second")
    expect(writer.button("Redo")).to_have_count(0)

    writer.button("Clear").click()
    writer.open("texts")
    writer.button("New text").click()
    writer.button("Undo").click()
    assert writer.text == "‸"


def test_a_text_that_a_newer_version_stores_is_not_taken_for_cleared(new_writer):
    writer = new_writer()
    writer.put("Dear Gran")
    writer.page.evaluate(
        """async () => {
            const { announceEntry, writeEntry } = await import("./storage/entries.js");
            dispatchEvent(new Event("pagehide"));
            writeEntry("localStorage", "draft", { version: 99, pages: ["Dear Gran"] });
            announceEntry("draft");
        }"""
    )
    expect(writer.page.locator("#notices")).to_contain_text("A newer Foreword")
    assert writer.text == "Dear Gran‸"
