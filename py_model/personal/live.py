"""Follows the secrets in a text while it is edited.

A password that is half deleted, or whose cue is, no longer looks like one. It stays a secret here.
"""

from py_model.personal.lessons import SECRET, Reader, finished
from py_model.text.secrets import replace_chunks
from py_model.text.tokenizer import WITHHELD

SHORTEST_REMAINDER = 3  # characters of a secret that give something away


class LiveTyping:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._secrets: set[str] = set()  # the chunks of the last report that are or were secrets

    def screen(self, old: str, new: str) -> tuple[str, str] | None:
        """The texts to revise by, when typing turned `old` into `new`. None if nothing changes."""
        # The field marks the chunk at the caret as withheld, which must not disguise it here.
        before, found_before = self._chunks(old.replace(WITHHELD, ""))
        after, found_after = self._chunks(new.replace(WITHHELD, ""))
        secrets = found_before | (self._secrets & before)
        edited = secrets - after
        remainders = {chunk for chunk in after - before if self._is_left_of(chunk, edited)}
        self._secrets = found_after | (secrets & after) | remainders
        old, new = _hide(finished(old), secrets), _hide(finished(new), self._secrets)
        return None if old == new else (old, new)

    def _chunks(self, text: str) -> tuple[set[str], set[str]]:
        """All the chunks of `text`, and the secret ones."""
        chunks = set(text.split())
        return chunks, chunks.difference(self._reader.conceal(text).split())

    def _is_left_of(self, chunk: str, secrets: set[str]) -> bool:
        return (
            len(chunk) >= SHORTEST_REMAINDER
            and any(chunk in secret or secret in chunk for secret in secrets)
            and not self._reader.is_common(chunk.lower().rstrip(".,"))
        )


def _hide(text: str, secrets: set[str]) -> str:
    return replace_chunks(text, secrets.__contains__, SECRET) if secrets else text
