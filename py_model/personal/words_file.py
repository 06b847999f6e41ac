"""The stored form of the user's words, and the checks that it must pass to be read back."""

from itertools import chain
from typing import Any, TypedDict, cast

from py_model.errors import WordsError
from py_model.ngrams.vocabulary import is_word_list
from py_model.personal.learned import MAX_COUNT, MAX_ENTRIES, Counts
from py_model.personal.sentences import CONTROL, MAX_SENTENCES, is_sentence
from py_model.schema import conforms
from py_model.text.language import LANGUAGE_TAG

FORMAT = "foreword-words"
VERSION = 2
MAX_LISTED = 10_000  # added words, blocked words and shortcuts, each
MAX_FORGOTTEN = 50
LONGEST_PHRASE = 2_000
LONGEST_CONTEXT_TEXT = 400


class Data(TypedDict):
    format: str
    version: int
    language: str
    counts: Counts  # context -> word -> count
    forms: Counts  # word -> a way of writing it with capitals -> count
    added: list[str]
    blocked: list[str]
    unblocked: list[str]
    shortcuts: dict[str, str]
    sentences: dict[str, int]  # as written -> count
    forgotten: list[int]  # a 16-bit fingerprint of each word lately forgotten


def check(data: object) -> Data:
    """`data` in today's version, if it is a sound set of words."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise WordsError(
            "This is not a file of Foreword words. Choose one that Foreword exported.",
            code="words-foreign",
        )
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise WordsError(
            "These words are from a newer Foreword. Update Foreword to open them.",
            code="words-newer",
        )
    if type(version) is int and version == 1:
        data = _from_version_1(data)
    if not conforms(data, Data) or not _is_sound(cast(Data, data)):
        raise damaged()
    return cast(Data, data)


def damaged() -> WordsError:
    return WordsError("These words are damaged. Export them again.", code="words-damaged")


def is_phrase(text: str) -> bool:
    """Whether a shortcut may expand to `text`."""
    return 0 < len(text) <= LONGEST_PHRASE and not CONTROL.search(text)


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    return data | {"version": 2, "unblocked": [], "sentences": {}, "forgotten": []}


def _is_sound(data: Data) -> bool:
    tables = [*data["counts"].values(), *data["forms"].values()]
    lists = data["added"], data["blocked"], data["unblocked"], data["shortcuts"]
    words = set(chain(*lists, data["forms"], chain.from_iterable(tables)))
    counts = set(chain(data["sentences"].values(), *map(dict.values, tables)))
    return bool(
        data["version"] == VERSION
        and LANGUAGE_TAG.fullmatch(data["language"])
        and all(tables)
        and sum(map(len, tables)) <= 4 * MAX_ENTRIES
        and max(map(len, lists)) <= MAX_LISTED
        and max(map(len, data["counts"]), default=0) <= LONGEST_CONTEXT_TEXT
        and all(0 < count <= MAX_COUNT for count in counts)
        and is_word_list(words)
        and len(data["sentences"]) <= MAX_SENTENCES
        and all(map(is_sentence, data["sentences"]))
        and len(data["forgotten"]) <= MAX_FORGOTTEN
        and all(map(is_phrase, data["shortcuts"].values()))
    )
