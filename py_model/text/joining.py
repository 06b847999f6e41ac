"""The one rule for how what is typed next joins a picked word.

A pick leaves a gap: a space that the writer has not typed, and which therefore gives way.

    picked      typed next      result
    tomorrow    at              tomorrow at         the gap stays,
    tomorrow    ?!              tomorrow?!␣         moves past closing marks,
    tomorrow    ␣at             tomorrow at         yields to the writer's own space,
    well        -known          well-known          or closes, because the word goes on

The rule is a pattern that matches what comes before the gap, and fails if the gap closes. It
reads all that has been typed since the pick, so it does not matter in what pieces that arrived.
It means the same to Python and to JavaScript, so a field can apply it between two keys.
"""

import re
from functools import lru_cache

from py_model.text.language import APOSTROPHES
from py_model.text.languages import Rules

CLOSERS = ".,;:!?)]}…”।॥،؛؟"
JOINERS = "-‐‑–—/"

# Each mark that can open a quotation or an emphasis, and those that can close it.
PAIRS = {
    '"': '"”',
    "“": '”"',
    "„": '“”"',
    "'": "'’",
    "‘": "’'",
    "‚": "‘’'",
    "«": "»",
    "»": "«",
    "‹": "›",
    "›": "‹",
    "*": "*",
    "_": "_",
    "`": "`",
}
DEEPEST = 4

_PAIRED_RUN = re.compile(f"[{re.escape(''.join({*PAIRS, *''.join(PAIRS.values())}))}]+")
_WORD_END = r"""[\s.,;:!?)"”]"""
_SMILEY = r"[:;]-?(?:\)|[(DP]\s)"
# What shows, a few keys later, that the picked word was the start of an address or a file's name.
_ADDRESS = (
    r"\.[a-z.-]+@|@[a-z0-9-]+\.[a-z]|:/"
    rf"|\.(?:com|org|net|gov|edu|co\.[a-z]+|pdf|txt|docx?|jpg|png)(?:{_WORD_END}|/)"
)


@lru_cache(maxsize=4)
def awaited_marks(line: str) -> tuple[str, ...]:
    """What would close each quotation or emphasis that `line` leaves open, the innermost first.

    A mark opens only if a word follows with no space, so the French « of "« Oui" awaits nothing:
    its » stands apart too.
    """
    awaited: list[str] = []
    for run in _PAIRED_RUN.finditer(line):
        before, after = line[run.start() - 1 : run.start()], line[run.end() : run.end() + 1]
        leading = not before.strip() or before in "([{—–:"
        for mark in run[0]:
            if leading and after.strip() not in CLOSERS and mark in PAIRS:
                awaited.append(PAIRS[mark])
            elif not leading and not after.isalnum() and awaited and mark in awaited[-1]:
                awaited.pop()
    return tuple(reversed(awaited[-DEEPEST:]))


@lru_cache(maxsize=32)
def closers_of(rules: Rules) -> str:
    """The punctuation that is written straight after a word."""
    return "".join(mark for mark in CLOSERS if mark not in rules.spaced_marks)


@lru_cache(maxsize=32)
def gap_pattern(rules: Rules, awaited: tuple[str, ...]) -> str:
    """The rule, in a language and with so many quotations open."""
    stops = f"(?:(?!{_SMILEY}){_any(closers_of(rules))})*"
    marks = stops + "".join(f"(?:{_any(closing)}{stops})?" for closing in awaited)

    apostrophe = _any(APOSTROPHES)
    clitic = _begun(rules.clitics.split()) if rules.clitics else r"[^\s]"
    goes_on = f"{apostrophe}{clitic}|{_ADDRESS}"
    # A joiner with a space after it is a dash, unless it hangs, as in "Vor- und Nachteile".
    hanging = rf"|- (?:$|{_begun(rules.conjunctions.split())})" if rules.conjunctions else ""
    joined = rf"\s|{_any(JOINERS)}+(?![\s{re.escape(JOINERS)}]){hanging}"
    # A quote that no word follows opens nothing: "the boys' room".
    closing = rf"""{apostrophe}(?:$|{_WORD_END})|"{_WORD_END}"""
    # The lookahead and its echo take all the marks, and never give one back.
    return rf"^(?!{goes_on})(?=({marks}))\1(?!{joined}|{closing})"


def _any(characters: str) -> str:
    return f"[{re.escape(characters)}]"


def _begun(words: list[str]) -> str:
    """A pattern for one of `words`, whole or as far as it has been typed."""
    starts = {word[:end] for word in words for end in range(1, len(word) + 1)}
    return f"(?:(?:{'|'.join(words)}){_WORD_END}|(?:{'|'.join(sorted(starts))})$)"
