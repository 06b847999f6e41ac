"""Text to tokens, for the builder and the predictor alike.

A token is a word as it was written, or one of a few marks that stand for everything else:

    Dr. Lee paid $12, didn’t she?   ->   Dr <dot> Lee paid <number> <comma> didn't she <question>

Marks are context and are never suggested. Each chunk (a run between white space) is tokenized
without regard to its neighbours, so the builder need tokenize each distinct chunk only once.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from py_model.text.language import APOSTROPHES, Language, normalise

MARKS = (
    LINE := "<line>",  # the end of one line and the start of the next
    UNKNOWN := "<unknown>",
    NUMBER := "<number>",  # any chunk with a digit
    ADDRESS := "<address>",  # e-mail and web addresses, handles, tags, paths, passwords
    STOP := "<stop>",
    QUESTION := "<question>",
    EXCLAMATION := "<exclamation>",
    DOT := "<dot>",  # ends an abbreviation, not a sentence
    ELLIPSIS := "<ellipsis>",
    COMMA := "<comma>",
    COLON := "<colon>",
    HYPHEN := "<hyphen>",
    DASH := "<dash>",
    QUOTE := "<quote>",
    BRACKET := "<bracket>",
    CLOSE := "<close>",  # a closing quote or bracket
    AND := "<and>",
    SYMBOL := "<symbol>",
)
SENTENCE_ENDS = frozenset({LINE, STOP, QUESTION, EXCLAMATION})
# These neither end a sentence nor carry one on.
ASIDES = frozenset({QUOTE, BRACKET, CLOSE, SYMBOL, DASH})
MOST_ASIDES = 8
LONGEST_WORD = 48
LONGEST_CHUNK = 200
WITHHELD = "\ufffc"  # a field writes this for what was not typed, such as a link or pasted text

PUNCTUATION = {
    sign: mark
    for mark, signs in {
        STOP: ".।॥۔։።。",
        QUESTION: "?؟？",
        EXCLAMATION: "!！",
        ELLIPSIS: "…",
        COMMA: ",;،؛、，",
        COLON: ":",
        HYPHEN: "-‐‑",
        DASH: "–—",
        QUOTE: "\"'‘’‚“”„«»‹›¿¡",
        BRACKET: "([{",
        CLOSE: ")]}",
        AND: "&",
    }.items()
    for sign in signs
}
STOP_SIGNS = "".join(sign for sign, mark in PUNCTUATION.items() if mark in SENTENCE_ENDS)

# `\w` leaves out vowel signs, accents and joiners, so `_outline` writes them all as this one.
_SIGN = "\u0300"
_LETTERS = rf"[^\W\d_]+(?:{_SIGN}+[^\W\d_]*)*"
_WORD = rf"{_LETTERS}(?:'{_LETTERS})*"
_INITIALS = re.compile(r"\w\.\w")
_CORE = re.compile(rf"(?:[@#]|[^\W_])(?:.*(?:[^\W_]|(?<=\w){_SIGN}))?")
_COUNTED = re.compile(r"(\d{1,3})(?:-[^\W\d_]+)+\W*")  # "10-year-old" still holds words
_DIGIT = re.compile(r"\d")
_ORDINAL = re.compile(r"\(?(?:\d\d?\.){1,2}")  # "3." and "3.10.", where these mean "third"
_EMOTICON = re.compile(r"[:;=]['-]?[()DPp]+|<3+")
_DIGIT_FOR_LETTER = re.compile(r"""["'“‘(\[]*((?=\w{4})[^\W\d_]*\d[^\W\d_]*)""")
_INNER_APOSTROPHE = re.compile(rf"(?<=[\w{_SIGN}])[{APOSTROPHES}](?=\w)")
# Signs that are part of a word: Catalan "col·lecció", Hebrew "ג׳ירפה" and "בארה״ב".
_INNER_SIGN = re.compile(r'(?<=\w)[·״](?=\w)|(?<=[א-ת])(?:׳|"(?=[א-ת]))')
_ADDRESS = re.compile(
    r"""[@#] | :/ | ^(?:www\.|mailto:)
      | \w\w\.\w | \w\.\w\w                     # example.org, but not e.g.
      | \w[_\\=!$%^*+~|?]+\w | \w:\w            # symbols among letters
      | ^[~.]*/\w | <[^<]*> | \[[A-Z]+]           # paths, markup and placeholders
      | [a-z][A-Z]+[a-z]+[A-Z]+[a-z]+[A-Z]      # capitals at random""",
    re.VERBOSE,
)


