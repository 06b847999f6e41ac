"""Small files in each format, as their programs write them."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from email.message import EmailMessage
from typing import Any

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(members: Mapping[str, str | bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def run(text: str) -> str:
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def docx(body: str, **parts: str) -> bytes:
    """`parts` are the other files in the folder "word", such as `comments`."""
    spaces = f'xmlns:w="{WORD}" xmlns:mc="compatibility" xmlns:m="mathematics"'
    parts["document"] = f"<w:body>{body}</w:body>"
    return zipped({f"word/{n}.xml": f"<w:{n} {spaces}>{xml}</w:{n}>" for n, xml in parts.items()})


def odt(body: str, **others: str) -> bytes:
    spaces = " ".join(f'xmlns:{n}="{OPEN_DOCUMENT}:{n}:1.0"' for n in ("office", "text", "table"))
    content = f"<office:document-content {spaces}><office:text>{body}</office:text>"
    return zipped({"content.xml": content + "</office:document-content>", **others})


def epub(*chapters: str, **others: str) -> bytes:
    numbers = range(len(chapters))
    kind = 'media-type="application/xhtml+xml"'
    items = "".join(f'<item id="c{n}" href="Text/part%20{n}.xhtml" {kind}/>' for n in numbers)
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    page = '<?xml version="1.0"?><html><head><title>Title</title></head><body>{}</body></html>'
    return zipped(
        {
            "META-INF/container.xml": '<container xmlns="c"><rootfile full-path="Book/book.opf"/>'
            "</container>",
            "Book/book.opf": f'<package xmlns="p"><manifest>{items}<item id="nav" href="nav.xhtml" '
            f'properties="nav" {kind}/></manifest><spine><itemref idref="nav"/>{spine}</spine>'
            "</package>",
            "Book/nav.xhtml": page.format("Contents"),
            **{f"Book/Text/part {n}.xhtml": page.format(chapters[n]) for n in reversed(numbers)},
            **others,
        }
    )


def pdf(*pages: list[str]) -> bytes:
    """Each page is a list of lines."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 595 842]>>".encode(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for lines in pages:
        shown = "".join(f"({line}) Tj 0 -14 Td " for line in lines)
        stream = zlib.compress(f"BT /F 11 Tf 60 800 Td {shown}ET".encode("cp1252"))
        objects += [
            b"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>/Contents %d 0 R>>"
            % (len(objects) + 2),
            b"<</Filter/FlateDecode/Length %d>>\nstream\n%b\nendstream" % (len(stream), stream),
        ]
    data, places = bytearray(b"%PDF-1.4\n"), []
    for number, each in enumerate(objects, 1):
        places.append(b"%010d 00000 n \n" % len(data))
        data += b"%d 0 obj\n%b\nendobj\n" % (number, each)
    size = len(objects) + 1
    table = b"xref\n0 %d\n0000000000 65535 f \n%b" % (size, b"".join(places))
    trailer = b"trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (size, len(data))
    return bytes(data) + table + trailer


def mail(
    body: str,
    sender: str = "Ann Lee <ann@example.org>",
    headers: Mapping[str, str] | None = None,
    **content: Any,
) -> EmailMessage:
    message = EmailMessage()
    for name, value in {"From": sender, "Subject": "Never read", **(headers or {})}.items():
        message[name] = value
    message.set_content(body, **content)
    return message


def mbox(*messages: EmailMessage) -> bytes:
    separator = b"From 17@xxx Tue Jan 02 21:15:03 +0000 2024\n"
    return b"".join(separator + bytes(message) + b"\n" for message in messages)


def every_format(lines: list[str]) -> dict[str, bytes]:
    """Files by name, each of which holds `lines` and nothing else. Ann Lee wrote the messages."""

    def each(form: str) -> str:
        return "".join(map(form.format, lines))

    messages = [{"type": "message", "from": "Ann Lee", "text": [line]} for line in lines]
    chat = each(
        "\u200e[02/01/2024, 21:15:03] Bo: \u200eimage omitted\r\n[2/1/24, 9:15] Ann Lee: {}\r\n"
    )
    files: dict[str, str | bytes] = {
        "plain.txt": each("{}\n"),
        "note.md": each("- [x] **{}** %%aside%% $$x^2$$\n"),
        "table.csv": "id,text\n" + each('1,"{}"\n'),
        "table.tsv": "id\ttext\n" + each("1\t{}\n"),
        "list.json": json.dumps([{"text": line} for line in lines], indent=1),
        "android.txt": each("1/2/24, 9:15\u202fPM - Ann Lee: {}\n"),
        "iphone.zip": zipped({"_chat.txt": chat}),
        "result.json": json.dumps({"messages": [{**m, "from_id": "user1"} for m in messages]}),
        "sent.mbox": mbox(*(mail(f"{line}\n\n> Quoted", cte="base64") for line in lines)),
        "one.eml": bytes(mail(each("<p>{}</p>"), subtype="html", charset="cp1252")),
        "letter.docx": docx(each(f"<w:p>{run('{}')}</w:p>")),
        "letter.odt": odt(each("<text:p>{}</text:p>")),
        "book.epub": epub(each("<p>{}</p>")),
        "page.html": "<!DOCTYPE html><title>Title</title>" + each("<p class='a'>{}"),
        "film.srt": each("1\n00:00:01,000 --> 00:00:02,000\n<i>{}</i>\n\n"),
        "paper.pdf": pdf(*(lines[i : i + 50] for i in range(0, len(lines), 50))),
        "dictionary.txt": "# Gboard Dictionary version:1\n" + each("\t{}\ten-GB\n"),
    }
    return {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
