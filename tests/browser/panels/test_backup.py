"""Exporting, importing and erasing all that the user has stored."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.writer import STORED, Writer

EXPORT = (STORED / "export-1.json").read_bytes()
EXPORT_2 = (STORED / "export-2.json").read_bytes()
MARKUP = '<img src=x onerror="document.title=1">'
RECORDS = ["draft", "draft:a", "open", "view", "keystrokes", "settings", "talk", "talk-history"]
RECORDS += ["talk-phrases", "talk-alphabets"]
FIELDS = ["text", "name", "changed", "id", "saved", "count", "language", "languages", "en", "last"]
FIELDS += ["said", "at", "phrases", "method", "theme", "model"]


def words_in(export):
    return json.loads(export)["languages"]


def altered(**changes):
    """The exported file, with changes to its second language."""
    file = json.loads(EXPORT)
    file["languages"][1] |= changes
    return json.dumps(file).encode()


def test_an_import_adds_to_what_is_there_and_twice_is_the_same_as_once(writer):
    writer.type("already here ")
    assert writer.give_file("#import-file", "words.json", EXPORT) == "Imported words.json."
    once = writer.export()
    writer.give_file("#import-file", "words.json", EXPORT)
    assert words_in(writer.export()) == words_in(once)
    assert writer.learned() == {"already": 1, "here": 1, "night": 4, "zorvik": 4}
    assert "Zorvik" in writer.offered_after("night ")
    assert writer.offered_after("and tyvm")[0] == "thank you very much"
    assert "tomorrow" not in writer.offered_after("see you tomor")


def test_erasing_asks_first_and_an_export_brings_everything_back(writer):
    empty = writer.export()
    writer.give_file("#import-file", "words.json", EXPORT)
    full = writer.export()
    writer.erase("Keep them")
    assert writer.export() == full

    writer.erase("Erase my words")
    assert writer.outcome("#erase") == "All your words are erased."
    assert words_in(writer.export()) == words_in(empty)
    writer.give_file("#import-file", "words.json", full)
    assert words_in(writer.export()) == words_in(full)


BAD_FILES = {
    "empty": (b"", "not a file of words"),
    "foreign": (b'{"name": "foreword"}', "not a file of words"),
    "cut off": (EXPORT[:-30], "cut off"),
    "newer": (EXPORT.replace(b'"version": 1', b'"version": 3', 1), "newer"),
    "newer words": (altered(version=3), "newer"),
    "one bad language": (altered(counts={"": {"mot": -1}}), "damaged"),
    "markup for a word": (altered(added=[MARKUP]), "damaged"),
    "deep": (altered(added="@").replace(b'"@"', b"[" * 100_000 + b"]" * 100_000), "damaged"),
    "bad bytes": (EXPORT.replace(b"Quill", b"Qu\xffll"), "damaged"),
    "a changed letter": (EXPORT_2.replace(b"Good night", b"Good nighz"), "damaged"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_import_says_why_and_changes_nothing(writer, kind):
    content, cause = BAD_FILES[kind]
    writer.type("already here ")
    before = writer.export()
    outcome = writer.give_file("#import-file", "bad.json", content)
    assert "bad.json was not imported" in outcome
    assert cause in outcome
    assert writer.export() == before


def test_a_fuzzed_import_is_taken_whole_or_refused_whole(writer):
    chance = random.Random(0)
    values = ["null", "[]", "{}", "-1", "1e999", "0.5", "true", '""', '"\\ud800"', '"__proto__"']
    pieces = json.dumps(json.loads(EXPORT), indent=0).replace(": ", ":\n").replace(",", "\n,")
    files = []
    for _ in range(300):
        lines = pieces.splitlines()
        place = chance.randrange(len(lines))
        lines[place] = chance.choice(values) + ":" * lines[place].endswith(":")
        files.append("".join(lines))
    outcomes = writer.page.evaluate(
        """async (files) => {
            const { engine } = await import("./engine/client.js");
            const exported = async () => (await engine.call("exportWords")).text();
            const outcomes = [];
            for (const text of files) {
                const before = await exported();
                const importing = engine.call("importWords", new File([text], "f"));
                const error = await importing.then(() => "", String);
                if (error) outcomes.push([error, before === (await exported())]);
            }
            return outcomes;
        }""",
        files,
    )
    assert len(outcomes) > 200
    assert all(unchanged for _, unchanged in outcomes)
    assert not [error for error, _ in outcomes if "fault of its own" in error]
    assert "like" in writer.offered_after("I would ")


def test_an_older_export_replaces_no_choice_and_says_so(writer):
    writer.define("tyvm", "thanks a lot")
    writer.enter_word("tomorrow", "Block")
    writer.button("Unblock tomorrow").click()
    said = writer.give_file("#import-file", "old.json", EXPORT)
    assert "keep the phrase that they have here: tyvm" in said
    assert "stay unblocked: tomorrow" in said
    writer.close()
    assert writer.offered_after("and tyvm")[0] == "thanks a lot"
    assert "tomorrow" in writer.offered_after("see you tomor")


def test_texts_and_settings_are_imported_and_erasing_everything_reaches_every_tab(new_writer):
    writer = new_writer()
    assert writer.give_file("#import-file", "all.json", EXPORT_2) == "Imported all.json."
    expect(writer.page.locator("html")).to_have_attribute("data-theme", "dark")
    records = json.dumps(json.loads(writer.export())["records"])
    assert "Good night" in records
    assert "of a page that is not open" in records

    other = Writer(writer.page.context.new_page(), writer.page.url)
    other.type("ask Quillon ")
    with other.page.expect_navigation(), writer.page.expect_navigation():
        writer.erase("Erase everything")
    expect(writer.page.locator("#notices")).to_contain_text("Everything has been erased")
    for tab in other, writer:
        tab.settle()
        tab.field.focus()
        tab.press("Control+z")
        assert tab.text == "‸"
        left = tab.page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")
        assert not any(word in left for word in ("night", "Quillon", "not open"))
    assert writer.stored_words() == "[]"
    expect(writer.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_fuzzed_records_in_an_import_stop_neither_view_and_lose_no_text(new_writer):
    writer = new_writer()
    writer.type("my own text ")
    talk = writer.page.context.new_page()
    talk.on("pageerror", lambda error: writer.errors.append(error))
    talk.route("**/engine/worker.js", lambda route: route.abort())  # Python takes no part.
    talk.goto(writer.page.url + "talk.html")
    chance = random.Random(0)

    def junk(depth):
        plain = chance.choice([None, -1, 1e300, True, "", "en", "__proto__", MARKUP])
        if depth == 0 or chance.random() < 0.3:
            return plain
        inner = [junk(depth - 1) for _ in range(3)]
        return chance.choice([inner, dict(zip(chance.sample(FIELDS, 3), inner, strict=True))])

    records = [
        [name, {"version": 1} | {field: junk(4) for field in FIELDS}] for name in RECORDS * 8
    ]
    writer.page.evaluate(
        "async (records) => (await import('./storage/transfer.js')).importRecords(records)", records
    )
    talk.reload()
    talk.close()
    writer.page.goto(writer.page.url.split("?")[0] + "?write")
    writer.settle()
    assert "my own text" in writer.export().decode()
    assert not writer.errors