class Caret(NamedTuple):
    """The text before the caret, cut where the word in progress begins."""

    settled: str
    typed: str


class Tokenizer:
    """The one tokenizer, for one language."""

    def __init__(self, language: Language) -> None:
        self.language = language
        elided = "".join(f"{short}'|" for short in sorted(language.elisions))
        self._piece = re.compile(rf"(?P<word>(?i:{elided}{_WORD}))|(\S)\2*")
        self._cached_chunk = lru_cache(maxsize=4096)(self.chunk)

    def tokens(self, text: str) -> list[str]:
        """The tokens of `text`, with LINE before each line."""
        tokens: list[str] = []
        for line in text.split("\n"):
            if not tokens or tokens[-1] != LINE:
                tokens.append(LINE)
            for chunk in line.split():
                tokens += self._cached_chunk(chunk[: LONGEST_CHUNK + 1])
        return tokens

    def chunk(self, chunk: str) -> tuple[str, ...]:
        """The tokens of a run of text with no white space in it."""
        if len(chunk) > LONGEST_CHUNK:
            return (UNKNOWN,)
        if _is_plain(chunk):
            return (chunk,)
        return tuple([token for token, _ in self.scan(chunk)])

    def at_caret(self, text: str) -> Caret | None:
        """Find the word in progress. None inside an address, a tag or a number."""
        if not text or text[-1].isspace():
            return Caret(text, "")
        chunk = text[-LONGEST_CHUNK - 1 :].rsplit(maxsplit=1)[-1]
        if len(chunk) > LONGEST_CHUNK:
            return None
        if _is_plain(chunk):
            return Caret(text[: -len(chunk)], chunk)
        # An apostrophe at the caret belongs to the word ("doesn'"), unless it closes a quote.
        unfinished = (
            chunk[-1] in APOSTROPHES + "·״" and chunk[-2:-1].isalpha() and chunk[0] not in "'‘‚`"
        )
        found = self.scan(chunk + "a" if unfinished else chunk)
        if found and is_word(found[-1][0]) and not found[-1][0].endswith("'"):
            typed = chunk[found[-1][1] :]
            return Caret(text[: len(text) - len(typed)], typed)
        if any(token in (NUMBER, ADDRESS, UNKNOWN) for token, _ in found):
            return None
        return Caret(text, "")

    def at_mistyped_digit(self, text: str) -> Caret | None:
        """Find a word in progress that `at_caret` takes for a number, such as "qu3stion"."""
        chunks = text[-LONGEST_CHUNK:].rsplit(maxsplit=1)
        found = _DIGIT_FOR_LETTER.fullmatch(chunks[-1]) if chunks else None
        return Caret(text.removesuffix(found[1]), found[1]) if found else None

    def word_rest(self, after: str) -> str:
        """The letters at the start of `after`: the rest of a word that the caret is inside."""
        piece = self._piece.match("aa" + _outline(after[:LONGEST_WORD]))
        return after[: piece.end() - 2] if piece else ""

    def scan(self, chunk: str) -> list[tuple[str, int]]:
        """Each token of `chunk`, with the place where it starts."""
        if _EMOTICON.fullmatch(chunk):
            return [(SYMBOL, 0)]
        if self.language.rules.ordinal_dot and _ORDINAL.fullmatch(chunk):
            return [(NUMBER, 0), (DOT, len(chunk) - 1)]
        outline = _outline(chunk)
        found = []
        start = 0
        if opaque := _opaque(outline):
            mark, first, start = opaque
            if PUNCTUATION.get(outline[0]) in (QUOTE, BRACKET):
                found.append((PUNCTUATION[outline[0]], 0))
            found.append((mark, first))
        word = ""
        for piece in self._piece.finditer(outline, start):
            first, last = piece.span()
            if piece.lastgroup == "word":
                word = normalise(chunk[first:last])
                found.append((word if len(word) <= LONGEST_WORD else UNKNOWN, first))
            elif outline[first] != _SIGN:
                mark = self._mark(piece, word)
                if not found or found[-1][0] != mark:
                    found.append((mark, first))
                word = ""
        return found

    def _mark(self, piece: re.Match[str], word: str) -> str:
        """The mark for a piece of punctuation that comes straight after `word`, if any."""
        outline, (first, last) = piece.string, piece.span()
        mark = PUNCTUATION.get(outline[first], SYMBOL)
        if mark == STOP and last - first > 1:
            return ELLIPSIS
        if mark == STOP and self._is_abbreviation(word, outline):
            return SYMBOL if outline[last : last + 1].isalpha() else DOT  # "e.g." has one of each
        if mark == HYPHEN and (last - first > 1 or first == 0):
            return DASH
        if mark == QUOTE and first > 0 and not outline[last : last + 1].isalnum():
            return QUOTE if outline[first - 1] in "([{:—" else CLOSE
        return mark

    def _is_abbreviation(self, word: str, outline: str) -> bool:
        """Whether `word` is a title such as "Dr", an initial, or a letter of "e.g."."""
        if len(word) == 1:
            return (word.isupper() and word != "I") or bool(_INITIALS.search(outline))
        return self.language.fold(word) in self.language.abbreviations


