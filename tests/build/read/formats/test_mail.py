"""Mail gives what its sender wrote: no headers, quotations, forwarded mail or signatures."""

import textwrap

import pytest

from tests.build.read.samples import mail, mbox

SAID = "Yes, the café suits me."


@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1", "mac_roman"])
def test_encodings(write, read, cte, charset):
    assert read(write("a.eml", bytes(mail(SAID, cte=cte, charset=charset)))) == [SAID]


@pytest.mark.parametrize("cte", ["base64", "quoted-printable"])
def test_lines_padded_on_the_way(write, read, cte):
    content = bytes(mail(SAID * 5, cte=cte)).replace(b"\n", b"  \r\n")
    assert read(write("a.eml", content)) == [SAID * 5]


@pytest.mark.parametrize("label", ["us-ascii", "unknown-8bit", "iso-8859-1", "hex"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_wrong_charset(write, read, label, encoding):
    content = f"From: René <r@example.org>\nContent-Type: text/plain; charset={label}\n\n{SAID}"
    assert read(write("a.eml", content.encode(encoding)), writers=("René",)) == [SAID]


@pytest.mark.parametrize(
    "rest",
    [
        "On Tue, 2 Jan 2024 at 21:15, Bo <bo@example.org> wrote:\n> Will you come?\n>\n>> Earlier",
        "On Tue, Jan 2, 2024 at 9:15 PM Bo Long <\nbo@example.org> wrote:\n\n> Will you come?",
        "On Tue, Jan 2, 2024 at 9:15 PM Bo Long <bo@example.org\n> wrote:\n\n> Will you come?",
        "Am 02.01.24 um 21:15 schrieb Bo:\n> Kommst du?",
        "Le mar. 2 janv. 2024 à 21:15, Bo a écrit\xa0:\n\nTu viens ?",
        "2024-01-02 21:15 GMT+01:00 Bo <bo@example.org>:\n> Will you come?",
        "Bo wrote:\n> Will you come?",
        "-----Original Message-----\nFrom: Bo\n\nWill you come?",
        "________________________________\nVon: Bo\nGesendet: Dienstag\n\nKommst du?",
        "*From:* Bo\n*Sent:* Tuesday\n\nWill you come?",
        "---------- Forwarded message ---------\nFrom: Bo\n\nWill you come?",
        "Begin forwarded message:\n\n> From: Bo\n> Will you come?",
        "-- \nAnn Lee, beekeeper",
        "Sent from my iPhone",
        "Von meinem iPad gesendet",
        "Get Outlook for iOS<https://example.org>",
    ],
)
def test_what_others_wrote_is_left_out(write, read, rest):
    assert read(write("a.eml", bytes(mail(f"{SAID}\n\n{rest}\n")))) == [SAID]


def test_answers_between_quotations_and_the_closing_are_kept(write, read):
    body = "Bo wrote:\n> When?\nAt six.\n> Where?\n\nThis is what I wrote:\nHere.\n\nRegards,\nAnn"
    expected = ["At six.", "This is what I wrote:", "Here.", "Regards,", "Ann"]
    assert read(write("a.eml", bytes(mail(body)))) == expected


@pytest.mark.parametrize(
    "rest",
    [
        '<div class="gmail_quote"><div class="gmail_attr">Bo:</div><div>Come?</div></div>',
        '<div>On 2 Jan 2024, at 21:15, Bo wrote:</div><blockquote type="cite">Come?</blockquote>',
        '<hr><div id="divRplyFwdMsg"><b>From:</b> Bo<br><b>Sent:</b> Tuesday</div><p>Come?</p>',
        '<div class="gmail_signature">Ann Lee, beekeeper</div>',
    ],
    ids=["Gmail", "Apple", "Outlook", "signature"],
)
def test_html_bodies(write, read, rest):
    body = f"<style>p {{}}</style><div>Yes, the <b>caf&eacute;</b>\nsuits me.</div>{rest}"
    assert read(write("a.eml", bytes(mail(body, subtype="html")))) == [SAID]


def test_alternatives_are_read_once_and_attachments_never(write, read):
    message = mail(SAID)
    message.add_alternative(f"<p>{SAID}</p>", subtype="html")
    message.add_attachment("Never read", filename="notes.txt")
    message.add_attachment(mail("Forwarded"), disposition="inline")
    assert read(write("a.eml", bytes(message))) == [SAID]


def test_wrapped_and_flowed_bodies_are_rejoined(write, read):
    paragraph = " ".join([SAID] * 9)
    wrapped = mail(textwrap.fill(paragraph, 72))
    flowed = mail(textwrap.fill(paragraph, 30).replace("\n", " \n"), params={"format": "flowed"})
    assert read(write("a.mbox", mbox(wrapped, flowed))) == [paragraph] * 2


def test_a_flowed_answer_does_not_join_the_quotation_above_it(write, read):
    message = mail("> When? \nAt six. \nFrom: Oban\n-- \nAnn", params={"format": "flowed"})
    assert read(write("a.eml", bytes(message))) == ["At six. From: Oban"]


def test_a_journey_is_not_a_forwarded_mail(write, read):
    lines = ["From: Oban", "To: Mull", "See you there."]
    assert read(write("a.eml", bytes(mail("\n".join(lines))))) == lines


@pytest.mark.parametrize("name", ["All mail.mbox", "Sent"])
def test_a_mailbox(write, read, name):
    first = mail("From here it is a mile.", headers={"Message-ID": "<1@example.org>"})
    messages = [
        first,
        mail("So far?", "Bö Long <bo@example.org>"),
        first,
        mail("I am away.", headers={"Auto-Submitted": "auto-replied"}),
        mail("Buy now!", headers={"X-Gmail-Labels": "Spam,Unread"}),
        mail("Not by bus.", "ANN@example.org"),
    ]
    path = write(name, mbox(*messages))
    own = ["From here it is a mile.", "Not by bus."]
    assert read(path) == [own[0], "So far?", own[1]]
    assert read(path, writers=("ann@example.org",)) == read(path, writers=("Ann Lee",)) == own
    assert read(path, writers=("bö long",)) == ["So far?"]


def test_a_memo_is_not_mail_but_its_quoted_lines_go(write, read):
    memo = "From: Ann\nTo: all\n\n> Is it true?\n>\nIt is.\n>:( is a face"
    assert read(write("memo.txt", memo)) == ["From: Ann", "To: all", "It is.", ">:( is a face"]
