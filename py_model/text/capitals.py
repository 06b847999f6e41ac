"""Writes a word as the user would here: its capitals, and the shape of its apostrophe."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from py_model.text.language import APOSTROPHES, Language, normalise
from py_model.text.tokenizer import (
    CLOSE,
    COLON,
    COMMA,
    DOT,
    QUOTE,
    SYMBOL,
    is_word,
    starts_sentence,
)

NAME_PART = 0.2  # a word with this share of capitals takes one after a name: "White House"
SURNAME = 0.05  # and with this share, after a title: "Dr. Brown"
STRAY_CAPITAL = 0.02  # the chance of a capital in mid-sentence on a word that never has one
LAZY_CAPITAL = 0.15  # the chance of none on a word that always has one

_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")

# From a word's usual form and its share of capitals to the word as it should be written.
Writer = Callable[[str, float], str]


class Style:
    """What the settled text says about how the next word is written."""

    def __init__(
        self,
        text: str,
        tokens: Sequence[str],
        language: Language,
        is_acronym: Callable[[str], bool],
    ) -> None:
        last, end = tokens[-1], len(tokens)
        sentence = starts_sentence(tokens, end)
        speech = last == QUOTE and tokens[-2] in (COMMA, COLON)
        self.opening = speech or sentence
        # A small letter may be meant in `"Really?" he asked`, and in `he said, "maybe`.
        self._needs_capital = sentence and last != CLOSE
        loud = list(takewhile(str.isupper, filter(is_word, reversed(tokens[-4:]))))
        self.shouting = len(loud) > 1 and any(is_shouted(w) and not is_acronym(w) for w in loud)
        self._after_name = last.istitle() and len(last) > 1 and not starts_sentence(tokens, end - 1)
        # "Dr." and the "F." of "John F." call for a name. The "S." of "U.S." does not.
        titled = last == DOT and not sentence and tokens[-2].istitle()
        self._after_title = titled and (len(tokens[-2]) > 1 or tokens[-3] != SYMBOL)
        self._apostrophe = "’" if text.rfind("’") > text.rfind("'") else "'"
        self._language = language

    def signals_name(self, typed: str) -> bool:
        """Whether a title such as "Dr." calls for a name, or a capital in `typed` does."""
        if self._after_title:
            return True
        return typed[:1].isupper() and not (self.opening or self.shouting or is_shouted(typed))

    def likelihood(self, typed: str) -> tuple[float, float]:
        """The chance of `typed`'s first letter for a word with no capital, and for a name."""
        if self.signals_name(typed):
            return STRAY_CAPITAL, 1.0
        return (1.0, LAZY_CAPITAL) if typed[:1].islower() and not self.opening else (1.0, 1.0)

    def writer(self, typed: str, capitals: bool) -> Writer:
        """Writes words to go on from `typed`. With `capitals`, a sentence gets its own unasked."""
        language = self._language
        own = _APOSTROPHE.search(typed)
        apostrophe = own[0] if own else self._apostrophe
        typed = normalise(typed)
        shouting = self.shouting and typed == typed.upper()
        shouted = is_shouted(typed) and typed.lower() != language.rules.digraph
        deliberate = _has_inner_capital(typed) and not _is_slow_shift(typed)
        raised = self._raises(typed, capitals)
        naming = self._after_title or (self._after_name and not typed)
        name_part = SURNAME if self._after_title else NAME_PART

        def write(form: str, capital_share: float) -> str:
            # "O'B" is all capitals, but so is the start of "O'Brien".
            if shouting or (shouted and not form.startswith(typed)):
                form = language.upper(form)
            elif deliberate and language.fold(form).startswith(language.fold(typed)):
                form = typed + form[len(typed) :]
            elif raised or (naming and capital_share >= name_part):
                # "iPhone" is written one way only.
                form = form if _has_inner_capital(form) else language.capitalise(form)
            return form.replace("'", apostrophe)

        return write

    def write_expansion(self, expansion: str, typed: str, capitals: bool) -> str:
        """What a shortcut stands for, with a capital where its first word would get one."""
        first = expansion.split(maxsplit=1)[0].rstrip(",.!?")
        plain = _APOSTROPHE.sub("", first).isalpha() and first.islower()  # no address, no "iPad"
        raised = plain and self._raises("a" if is_shouted(typed) else typed, capitals)
        return self._language.capitalise(expansion) if raised else expansion

    def _raises(self, typed: str, capitals: bool) -> bool:
        """Whether the word begins with a capital, whichever word it is."""
        if not typed:
            return capitals and self.opening
        return typed[0].isupper() or (capitals and self._needs_capital)


def is_shouted(word: str) -> bool:
    """Whether `word` is all capitals. "I" and "I'" are not enough to tell."""
    return word.isupper() and sum(map(str.isupper, word)) > 1


def _has_inner_capital(word: str) -> bool:
    return word[1:] != word[1:].lower()


def _is_slow_shift(typed: str) -> bool:
    """Whether Shift was let go one letter late: "PLea"."""
    return typed[:2].isalpha() and typed[:2].isupper() and typed[2:].islower()
