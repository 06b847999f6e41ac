"""Versions, migrations and failures of what the browser stores."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.writer import STORED, Writer

RELEASED_WORDS = json.loads((STORED / "export-1.json").read_text())["languages"][0]
PREFIX = "foreword:/some/path/:"

STORE_WORDS = """async ([version, words]) => {
    const opening = indexedDB.open("foreword:/some/path/", version);
    opening.onupgradeneeded = ({ oldVersion }) =>
        oldVersion || ["words", "models"].map((name) => opening.result.createObjectStore(name));
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction("words", "readwrite");
    writing.objectStore("words").put({ revision: Math.random(), words }, "en");
    await new Promise((resolve) => (writing.oncomplete = resolve));
    opening.result.close();
    new BroadcastChannel("foreword:/some/path/:words").postMessage(null);
}"""


@pytest.fixture
def bare(page, host):
    """A page of the site's origin that runs none of it, and so can import any part."""
    page.goto(f"{host.url}credits.txt")
    page.evaluate("import('./storage/record.js').then((module) => Object.assign(window, module))")
    return page


def stored(page, name):
    return page.evaluate("key => JSON.parse(localStorage.getItem(key))", PREFIX + name)


def store(page, name, entry):
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [PREFIX + name, json.dumps(entry)]
    )


def test_a_record_is_migrated_and_a_newer_one_is_left_untouched(bare):
    bare.evaluate(
        """window.notes = new StoredRecord("notes", { notes: [] }, {
            migrations: [({ text }) => ({ note: text }), ({ note }) => ({ notes: [note] })],
        })"""
    )
    store(bare, "notes", {"version": 1, "text": "first"})
    assert bare.evaluate("notes.read()") == {"notes": ["first"]}
    store(bare, "notes", newer := {"version": 4, "pages": ["later"]})
    assert bare.evaluate("[notes.read(), notes.write({ notes: [] })]") == [{"notes": []}, False]
    assert stored(bare, "notes") == newer


def test_an_import_waits_for_the_records_own_merge_which_survives_junk(bare):
    store(bare, "notes", {"version": 1, "notes": ["mine"]})
    notes = bare.evaluate(
        """async () => {
            const { importRecords } = await import("./storage/transfer.js");
            importRecords([[null], ["Theirs"], 7].map((notes) => ["notes", { version: 1, notes }]));
            const merge = (mine, { notes }) => ({
                notes: [...mine.notes, ...notes.map((note) => note.toLowerCase())],
            });
            const record = new StoredRecord("notes", { notes: [] }, { merge });
            return [record.read(), record.read()];
        }"""
    )
    assert notes == [{"notes": ["mine", "theirs"]}] * 2


@pytest.mark.parametrize(("step", "version"), [("", 2), ("throw new Error()", 1)])
def test_the_released_database_is_migrated_whole_or_not_at_all(bare, step, version):
    bare.evaluate(STORE_WORDS, [1, "released"])
    words, found = bare.evaluate(
        """async () => {
            const { MIGRATIONS, transact } = await import("./storage/database.js");
            MIGRATIONS.push(async (_, upgrade) => {
                const store = upgrade.objectStore("words");
                await store.put({ words: (await store.get("en")).words.toUpperCase() }, "en");
                STEP
            });
            const read = () => transact("words", (store) => store.get("en"));
            const { words } = await read().catch(() => MIGRATIONS.pop() && read());
            return [words, (await indexedDB.databases())[0].version];
        }""".replace("STEP", step)
    )
    assert (words, found) == ("RELEASED" if version == 2 else "released", version)


def test_a_released_profile_opens_whole_and_newer_words_are_left_untouched(bare, host):
    bare.evaluate(STORE_WORDS, [1, json.dumps(RELEASED_WORDS)])
    for name, entry in json.loads((STORED / "records-1.json").read_text()).items():
        store(bare, name, entry)
    writer = Writer(bare, host.url)
    assert writer.text == "Good night ‸"
    assert writer.learned() == {"night": 4, "zorvik": 4}
    assert len(writer.suggestions()) == 7
    assert "Zorvik" in writer.suggestions()

    bare.evaluate(STORE_WORDS, [1, json.dumps(RELEASED_WORDS | {"version": 99})])
    expect(bare.locator("#notices")).to_contain_text("from a newer Foreword")
    assert "may not last" in writer.enter_word("Plougastel", "Add")
    assert "Plougastel" not in writer.stored_words()

    bare.evaluate(STORE_WORDS, [99, "from the future"])
    assert "may not last" in writer.enter_word("Vexmoor", "Add")
    assert bare.evaluate("indexedDB.databases()")[0]["version"] == 99


def test_saving_resumes_and_the_notices_go(new_writer):
    writer = new_writer()
    page, notices = writer.page, writer.page.locator("#notices")
    (worker,) = page.workers
    refuse = """([type, method]) => {
        const prototype = globalThis[type].prototype;
        const real = prototype[method];
        prototype[method] = () => { throw new DOMException("Full", "QuotaExceededError"); };
        globalThis.free = () => (prototype[method] = real);
    }"""
    page.evaluate(refuse, ["Storage", "setItem"])
    worker.evaluate(refuse, ["IDBObjectStore", "put"])
    writer.type("ask Zorvik ")
    assert "may not last" in writer.enter_word("Plougastel", "Add")
    expect(notices).to_contain_text("Nothing is being saved")
    expect(notices).to_contain_text("Your words are not being saved")
    assert "ask Zorvik" in writer.export().decode()

    for place in page, worker:
        place.evaluate("void free()")
    expect(notices).not_to_contain_text("being saved")
    assert "ask Zorvik" in page.evaluate("JSON.stringify({...localStorage})")
    assert all(word in writer.stored_words() for word in ("zorvik", "Plougastel"))

    # A connection that dies in the background says nothing until it is next used.
    worker.evaluate(
        """() => {
            const real = IDBDatabase.prototype.transaction;
            IDBDatabase.prototype.transaction = function (...args) {
                IDBDatabase.prototype.transaction = real;
                this.close();
                return real.apply(this, args);
            };
        }"""
    )
    assert writer.enter_word("Vexmoor", "Add") == "Added “Vexmoor”."
    assert "Vexmoor" in writer.stored_words()


def test_the_risk_of_losing_things_is_told_once(bare):
    bare.clock.install()
    write = """async () => {
        const { watchStorage } = await import("./app/shared/storage-notices.js");
        document.body.innerHTML = "<div id=notices></div><textarea></textarea>";
        navigator.storage.persisted = async () => false;
        const text = document.querySelector("textarea");
        watchStorage(text);
        for (let edit = 0; edit < 200; edit++) text.dispatchEvent(new Event("input"));
    }"""
    bare.evaluate(write)
    bare.clock.run_for(5000)
    for fact in "seven days", "Home Screen":
        expect(bare.locator("#notices")).to_contain_text(fact)
    bare.get_by_role("button", name="Dismiss").click()
    bare.reload()
    bare.evaluate(write)
    bare.clock.run_for(5000)
    expect(bare.locator("#notices")).to_be_empty()
