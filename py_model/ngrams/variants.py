"""A model in another spelling of its language: British English from the English tables.

The file lists pairs such as (color, colour). In the variant, "colour" stands for whichever of the
two was commoner in the text, wherever that one stood, and "color" is no longer a word. Words are
numbered alphabetically, so each context is renumbered when it is first used.
"""

from array import array
from operator import or_
from typing import NamedTuple

from py_model.errors import ModelError
from py_model.ngrams.about import About
from py_model.ngrams.modelfile import Contents, damaged, deflate, inflate
from py_model.ngrams.tables import Context, Tables
from py_model.ngrams.vocabulary import (
    FIRST_WORD,
    MAX_TOKENS,
    MAX_WORD_LIST_BYTES,
    UNKNOWN_ID,
    Vocabulary,
    is_word_list,
)
from py_model.text.language import Language


class OpenedModel(NamedTuple):
    about: About
    vocabulary: Vocabulary
    tables: Tables


def open_tables(contents: Contents, name: str, language: str | None = None) -> OpenedModel:
    """The model of the file called `name`, in its own language or in one of its variants."""
    about = contents["about"]
    if language and Language(language).primary != Language(about["language"]).primary:
        raise ModelError(
            '{name} is a model of "{actual}", not of "{language}".',
            code="model-of-other-language",
            name=name,
            actual=about["language"],
            language=language,
        )
    vocabulary = Vocabulary(contents, Language(about["language"]), name)
    model = OpenedModel(about, vocabulary, Tables(contents, len(vocabulary.keys), name))
    variant = variant_named(contents, language)
    return _respelled(contents, variant, model, name) if variant else model


def variant_named(contents: Contents, language: str | None) -> str | None:
    """The model's own tag for the variant that `language` names, if it has one."""
    wanted = (language or "").lower().replace("_", "-")
    return next((tag for tag in contents["variants"] if tag.lower() == wanted), None)


class RespelledTables(Tables):
    """The `original` tables, with their words renumbered."""

    def __init__(self, contents: Contents, original: Tables, old_ids: list[int], name: str) -> None:
        super().__init__(contents, len(old_ids), name)
        self.original = original
        self.old_ids = old_ids  # of each token, by its new number
        # Each new number is shifted, to leave room for a cost. A dropped word's sorts last.
        self._dropped = len(old_ids) << 32
        self._shifted_ids = array("Q", [self._dropped]) * len(original.root.costs)
        for new_id, old_id in enumerate(old_ids):
            self._shifted_ids[old_id] = new_id << 32

    def _context(self, history: tuple[int, ...]) -> Context | None:
        if not history:
            return self.root
        old = self.original.context(tuple([self.old_ids[word_id] for word_id in history]))
        if not old:
            return None
        entries = sorted(map(or_, map(self._shifted_ids.__getitem__, old.word_ids), old.costs))
        while entries and entries[-1] >= self._dropped:
            entries.pop()
        if not entries:
            return None
        packed = array("Q", entries).tobytes()
        word_ids = array("I", packed)[1::2]
        return Context(old.length, word_ids, packed[::8], old.backoff, old.first_ngram)


def _respelled(contents: Contents, variant: str, original: OpenedModel, name: str) -> OpenedModel:
    keys = _respelled_keys(original.vocabulary, _pairs(contents["variants"][variant], name))
    kept = sorted(filter(keys.__getitem__, range(FIRST_WORD, len(keys))), key=keys.__getitem__)
    old_ids = [*range(FIRST_WORD), *kept]

    def renumbered(blob: bytes) -> bytes:
        return deflate(bytes(map(inflate(blob, MAX_TOKENS, name).__getitem__, old_ids)), level=0)

    about = original.about.copy()
    about["name"] += f" ({variant})"
    about["language"], about["vocabulary"] = variant, len(kept)
    contents = contents.copy()
    contents["words"] = deflate("\n".join(map(keys.__getitem__, kept)).encode(), level=0)
    for field in "costs", "rarities", "capitals":
        contents[field] = renumbered(contents[field])
    tables = RespelledTables(contents, original.tables, old_ids, name)
    return OpenedModel(about, Vocabulary(contents, Language(variant), name), tables)


def _respelled_keys(vocabulary: Vocabulary, pairs: dict[str, str]) -> list[str]:
    """The variant's key for each token, or "" for one that it drops."""
    keys, rarities = vocabulary.keys.copy(), vocabulary.rarities
    for key, respelling in pairs.items():
        word_id, twin_id = vocabulary.id(key), vocabulary.id(respelling)
        if word_id == UNKNOWN_ID:
            continue
        if twin_id != UNKNOWN_ID and rarities[twin_id] < rarities[word_id]:
            keys[word_id] = ""
        else:
            keys[word_id] = respelling
            if twin_id != UNKNOWN_ID:
                keys[twin_id] = ""
    return keys


def _pairs(blob: bytes, name: str) -> dict[str, str]:
    words = inflate(blob, MAX_WORD_LIST_BYTES, name).decode(errors="replace").split()
    if len(words) % 2 or len(set(words)) != len(words) or not is_word_list(words):
        raise damaged(name)
    return dict(zip(words[::2], words[1::2], strict=True))
