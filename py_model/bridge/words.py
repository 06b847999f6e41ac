"""The user's words: changing, listing, storing and merging them."""

import json
import re
import zlib
from contextlib import suppress

from py_model import Predictor, UserWords, WordsError
from py_model.ngrams.vocabulary import UNKNOWN_ID

_LIST_ITEM = re.compile(r"[^\s,;\"“”]+")


def change(predictor: Predictor, operation: str, *arguments: str) -> None:
    """Call a method of `WordOperations`."""
    getattr(predictor, operation)(*arguments)


def typed(predictor: Predictor, old: str, new: str) -> tuple[str, str] | None:
    """The arguments for `revise`, with no secret in them, when typing turned `old` into `new`."""
    return predictor.live_typing.screen(old, new)


def excerpts(predictor: Predictor, operation: str, words: list[str]) -> list[dict[str, str]]:
    """What `restore` needs to undo an operation on words, with the phrase of any shortcut."""
    # Only forgetting touches what was learned, which takes a search of the whole store.
    parts = {word: predictor.words.excerpt(word, learned=operation == "forget") for word in words}
    return [
        {"word": word, "stored": _dump(part), "phrase": "".join(part.shortcuts.values())}
        for word, part in parts.items()
    ]


def restore(predictor: Predictor, taken: list[dict[str, str]]) -> None:
    for excerpt in taken:
        predictor.words.restore(excerpt["word"], _load(excerpt["stored"]))


def split(_: Predictor, listed: str) -> list[str]:
    """The words of a list such as "magma, lava, pyroclastic."."""
    items = _LIST_ITEM.findall(listed)
    words = [item.removesuffix(".") if item[:-1].isalpha() else item for item in items]
    # Bullets and numbers are not its words. With nothing else, let the operation refuse it.
    return [word for word in words if any(map(str.isalpha, word))] or [listed]


def enter(predictor: Predictor, words: list[str], shortcuts: list[tuple[str, str]]) -> object:
    """Add the words and shortcuts of a file, changing none that is here. Counts what was taken."""
    own, fold = predictor.words, predictor.language.fold
    taken = {"words": 0, "shortcuts": 0}
    for entry in words:
        with suppress(WordsError):
            for word in entry.split():
                if not own.is_blocked(fold(word)):
                    own.add(own.added.get(fold(word), word))
            taken["words"] += not own.is_blocked(fold(entry))
    for shortcut, phrase in shortcuts:
        with suppress(WordsError):
            if own.shortcuts.get(fold(shortcut), phrase) == phrase:
                own.define(shortcut, phrase)
                taken["shortcuts"] += 1
    return taken


def search(predictor: Predictor, query: str, limit: int) -> object:
    """The user's words that match a search, and all their blocked words and shortcuts."""
    words = predictor.words
    return {
        "known": [
            {"word": word, "count": count, "misses": _missed(predictor, word)}
            for word, count in predictor.known_words(query, limit)
        ],
        "blocked": sorted(words.blocked),
        "shortcuts": sorted(words.shortcuts.items()),
    }


def dump(predictor: Predictor) -> str:
    """The user's words as they are stored and exported."""
    return _dump(predictor.words)


def load(predictor: Predictor, stored: str | None) -> None:
    """Replace the user's words with stored ones, or with none."""
    predictor.words = UserWords(predictor.language.code) if stored is None else _load(stored)


def overlay(predictor: Predictor, stored: str) -> None:
    """Add stored words to the user's. Where the two disagree, the stored ones stand."""
    words = _load(stored)
    words.merge(predictor.words)
    predictor.words = words


def combine(_: Predictor, stored: list[str]) -> object:
    """Merge sets of words into one for each language. Where they disagree, the earlier stands."""
    combined: dict[str, UserWords] = {}
    conflicts: dict[str, list[str]] = {"shortcuts": [], "notBlocked": [], "blocked": []}
    for words in map(_load, stored):
        if (earlier := combined.setdefault(words.language.primary, words)) is not words:
            found = earlier.merge(words)
            conflicts["shortcuts"] += found.shortcuts
            conflicts["notBlocked"] += found.not_blocked
            conflicts["blocked"] += found.blocked
    languages = [(code, _dump(words)) for code, words in combined.items()]
    return {"languages": languages, "conflicts": conflicts}


def checksum(_: Predictor, data: bytes) -> int:
    return zlib.crc32(data)


def _missed(predictor: Predictor, word: str) -> str:
    """The word that a learned one sounds like and so is taken to misspell, or ""."""
    key, vocabulary = predictor.language.fold(word), predictor.vocabulary
    if key in predictor.words.added or vocabulary.id(key) != UNKNOWN_ID:
        return ""
    miss = predictor.speller.miss(key)
    if not (miss and miss.sounds_alike):
        return ""
    return vocabulary.form(miss.word_id, vocabulary.keys[miss.word_id])


def _dump(words: UserWords) -> str:
    return json.dumps(words.to_data(copy=False), separators=(",", ":"))


def _load(stored: str) -> UserWords:
    return UserWords.from_data(json.loads(stored), copy=False)
