"""WhatsApp and Telegram exports give what was written, by whoever is chosen."""

import json

import pytest

from py_model.errors import BuildError
from tests.build.read.samples import zipped

ANDROID = """\
1/2/24, 9:14 PM - Messages and calls are end-to-end encrypted. Tap to learn more.
1/2/24, 9:14 PM - Bo changed the group name to "Trip: May"
1/2/24, 9:15 PM - Ann Lee: see you *soon*
and bring this: a torch

1/2/24, 9:16 PM - Bo: <Media omitted>
1/2/24, 9:16 PM - Bo: IMG-20240102-WA0001.jpg (file attached)
the view
1/2/24, 9:16 PM - Bo: Plan.pdf (file attached)
Plan.pdf
1/2/24, 9:17 PM - Bo: This message was deleted
1/2/24, 9:17 PM - Bo: null
1/2/24, 9:17 PM - Bo:
1/2/24, 9:17 PM - Bo: location: https://maps.google.com/?q=1,2
1/2/24, 9:18 PM - Bo: POLL:
Which day?
OPTION: Monday (1 vote)
1/2/24, 9:19 PM - Ann Lee: on my way <This message was edited>
"""
IPHONE = """\
[02/01/2024, 21:14:00] Trip: \u200eDie Nachrichten in diesem Chat sind verschlüsselt.
[02/01/2024, 21:15:03] Ann Lee: see you _soon_
and bring this: a torch
\u200e[02/01/2024, 21:16:00] ~\u202fBo: \u200e<attached: 00000012-PHOTO-2024-01-02.jpg>
\u200e[02/01/2024, 21:16:00] ~\u202fBo: the view \u200eimage omitted
\u200e[02/01/2024, 21:16:00] ~\u202fBo: Plan.pdf • \u200e3 pages \u200edocument omitted
[02/01/2024, 21:17:00] \u202a+44\xa07700\xa0900123\u202c: \u200eVoice call, \u200eNo answer
[02/01/2024, 21:18:00] ~\u202fBo: \u200ePOLL:
Which day?
\u200eOPTION: Monday (1 vote)
[02/01/2024, 21:19:00] Ann Lee: on my way \u200e<This message was edited>
""".replace("\n", "\r\n")
WRITTEN = ["see you soon", "and bring this: a torch", "the view", "on my way"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("WhatsApp Chat with Bo.txt", ANDROID),
        ("saved again.txt", ANDROID.encode("utf-16")),
        ("_chat.txt", IPHONE),
        ("WhatsApp Chat - Trip.zip", zipped({"_chat.txt": IPHONE, "1.jpg": b"\xff\xd8\xff"})),
    ],
    ids=["Android", "UTF-16", "iPhone", "zipped"],
)
def test_whatsapp(write, read, name, content):
    path = write(name, content)
    assert read(path) == WRITTEN
    assert read(path, writers=("bo",)) == ["the view"]


@pytest.mark.parametrize(
    "heading",
    [
        "02.01.24, 21:15 - ",
        "02.01.24, 9:15 abends - ",
        "2/1/24, 9:15\xa0p.\xa0m. - ",
        "02/01/2024 à 21:15 - ",
        "02/01/2024 9:15 da noite - ",
        "02-01-2024 21:15 - ",
        "2024-01-02, 21 h 15 - ",
        "2.1.2024 klo 21.15 - ",
        "2024. 1. 2. 오후 9:15 - ",
        "\u200f٢\u200f/١\u200f/٢٠٢٤، ٩:١٥ م - ",
        "[1/2/24, 9:15:03\u202fPM] ",
        "[02.01.24, 21:15:03] ",
        "[21:15, 02/01/2024] ",
        "[9:15 PM, 1/2/2024] ",
        "[02/01, 21:15] ",
        "02/01/2024, 21:15:03: ",
    ],
)
def test_whatsapp_in_any_locale(write, read, heading):
    lines = ["Ann: um 9:30 - gut?", "Ann: <Medien ausgeschlossen>", "Ann hat Bo hinzugefügt"]
    path = write("chat.txt", "".join(f"{heading}{line}\n" for line in lines))
    assert read(path, writers=("Ann",)) == read(path) == ["um 9:30 - gut?"]


