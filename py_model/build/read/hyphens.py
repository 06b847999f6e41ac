"""Mending a word that a line's end broke: "passen-" and "gers", but "well-" and "known".

No dictionary serves every language, so the text itself shows how it spells its words.
"""

import re
from collections import Counter
from functools import cached_property

SOFT_HYPHEN = "\xad"
HYPHENS = ("-", "\u2010", SOFT_HYPHEN)
LONGEST_WORD = 60
WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
BROKEN_WORD = re.compile(r"(?<!\w)(\w+)[-\u2010\xad] *\n\s*(\w+)")
# These nearly always keep their hyphen, on one side of it or the other.
FIRST_PARTS = re.compile(
    "well|self|half|ill|old|long|short|high|low|full|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    "|non|peut|après|demi|celui|celle|ceux|sous|là"
)
LAST_PARTS = re.compile("based|known|looking|free|old|up|vous|nous|moi|toi|même|ils?|là|feira")
SUFFIX = re.compile("e[dnr]|e[nr]ed|est|ing|ish|ly|ness|less|way")  # as in "ill-" and "ness"
CONJUNCTIONS = {"und", "oder", "bzw"}  # "Ein- und Ausgang"


def is_cut(line: str) -> bool:
    return line.endswith(HYPHENS) and line[-2:-1].isalpha()


def is_broken(line: str, following: str) -> bool:
    """Whether a line seems to stop in mid-word."""
    return is_cut(line) and following.lstrip()[:1].islower()


class Hyphens:
    def __init__(self, sample: str) -> None:
        self._sample = sample

    def mended(self, line: str, following: str) -> str | None:
        """`line`, ready for `following` to be put after it, or None unless it ends in a hyphen."""
        if not (line.endswith(HYPHENS) and line[-2:-1].isalnum()):
            return None
        if line.endswith(SOFT_HYPHEN):
            return line[:-1]
        backwards, tail = WORD.match(line[-2:-LONGEST_WORD:-1]), WORD.match(following)
        if not (backwards and tail):
            return line
        if tail[0] in CONJUNCTIONS:
            return line + " "
        return line if self._is_compound(backwards[0][::-1], tail[0]) else line[:-1]

    def _is_compound(self, head: str, tail: str) -> bool:
        verdict = self._verdict(head, tail)
        return not self._breaks_syllables if verdict is None else verdict

    def _verdict(self, head: str, tail: str) -> bool | None:
        """Whether two parts keep a hyphen between them, or None if nothing tells."""
        is_name = tail[0].isupper() and not tail.isupper()
        head, tail, counts = head.lower(), tail.lower(), self._counts
        if counts[head + tail] or counts[f"{head}-{tail}"]:
            return counts[f"{head}-{tail}"] > counts[head + tail]
        if SUFFIX.fullmatch(tail):
            return None
        is_compound = (
            is_name
            or "-" in head + tail
            or 1 in (len(head), len(tail))
            or (counts[head] and counts[tail])
            or FIRST_PARTS.fullmatch(head)
            or LAST_PARTS.fullmatch(tail)
        )
        return True if is_compound else None

    @cached_property
    def _breaks_syllables(self) -> bool:
        """Printers break words between syllables. Many programs break them only at a hyphen."""
        verdicts = Counter(self._verdict(*parts) for parts in BROKEN_WORD.findall(self._sample))
        return verdicts[True] <= 2 * verdicts[False] + 1

    @cached_property
    def _counts(self) -> Counter[str]:
        """How often each word stands whole on a line."""
        return Counter(WORD.findall(BROKEN_WORD.sub(" ", self._sample.lower())))
