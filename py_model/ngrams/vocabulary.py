"""A model's words, numbered in alphabetical order so that a prefix is a range of numbers."""

import re
from bisect import bisect_left
from collections.abc import Collection
from functools import cached_property, lru_cache, partial

from py_model.ngrams.costs import CAPITAL_STEPS, probability
from py_model.ngrams.modelfile import Contents, damaged, inflate
from py_model.text.language import Language
from py_model.text.tokenizer import LONGEST_WORD, MARKS, UNKNOWN, is_word

TOKEN_BITS = 21
MAX_TOKENS = 1 << TOKEN_BITS
MAX_WORD_LIST_BYTES = 40_000_000
FIRST_WORD = len(MARKS)  # the marks take the lowest numbers
MARK_IDS = {mark: number for number, mark in enumerate(MARKS)}
UNKNOWN_ID = MARK_IDS[UNKNOWN]
MARK_FREQUENCY = 0.03
NEW_WORD_FREQUENCY = 1e-7
NEW_WORD_CAPITALS = 0.5
AFTER_ALL = chr(0x10FFFF)  # sorts after every letter
_SHARES = [min(steps / CAPITAL_STEPS, 1.0) for steps in range(256)]

# No spaces, control characters or switches of writing direction. Folding can lengthen a word.
_WORD = (
    "[^\0- <\x7f-\xa0\u1680\u2000-\u200a\u2028-\u202f\u205f-\u206f\u3000\ud800-\udfff]"
    f"{{0,{3 * LONGEST_WORD}}}+"
)
_WORD_LINES = re.compile(f"{_WORD}(?:\n{_WORD})*+")


class Vocabulary:
    """Each token's folded key, usual form, rarity and share of capitals, by its number."""

    def __init__(self, contents: Contents, language: Language, name: str) -> None:
        self.keys = [*MARKS, *_word_lines(contents["words"], name).split()]
        # The numbers of the words that begin with a prefix.
        self.span = lru_cache(maxsize=4096)(partial(prefix_span, self.keys, first=FIRST_WORD))
        irregular = _word_lines(contents["forms"], name).split()
        self._irregular = dict(zip(language.fold_all(irregular), irregular, strict=True))
        self._language = language
        self.rarities = inflate(contents["rarities"], MAX_TOKENS, name)
        self._capitals = inflate(contents["capitals"], MAX_TOKENS, name)
        # Whether each sentence was counted as a line of its own.
        self.separate_sentences = contents["separate_sentences"]
        self.offensive = frozenset(_word_lines(contents["offensive"], name).split())
        self.stop_words = frozenset(_word_lines(contents["stop_words"], name).split())
        if not len(self.keys) == len(self.rarities) == len(self._capitals):
            raise damaged(name)

    def id(self, key: str) -> int:
        """The number of a folded word or of a mark; UNKNOWN_ID if the model lacks it."""
        i = bisect_left(self.keys, key, FIRST_WORD)
        if i < len(self.keys) and self.keys[i] == key:
            return i
        return MARK_IDS.get(key, UNKNOWN_ID)

    def form(self, word_id: int, key: str) -> str:
        """How a word is usually written. An unknown one is written as its `key`."""
        if word_id == UNKNOWN_ID:
            return key
        return self._irregular.get(key) or regular_form(
            key, self._capitals[word_id], self._language
        )

    def forms(self) -> list[str]:
        """How each token is usually written."""
        return [self.form(word_id, key) for word_id, key in enumerate(self.keys)]

    def is_acronym(self, word: str) -> bool:
        """Whether a word in capitals is usually written so."""
        return self._irregular.get(self._language.fold(word)) == word

    def frequency(self, key: str) -> float:
        """Roughly, the share of a text that a folded word or a mark makes up."""
        if not is_word(key):
            return MARK_FREQUENCY
        word_id = self.id(key)
        return NEW_WORD_FREQUENCY if word_id == UNKNOWN_ID else probability(self.rarities[word_id])

    def lacking(self, keys: set[str]) -> set[str]:
        """Those of `keys` that are not in the vocabulary."""
        return keys - self._key_set

    @cached_property
    def _key_set(self) -> frozenset[str]:
        return frozenset(self.keys)

    def capital_share(self, word_id: int) -> float:
        """How often the word begins with a capital in mid-sentence."""
        return NEW_WORD_CAPITALS if word_id == UNKNOWN_ID else _SHARES[self._capitals[word_id]]


def regular_form(key: str, capitals: int, language: Language) -> str:
    """A word with a capital if it mostly has one. A model lists the exceptions, such as "NASA"."""
    return language.capitalise(key) if 2 * capitals > CAPITAL_STEPS else key


def prefix_span(keys: list[str], prefix: str, first: int = 0) -> range:
    """The places in sorted `keys`, from `first` on, of those that begin with `prefix`."""
    start = bisect_left(keys, prefix, first)
    return range(start, bisect_left(keys, prefix + AFTER_ALL, start))


def is_word_list(words: Collection[str]) -> bool:
    """Whether each could be a word: short, and with nothing that a terminal or page might obey."""
    lines = "\n".join(words)
    return (
        all(words)
        and lines.count("\n") == max(len(words) - 1, 0)
        and bool(_WORD_LINES.fullmatch(lines))
    )


def _word_lines(blob: bytes, name: str) -> str:
    try:
        lines = inflate(blob, MAX_WORD_LIST_BYTES, name).decode()
    except UnicodeDecodeError:
        raise damaged(name) from None
    if lines.count("\n") >= MAX_TOKENS or not _WORD_LINES.fullmatch(lines):
        raise damaged(name)
    return lines
