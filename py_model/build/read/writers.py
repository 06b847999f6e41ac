"""Who wrote what, in chats and mail."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from py_model.text.language import well_formed

DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
LISTED = 10


class Passage(NamedTuple):
    """A stretch of text. One with a writer is a whole message."""

    text: str
    writer: str | None = None
    shortcut: str = ""  # that stands for the text, in a keyboard's dictionary


def tidy_name(name: str) -> str:
    """A name as one would type it. WhatsApp puts "~" before those who are not contacts."""
    name = unicodedata.normalize("NFC", DIRECTION_MARKS.sub("", name)).replace("\u2011", "-")
    return " ".join(well_formed(name).split()).lstrip("~ ")


def answers_to(writer: str, chosen: str) -> bool:
    """Whether `chosen` names the writer. "Ann <ann@example.org>" answers to either part too."""
    name, _, address = writer.casefold().partition(" <")
    return tidy_name(chosen).casefold() in (writer.casefold(), name, address.rstrip(">") or name)


def listing(writers: Counter[str]) -> str:
    """Those who wrote most, each with their number of messages."""
    listed = ", ".join(f"{name} ({count:,})" for name, count in writers.most_common(LISTED))
    return listed + (f" and {len(writers) - LISTED:,} more" if len(writers) > LISTED else "")