@pytest.mark.parametrize(
    "said", ["<3 you", "I left. He omitted that", "see notes.pdf (it is long)"]
)
def test_a_message_that_is_like_a_notice_is_kept(write, read, said):
    assert read(write("chat.txt", f"1/2/24, 9:15 - Ann: {said}\n")) == [said]


def test_a_dated_diary_is_not_a_chat(write, read):
    diary = [f"{day}/2/24, 9:15 - Woke early" for day in range(1, 4)]
    diary.append("4/2/24, 9:15 - Note: buy milk")
    assert read(write("diary.txt", "\n".join(diary))) == diary


PIECES = [
    {"type": "blockquote", "text": "another's words"},
    "see ",
    {"type": "bold", "text": "you"},
    {"type": "text_link", "text": " soon", "href": "https://example.org"},
]
CHAT = {
    "name": "Bo",
    "type": "personal_chat",
    "messages": [
        {"type": "service", "actor": "Bo", "action": "pin_message", "text": "pinned"},
        {"type": "message", "from": "Ann Lee", "text": PIECES},
        {"type": "message", "from": "Bo", "photo": "(File not included.)", "text": ""},
        {"type": "message", "from": "Bo", "forwarded_from": None, "text": "old news"},
        {"type": "message", "from": None, "text": "on my way"},
    ],
}
ACCOUNT = {
    "about": "Here is the data you requested.",
    "personal_information": {"first_name": "Ann", "bio": "never read"},
    "contacts": {"list": [{"first_name": "Bo"}] * 5000},
    "chats": {"about": "All chats.", "list": [{"messages": []}, CHAT]},
}
PAGE = """<!DOCTYPE html><div class="page_header"><div class="text bold">Bo</div></div>
<div class="history"><div class="message service"><div class="body details">2 January</div></div>
<div class="message default"><div class="body"><div class="pull_right date details">21:15</div>
<div class="from_name">Ann Lee </div><div class="reply_to details">In reply to</div>
<div class="text">see <strong>you</strong> soon</div></div></div>
<div class="message default"><div class="body"><div class="from_name">Bo</div>
<div class="forwarded body"><div class="from_name">Ann Lee</div><div class="text">old news</div>
</div></div></div>
<div class="message default joined"><div class="body"><div class="text">on my way</div></div></div>
"""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("result.json", json.dumps(CHAT, indent=1)),
        ("result.json", json.dumps(ACCOUNT)),
        ("messages.html", PAGE),
    ],
    ids=["one chat", "whole account", "web page"],
)
def test_telegram(write, read, name, content):
    path = write(name, content)
    assert read(path) == read(path, field="text") == ["see you soon", "on my way"]
    assert read(path, writers=("Ann Lee",)) == ["see you soon"]


def test_a_cut_off_telegram_export(write, read):
    with pytest.raises(BuildError, match=r"result\.json is not a whole Telegram export"):
        read(write("result.json", json.dumps(CHAT)[:-20]))


def test_a_misspelt_writer_is_refused_with_the_choices(write, read, tmp_path):
    write("chat.txt", ANDROID)
    write("note.txt", "A note")
    with pytest.raises(BuildError, match=r"'Anne'\. Choose from: Ann Lee \(2\), Bo \(1\)\.$"):
        read(tmp_path, writers=("Bo", "Anne"))
    assert read(tmp_path, writers=("Bo",)) == ["the view", "A note"]


@pytest.mark.parametrize(
    ("name", "chat", "sent"),
    [
        ("WhatsApp Chat.txt", "1/2/24, 9:15 - Bo: My plan.txt (file attached)", "My plan.txt"),
        ("_chat.txt", "[1/2/24, 9:15] Bo: a.md \u200e<attached: 01-a.md>", "01-a.md"),
        ("result.json", json.dumps(CHAT), "files/plan.txt"),
    ],
    ids=["Android", "iPhone", "Telegram"],
)
def test_files_that_were_sent_in_a_chat_are_not_read(write, read, name, chat, sent):
    members = {name: chat, sent: "By anyone", "diary.txt": "By me"}
    paths = [write(f"export/{member}", content) for member, content in members.items()]
    for export in (paths[0].parent, write("export.zip", zipped(members))):
        assert {"By anyone", "By me"}.intersection(read(export)) == {"By me"}
    assert read(paths[1]) == ["By anyone"]
