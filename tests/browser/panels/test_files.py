"""Learning from the files that the user chooses."""

import pytest
from playwright.sync_api import expect

from tests.build.read.samples import every_format, zipped

CHAT = b"""1/2/24, 9:15 PM - Ann Lee: see you at Quillamere
1/2/24, 9:16 PM - Bo: bring the walrus
1/2/24, 9:17 PM - Ann Lee: <Media omitted>
"""
GBOARD = "# Gboard Dictionary version:1\nomw\ton my way\ten\nbrb\tbe right back\ten\n\tZorvik\ten\n"


def begin_long_file(writer):
    content = b"We sailed to Quillamere at dawn.\n" * 200_000
    writer.choose_files("#learn-file", {"long.txt": content})
    writer.page.locator("#learn-progress[value]:not([value='0'])").wait_for()


def test_a_text_file_is_learned_whole(writer):
    text = "\ufeff" + "We sailed to Quillamere at dawn.\r\n" * 1000 + "on and " * 2000
    assert writer.give_file("#learn-file", "diary.txt", text.encode()).startswith("Learned from")
    learned = writer.learned()
    assert (learned["we"], learned["quillamere"], learned["and"]) == (1000, 1000, 2000)
    assert "Quillamere" in writer.offered_after("We sailed to ")


def test_typing_goes_on_while_a_file_is_learned_and_learning_can_be_stopped(writer):
    begin_long_file(writer)
    writer.close()
    writer.type("see you tomor")
    assert "tomorrow" in writer.suggestions()
    writer.open("words")
    writer.button("Stop").click()
    assert writer.outcome("#learn").startswith("Stopped")
    assert 0 < writer.learned()["quillamere"] < 200_000


def test_erasing_stops_the_learning(writer):
    begin_long_file(writer)
    writer.erase("Erase my words")
    assert writer.outcome("#learn") == "Stopped."
    expect(writer.listed("known")).to_have_count(0)
    assert writer.learned() == {}


def test_several_files_are_learned_and_only_the_chosen_writer(writer):
    letter = every_format(["Dear Thandeka, all is well."])
    name = next(name for name in letter if name.endswith(".docx"))
    writer.choose_files("#learn-file", {"chat.txt": CHAT, name: letter[name], "none.txt": b""})
    writer.page.get_by_role("checkbox", name="Ann Lee").check()
    writer.button("Learn").click()
    said = writer.outcome("#learn")
    assert "chat.txt, read as a WhatsApp chat" in said
    assert "none.txt" in said
    assert " ".join(writer.learned()) == "see you at quillamere dear thandeka all is well"


def test_a_gboard_dictionary_adds_words_and_replaces_no_shortcut(writer):
    writer.define("brb", "back soon")
    said = writer.give_file("#learn-file", "dictionary.txt", GBOARD.encode())
    assert said.startswith("Added 1 word and 1 shortcut from dictionary.txt. Left out")
    expect(writer.listed("known")).to_have_text(["Zorvik"])
    expect(writer.page.locator("#shortcuts small")).to_have_text(["back soon", "on my way"])


def test_an_old_encoding_is_asked_for(writer):
    writer.choose_files("#learn-file", {"old.txt": "Le café est ouvert.".encode("cp1252")})
    writer.button("Western European").click()
    writer.outcome("#learn")
    assert "café" in writer.learned()


def test_a_secret_is_not_learned_wherever_the_file_is_sliced(writer):
    text = "".join(f"{'we go ' * n}password:\nFluffykins and we go\n" for n in range(100, 125))
    writer.give_file("#learn-file", "notes.txt", text.encode())
    assert "fluffy" not in writer.export().decode().lower()


@pytest.mark.parametrize("content", [b"", b"\x89PNG\r\n\x1a\n" + bytes(range(256))])
def test_a_file_with_no_text_is_refused_by_name(writer, content):
    assert "odd.txt" in writer.give_file("#learn-file", "odd.txt", content)
    expect(writer.page.locator("section:has(#learn) .outcome.failed")).to_be_visible()
    assert writer.learned() == {}


def test_what_an_archive_holds_besides_text_is_named(writer):
    archive = zipped({"note.txt": "We sailed at dawn.", "broken.docx": b"PK not a document"})
    said = writer.give_file("#learn-file", "letters.zip", archive)
    assert "Learned from letters.zip/note.txt" in said
    assert "broken.docx" in said


def test_an_export_is_sent_on_to_import(writer):
    assert "Import" in writer.give_file("#learn-file", "mine.json", writer.export())


def test_suggestions_and_stop_do_not_wait_for_a_file_to_be_read(writer):
    held = []
    writer.page.context.route("**/py_model.build.zip", lambda route: held.append(route))
    with writer.page.context.expect_event("request", lambda asked: "model.build" in asked.url):
        writer.choose_files("#learn-file", {"diary.txt": b"We sailed at dawn."})
    writer.close()
    assert "tomorrow" in writer.offered_after("see you tomor")
    writer.open("words")
    writer.button("Stop").click()
    assert writer.outcome("#learn") == "Nothing was learned."
    writer.page.context.unroute_all(behavior="ignoreErrors")
    assert writer.give_file("#learn-file", "diary.txt", b"We sailed.").startswith("Learned")
