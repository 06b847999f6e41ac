"""The messages in a Telegram export: of one chat or a whole account, as JSON or as web pages.

Notices, forwarded messages, quotations, blocks of code and commands to bots are left out.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from py_model.build.read.formats import web
from py_model.build.read.writers import Passage, tidy_name
from py_model.errors import BuildError
from py_model.text.language import well_formed

CHAT = re.compile(r'"messages"\s*:\s*\[')
SENDER = re.compile(r'"(?:from|actor)"\s*:')
ACCOUNT = re.compile(r'"personal_information"\s*:|"chats"\s*:\s*\{\s*"(?:about|list)"')
APP_FIELD = re.compile(r'"(?:from_id|actor_id|text_entities)"\s*:|"type"\s*:\s*"message"')
NOT_WRITTEN = ("blockquote", "pre", "bot_command")
NAMELESS = "Deleted Account"


def is_export(opening: str, field: str | None) -> bool:
    if not opening.startswith("{"):
        return 'class="history"' in opening and 'class="from_name"' in opening
    # Other programs' records have messages and senders too, and those are read by their field.
    is_chat = CHAT.search(opening) and (APP_FIELD if field else SENDER).search(opening)
    return bool(is_chat or ACCOUNT.search(opening))


def messages(export: str) -> Iterator[Passage]:
    if not export.lstrip().startswith("{"):
        yield from _from_page(export)
        return
    try:
        yield from _from_json(json.loads(export))
    except (ValueError, RecursionError, AttributeError, TypeError) as error:
        raise BuildError(f"is not a whole Telegram export ({error}). Export it again") from error


def _from_json(export: dict[str, Any]) -> Iterator[Passage]:
    lists = (export.get(key, {}).get("list", []) for key in ("chats", "left_chats"))
    for chat in [export, *(chat for chats in lists for chat in chats)]:
        for message in chat.get("messages", []):
            if message.get("type") == "service" or message.keys() & {"forwarded_from", "via_bot"}:
                continue
            if text := _text(message.get("text") or "").strip():
                yield Passage(text + "\n", tidy_name(message.get("from") or NAMELESS))


def _text(pieces: Any) -> str:
    """A text with formatting is a list: ["see ", {"type": "bold", "text": "you"}]."""
    text = pieces if isinstance(pieces, str) else "".join(map(_piece, pieces))
    return well_formed(text)


def _piece(piece: Any) -> str:
    if isinstance(piece, str):
        return piece
    return "\n" if piece.get("type") in NOT_WRITTEN else piece.get("text", "")


def _from_page(page: str) -> Iterator[Passage]:
    writer = NAMELESS  # a run of messages names its writer once
    for text, style in web.paragraphs(page, _is_not_written):
        if style == "from_name":
            writer = tidy_name(text.partition(" via @")[0])
        elif style == "text":
            yield Passage(text + "\n", writer)


def _is_not_written(tag: str, names: set[str]) -> bool:
    return tag == "blockquote" or "forwarded" in names
