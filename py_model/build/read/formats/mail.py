"""The messages in a mailbox or an .eml file: each one's sender, and what the sender wrote."""

import re
from collections.abc import Iterable, Iterator
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import parseaddr

from py_model.build.read.decoding import codec_for, encoding_of
from py_model.build.read.formats import web
from py_model.build.read.formats.replies import own_lines
from py_model.build.read.limits import HeldLines
from py_model.build.read.wrapping import rejoined
from py_model.build.read.writers import Passage, tidy_name
from py_model.errors import BuildError
from py_model.text.language import well_formed

SEPARATOR = re.compile(r"From (?:\S+ +\w{3},? .{0,30}\d:\d\d.*|-? *)$", re.MULTILINE)
HEADER = re.compile(r"([A-Za-z][\w-]*):")
TRANSPORT_HEADERS = {"message-id", "mime-version", "received", "return-path", "content-type"}
SPAM = re.compile(r"(?:^|,)Spam(?:,|$)")
FLOWED_LINE = re.compile(r"^(?!>|-- $)(.*) \n(?![>\n]|-- $)", re.MULTILINE)  # it runs on
MARGINS = range(60, 81)  # columns at which mail programs wrap
# The classes and ids that mail programs give to quotations and signatures.
NOT_WRITTEN = re.compile(
    r"(?:gmail|protonmail|yahoo|zmail)_(?:quote|attr|signature)|moz-(?:cite|signature|forward)"
    r"|(?:AppleMail|ms-outlook-mobile-)?signature$",
    re.IGNORECASE,
)
NAMELESS = "Unknown sender"


def is_mail(opening: str) -> bool:
    """Whether it opens as a mailbox does, or with headers that nobody would type in a memo."""
    first, _, rest = opening.partition("\n")
    if SEPARATOR.match(first):
        return bool(HEADER.match(rest))
    headers = map(HEADER.match, opening.partition("\n\n")[0].split("\n"))
    names = {header[1].lower() for header in headers if header}
    return bool(HEADER.match(first) and "from" in names and names & TRANSPORT_HEADERS)


def messages(lines: Iterable[str], encoding: str | None) -> Iterator[Passage]:
    """`encoding` is for messages that do not name their own."""
    seen = set()  # a mailbox may hold a message once for each of its folders
    writers: dict[str, str] = {}  # by address, which one person uses under several names
    for raw in _split(lines):
        try:
            message = message_from_bytes(raw.encode(errors="surrogateescape"))
            identity = str(message.get("Message-ID", ""))
            if (identity and identity in seen) or _is_automatic(message):
                continue
            seen.add(identity)
            text = "\n".join(_written(part, encoding) for part in _bodies(message)).strip()
            name, address = _sender(message)
        except (RecursionError, HeaderParseError, TypeError, ValueError) as error:
            raise BuildError(f"holds a damaged message ({error}). Export it again") from error
        writer = f"{name} <{address}>" if name and address else name or address or NAMELESS
        if name and address:
            writers.setdefault(address, writer)
        if text:
            yield Passage(text + "\n", writers.get(address, writer))


def _split(lines: Iterable[str]) -> Iterator[str]:
    """Each message's source. The standard `mailbox` cannot read from an archive or a pipe."""
    held = HeldLines()
    for line in lines:
        if line.startswith("From ") and SEPARATOR.match(line):
            yield "".join(held)
            held = HeldLines()
        elif held or line.strip():
            held.append(_restored(line))
    yield "".join(held)


def _restored(line: str) -> str:
    """Undo a mailbox's ">From ", and drop padding where it would hide a body's encoding."""
    if line.endswith(" \n"):
        bare = line.rstrip()
        if not bare or bare.endswith("=") or bare.lower().startswith("content-"):
            return bare + "\n"
    return line[1:] if line.startswith(">From ") else line


def _is_automatic(message: Message) -> bool:
    return (
        str(message.get("Auto-Submitted", "no")).lower().startswith("auto")
        or message.get_content_type() == "multipart/report"
        or bool(SPAM.search(str(message.get("X-Gmail-Labels", ""))))
    )


def _sender(message: Message) -> tuple[str, str]:
    header = next((value for key, value in message.raw_items() if key.lower() == "from"), "")
    name, address = parseaddr(_decoded(header.encode(errors="surrogateescape"), None))
    pieces = (
        piece if isinstance(piece, str) else _decoded(piece, charset)
        for piece, charset in decode_header(name)
    )
    return tidy_name("".join(pieces)), tidy_name(address).lower()


def _bodies(part: Message) -> Iterator[Message]:
    """The parts that a reader sees: no attachments, and one of each set of alternatives."""
    if part.get_content_disposition() == "attachment":
        return
    if part.get_content_type() in ("text/plain", "text/html"):
        if str(part.get_payload()).strip():
            yield part
    elif part.get_content_maintype() == "multipart" and part.is_multipart():
        inner = [list(_bodies(each)) for each in part.get_payload() if isinstance(each, Message)]
        if part.get_content_subtype() == "alternative":
            # The last is the richest, and HTML marks its quotations and signature.
            inner = [bodies for bodies in inner if bodies][-1:]
        yield from (body for bodies in inner for body in bodies)


def _written(part: Message, encoding: str | None) -> str:
    payload = part.get_payload(decode=True)
    assert isinstance(payload, bytes)
    text = _decoded(payload, part.get_content_charset() or encoding).replace("\r\n", "\n")
    if part.get_content_subtype() == "html":
        text = "\n".join(paragraph.text for paragraph in web.paragraphs(text, _is_not_written))
        return "\n".join(own_lines(text))
    if str(part.get_param("format")).lower() == "flowed":
        joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        return "\n".join(own_lines(FLOWED_LINE.sub(rf"\1{joint}", text)))
    lines = own_lines(text)
    margin = max((len(line) for line in lines if " " in line), default=0)
    return "".join(rejoined(lines, margin, text)) if margin in MARGINS else "\n".join(lines)


def _decoded(data: bytes, charset: str | None) -> str:
    """One mislabelled message must not stop a mailbox from being read."""
    text = data.decode(encoding_of(data, codec_for(charset or "") or "cp1252"), "replace")
    return well_formed(text)


def _is_not_written(tag: str, names: set[str]) -> bool:
    return tag == "blockquote" or any(map(NOT_WRITTEN.match, names))
