"""Capitals and folding, by the rules of one language."""

import re
import unicodedata

from py_model.text.languages import rules_for

LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,4}")
APOSTROPHES = "'’‘ʼ´`′"  # all that people type for one

_PLAIN = dict.fromkeys(APOSTROPHES, "'") | {"\xad": "", "ŀ": "l·", "Ŀ": "L·"}
_PLAIN |= {ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆĳĲ"}
_NOT_PLAIN = re.compile("[{}]".format("".join(_PLAIN.keys() - {"'"})))


class Language:
    """The spelling rules for a BCP 47 tag such as "en" or "pt-BR"."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.primary = code.partition("-")[0].lower()
        self.rules = rules_for(self.primary)
        self.elisions = frozenset(self.rules.elisions.split())
        self.abbreviations = frozenset(self.rules.abbreviations.split())
        self._dotless = self.rules.dotless_i

    def lower(self, text: str) -> str:
        """`str.lower`, but "İ" stays one character and a Turkish "I" stays dotless."""
        if self._dotless:
            text = text.replace("I", "ı")
        return text.replace("İ", "i").lower()

    def upper(self, text: str) -> str:
        """`str.upper`, but a Turkish "i" keeps its dot."""
        return (text.replace("i", "İ") if self._dotless else text).upper()

    def capitalise(self, word: str) -> str:
        """Raise the first letter and leave the rest: "don't" -> "Don't"."""
        first, digraph = word[:1], self.rules.digraph
        if digraph and word[:2].lower() == digraph:
            return digraph.upper() + word[2:]
        return (self.upper(first) if first == "i" else first.title()) + word[1:]

    def fold(self, text: str) -> str:
        """The key that all ways of writing a word share: "Couldn’t" -> "couldn't"."""
        if text.isascii() and not self._dotless:
            return text.lower().replace("`", "'")
        return self.lower(normalise(text)).replace("ς", "σ")

    def fold_all(self, tokens: list[str]) -> list[str]:
        """The key of each token."""
        return self.fold("\n".join(tokens)).split("\n") if tokens else []


def normalise(text: str) -> str:
    """Compose accents, straighten apostrophes, spell out ligatures and drop soft hyphens."""
    if text.isascii():
        return text.replace("`", "'")
    return unicodedata.normalize("NFC", _NOT_PLAIN.sub(lambda found: _PLAIN[found[0]], text))


def well_formed(text: str) -> str:
    """`text` with "?" for each half of a surrogate pair, which JSON or a file's name can hold."""
    return text.encode(errors="replace").decode()