def is_word(token: str) -> bool:
    """Whether `token` is a word and not a mark."""
    return token[0] != "<"


def starts_sentence(tokens: Sequence[str], place: int) -> bool:
    """Whether a word at `place` would open a sentence, with or without a quote or bracket."""
    for before in range(place - 1, max(place - MOST_ASIDES, 0) - 1, -1):
        if tokens[before] not in ASIDES:
            return tokens[before] in SENTENCE_ENDS or is_stop_after_letter(tokens, before)
    return False


def is_stop_after_letter(tokens: Sequence[str], place: int) -> bool:
    """Whether a DOT ends a sentence after all, as in "plan B." but not in "John F."."""
    if tokens[place] != DOT or place < 2:
        return False
    word, letter = tokens[place - 2 : place]
    return len(letter) == 1 and letter.isupper() and is_word(word) and word.islower()


def _is_plain(chunk: str) -> bool:
    """Whether a chunk is one ordinary word. Most are, and need no scan."""
    plain = chunk.isascii() and chunk.isalpha() and len(chunk) <= LONGEST_WORD
    return plain and (len(chunk) == 1 or chunk[1:].islower())


def _opaque(outline: str) -> tuple[str, int, int] | None:
    """The mark, start and end of an address or a number, whose letters are no one's words."""
    if _ADDRESS.search(outline.replace(_SIGN, "")):
        mark = ADDRESS
    elif _DIGIT.search(outline):
        mark = NUMBER
    else:
        return None
    core = _COUNTED.fullmatch(outline) if mark == NUMBER else None
    if core:
        return mark, *core.span(1)
    core = _CORE.search(outline)
    return (mark, *core.span()) if core else (mark, 0, len(outline))


def _outline(text: str) -> str:
    """`text` with one shape of apostrophe, and _SIGN for all else in a word that is no letter."""
    if not text.isascii():
        text = _INNER_SIGN.sub(_SIGN, "".join(map(_outline_of, text)))
    return _INNER_APOSTROPHE.sub("'", text)


@lru_cache(maxsize=4096)
def _outline_of(character: str) -> str:
    if unicodedata.category(character) in ("Mn", "Mc", "Me") or character in "\u200c\u200d\xad":
        return _SIGN
    return "'" if character in "’ʼ" else character
