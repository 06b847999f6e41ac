"""The files that were sent in a chat, and exported with it. Anyone may have written them."""

import posixpath
import re
from collections.abc import Sequence

from py_model.build.read.formats import whatsapp
from py_model.build.read.kinds import Kind
from py_model.build.read.source import Source
from py_model.errors import BuildError

CHAT = re.compile(r"(?:_chat|.*whatsapp.*)\.txt|result\.json|messages\.html", re.IGNORECASE)
TELEGRAM_FILES = re.compile(r"(?:chats/[^/]+/)?files/")


def attachments(sources: Sequence[Source]) -> set[str]:
    """The names of those among the sources of one folder or archive that were sent in a chat."""
    attached = set()
    for chat in sources:
        folder, name = posixpath.split(chat.name)
        if not CHAT.fullmatch(name):
            continue
        try:
            next(chat.passages(), None)
        except BuildError:
            continue  # it will be reported when it is read
        if chat.findings.kind is Kind.WHATSAPP:
            with chat.open() as stream:
                lines = (line.decode(errors="replace") for line in stream)
                attached |= {posixpath.join(folder, each) for each in whatsapp.attached(lines)}
        elif chat.findings.kind is Kind.TELEGRAM:
            start = posixpath.join(folder, "")
            below = (each.name for each in sources if each.name.startswith(start))
            attached |= {each for each in below if TELEGRAM_FILES.match(each, len(start))}
    return attached
