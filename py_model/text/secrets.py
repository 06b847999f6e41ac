"""The one rule for secrets. What it finds is never learned, offered back, kept or published.

A secret gives itself away by its shape, as `zqXvbnRt%` and a card number do, or by the cue that it
follows, as in "my password is sunshine". The rule errs towards secrecy: a word that is wrongly
passed over can still be learned elsewhere, or added by hand.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from py_model.text.language import Language
from py_model.text.tokenizer import LONGEST_CHUNK

# People use these in every language. A hyphen stands for a space, a hyphen or nothing.
CUES = """
    pass-word pass-words pass-code pass-phrase pass-key passwd pwd pw pin pins pin-code
    access-code door-code security-code secret-code secret-word secret-answer security-answer
    memorable-word api-key secret-key recovery-key recovery-phrase seed-phrase cvv cvc
"""
CUE_REACH = 80  # characters after a cue
SHORTEST = 6  # characters; anything shorter is a poor secret, and may well be a word such as "PhDs"

_CHUNK = re.compile(r"\S+")
_PLAIN = re.compile(r"""[("“]*[A-Z]?[a-zß-ÿ]+(?:['’]s)?[.,;:?!)"”]*""")  # most chunks
_LETTERS = re.compile(r"[^\W\d_]+")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_DIGIT = re.compile(r"\d")
_LONG_NUMBER = re.compile(r"\d(?:[ -]?\d){6,}")
_DATE = re.compile(r"(?:19|20)\d\d-\d\d-?\d\d$")  # or a span of years
_MEASURE = re.compile(r"\W*\d[\d.,:/–-]*(?:[^\W\d_]{1,4}|(?:[a-z]{2})?(?:-[^\W\d_]+)+)\W*")
_ADDRESS = re.compile(r"\w@\w|://")
_ODD_SIGN = re.compile(r"[$%^=+|\\]|\w[@#!?*~]+\w")
_FLOURISH = re.compile(r"[@#!?*~&_]")
_ONE_SOUND = re.compile(r"s?ch|[gpt]h|ng|ck|[cr]z|s|([^aeiou])(?=\1)")
_CONSONANTS = re.compile(r"[b-df-hj-np-tvwxz]{5}")  # in a row, not counting those above
_VOWEL = re.compile(r"[^b-df-hj-np-tvwxz]")


def looks_secret(chunk: str) -> bool:
    """Whether a run of text with no white space has the shape of a password, key or address."""
    if len(chunk) > LONGEST_CHUNK:
        return True
    if len(chunk) < SHORTEST or (_PLAIN.fullmatch(chunk) and not _CONSONANTS.search(chunk.lower())):
        return False
    parts = _LETTERS.findall(chunk)
    number = _LONG_NUMBER.search(chunk)
    if _ADDRESS.search(chunk) or (number and not _DATE.match(number[0])):
        return True
    if not parts:
        return False
    if _DIGIT.search(chunk) and not _MEASURE.fullmatch(chunk):
        return sum(map(str.isalnum, chunk)) >= SHORTEST or bool(_ODD_SIGN.search(chunk))
    humps = max(map(_humps, parts))
    return bool(
        humps > 2
        or (humps == 2 and _FLOURISH.search(chunk))
        or _ODD_SIGN.search(chunk)
        or _is_grouped_key(parts)
        or any(_CONSONANTS.search(_ONE_SOUND.sub("", part.lower())) for part in parts)
    )


def conceal(
    text: str, language: Language, is_common: Callable[[str], bool], stand_in: str = ""
) -> str:
    """`text` with `stand_in` for each secret.

    After a cue, only the folded words that pass `is_common` are not taken for the secret.

        "My password is sunshine. Use Plum7!harbor now"  ->  "My password is . Use  now"
    """

    cues = _cues(language.rules.secret_cues)
    suspects = set(filter(cues.is_suspect, text.split()))
    if not suspects:
        return text
    if shaped := set(filter(looks_secret, suspects)):
        text = replace_chunks(text, shaped.__contains__, stand_in)
    if any(map(_DIGIT.search, suspects)):
        text = _LONG_NUMBER.sub(lambda found: found[0] if _DATE.match(found[0]) else stand_in, text)
    if not any(map(cues.opening.search, suspects)):
        return text

    def is_unusual(chunk: str) -> bool:
        words = _WORD.findall(language.fold(chunk))
        return not all(is_common(word) or cues.whole.fullmatch(word) for word in words)

    pieces: list[str] = []
    done = 0
    for cue in cues.whole.finditer(text):
        start, end = max(cue.end(), done), cue.end() + CUE_REACH
        if cut := _CHUNK.match(text, end, end + LONGEST_CHUNK):
            end = cut.end()
        pieces += text[done:start], replace_chunks(text[start:end], is_unusual, stand_in)
        done = max(start, end)
    return "".join(pieces) + text[done:]


def cue_pattern(language: Language) -> str:
    """A regular expression for the words that announce a secret. Polars can read it too."""
    return _cues(language.rules.secret_cues).whole.pattern


class _Cues(NamedTuple):
    whole: re.Pattern[str]
    opening: re.Pattern[str]  # a cue or its first word, which one chunk can hold
    is_suspect: Callable[[str], bool]  # whether a chunk calls for a closer look at its text


@cache
def _cues(own: str) -> _Cues:
    cues = sorted(f"{CUES} {own}".split(), key=len, reverse=True)
    whole = "|".join(cues).replace("-", "[ -]?")
    first_words = "|".join({cue.partition("-")[0] for cue in cues})
    opening = re.compile(rf"(?i)\b(?:{whole}|{first_words})\b")

    @lru_cache(maxsize=8192)
    def is_suspect(chunk: str) -> bool:
        return bool(looks_secret(chunk) or _DIGIT.search(chunk) or opening.search(chunk))

    return _Cues(re.compile(rf"(?i)\b(?:{whole})\b"), opening, is_suspect)


def replace_chunks(text: str, is_secret: Callable[[str], bool], stand_in: str) -> str:
    """`text` with `stand_in` for each secret chunk. A full stop or a comma after one stays."""

    def replacement(found: re.Match[str]) -> str:
        chunk = found[0]
        return stand_in + (chunk[-1] if chunk[-1] in ".," else "") if is_secret(chunk) else chunk

    return "\n".join(
        _CHUNK.sub(replacement, line) if any(map(is_secret, line.split())) else line
        for line in text.split("\n")
    )


def _humps(letters: str) -> int:
    """How many words the capitals cut a run of letters into: "ILoveCats" is three, "PDFs" two."""
    if len(letters) < SHORTEST:
        return 1
    capitals = [letter.isupper() for letter in letters]
    rises = sum(now and not before for before, now in pairwise(capitals))
    falls = sum(
        a and b and not c for a, b, c in zip(capitals, capitals[1:], capitals[2:], strict=False)
    )
    return 1 + rises + falls


def _is_grouped_key(parts: list[str]) -> bool:
    """Whether these are the groups of a generated key, such as "wkfj-xnqp-Rtzb"."""
    groups = [part.lower() for part in parts if len(part) >= 3]
    even = len(groups) == len(parts) >= 3 and len({*map(len, groups)}) == 1 and len(groups[0]) > 3
    return even or sum(not _VOWEL.search(group) for group in groups) >= 2
