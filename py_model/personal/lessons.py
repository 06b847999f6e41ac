"""What a text teaches: its words in their contexts, their capitals, and its sentences.

Secrets, numbers and addresses are passed over as if they had never been typed. A chunk that holds
WITHHELD was not typed while learning was on. It is no word, and no context reaches across it.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import compress, pairwise, takewhile
from typing import NamedTuple

from py_model.ngrams.vocabulary import UNKNOWN_ID, Vocabulary
from py_model.personal.recent import shows_form
from py_model.personal.sentences import is_sentence
from py_model.personal.usage import LONGEST_CONTEXT, PRIVATE
from py_model.text import secrets
from py_model.text.tokenizer import LINE, STOP_SIGNS, WITHHELD, Tokenizer, is_word, starts_sentence

SECRET = "@"  # stands in for one, and is read as an address
COMMON = 1.5e-4  # a word this frequent is not taken for the password that a cue announces
IN_FULL = 12_000  # last tokens of a text; before them, a sequence must repeat to find room
ONCE_MORE = 300_000  # and for every so many tokens, it must occur once more
BATCH = 2_000_000  # tokens counted together, which bounds the memory
FEWEST_WORDS = 3  # in a sentence worth keeping

_BREAK = "<withheld>"
_WITHHELD_CHUNK = re.compile(rf"(?<!\S)[^\s{WITHHELD}]*+{WITHHELD}\S*+")
_AFTER_STOP = re.compile(rf"(?<=[{STOP_SIGNS}])\s+|(?<=[{STOP_SIGNS}][\"”’»)])\s+")


class Lesson(NamedTuple):
    """Counts to add to the user's. A negative one takes back what was learned."""

    sequences: Counter[tuple[str, str]]  # (context, word)
    forms: Counter[tuple[str, str]]  # (word, as it was written)
    sentences: Counter[str]


class Reader:
    """Draws lessons from text, with one model's idea of which words are known and common."""

    def __init__(self, tokenizer: Tokenizer, vocabulary: Vocabulary) -> None:
        self._tokenizer = tokenizer
        self._language = tokenizer.language
        self._vocabulary = vocabulary

    def conceal(self, text: str) -> str:
        """`text` with SECRET for each secret, and one WITHHELD for each chunk that holds any."""
        if WITHHELD in text:
            text = _WITHHELD_CHUNK.sub(WITHHELD, text)
        return secrets.conceal(text, self._language, self.is_common, SECRET)

    def is_common(self, key: str) -> bool:
        return self._vocabulary.frequency(key) >= COMMON

    def lessons(self, text: str, is_blocked: Callable[[str], bool]) -> Iterator[Lesson]:
        """All that finished `text` teaches, a part at a time."""
        tokens, sentences = self._read(self._lines(text + "\n"))
        tail = max(len(tokens) - IN_FULL, 0)
        for start, end in pairwise([*range(0, tail, BATCH), tail, len(tokens)]):
            lead = min(start, LONGEST_CONTEXT)
            rare = 1 + (end - start) // ONCE_MORE if start < tail else 0
            counts = self._count(tokens[start - lead : end], lead, is_blocked, rare)
            yield Lesson(*counts, Counter())
        yield Lesson(Counter(), Counter(), Counter(sentences))

    def difference(self, old: str, new: str, is_blocked: Callable[[str], bool]) -> Lesson:
        """What `new` teaches and `old` did not, less what only `old` did."""
        olds, news = self._lines(finished(old)), self._lines(finished(new))
        # No context leaves its line, so the finished lines that both begin with change nothing.
        same = sum(takewhile(bool, map(str.__eq__, olds[:-1], news[:-1])))
        gained, lost = (
            Lesson(*self._count(tokens, 0, is_blocked), Counter(sentences))
            for tokens, sentences in (self._read(news[same:]), self._read(olds[same:]))
        )
        gained.sequences.subtract(lost.sequences)
        gained.forms.subtract(lost.forms)
        gained.sentences.subtract(lost.sentences)
        return gained

    def _lines(self, text: str) -> list[str]:
        return self.conceal(text).split("\n")

    def _read(self, lines: list[str]) -> tuple[list[str], list[str]]:
        """The tokens that may be learned, and the finished sentences that hold no others."""
        tokens: list[str] = []
        sentences = []
        for number, line in enumerate(lines, 1):
            tokens.append(LINE)
            for written, own, ended in self._sentences(line):
                public = own if PRIVATE.isdisjoint(own) else [t for t in own if t not in PRIVATE]
                tokens += public
                whole = (ended or number < len(lines)) and public is own and _BREAK not in own
                if whole and sum(map(is_word, own)) >= FEWEST_WORDS and is_sentence(written):
                    sentences.append(written)
        return tokens, sentences

    def _sentences(self, line: str) -> Iterator[tuple[str, list[str], bool]]:
        """Each sentence of a line, its tokens, and whether a mark ends it."""
        chunks: list[str] = []
        tokens: list[str] = []
        for part in _AFTER_STOP.split(line):
            chunks += part.split()
            for number, typed in enumerate(part.split(WITHHELD)):
                tokens += [_BREAK] * bool(number) + self._tokenizer.tokens(typed)[1:]
            if starts_sentence(tokens, len(tokens)):  # and so the stop was not that of "Dr."
                yield " ".join(chunks), tokens, True
                chunks, tokens = [], []
        if tokens:
            yield " ".join(chunks), tokens, False

    def _count(
        self,
        tokens: list[str],
        start: int,
        is_blocked: Callable[[str], bool],
        rare: int = 0,
    ) -> tuple[Counter[tuple[str, str]], Counter[tuple[str, str]]]:
        """The sequences and the forms in `tokens` from place `start` on.

        A sequence is counted, and lengthened, only if it occurs more than `rare` times.
        """
        keys = self._language.fold_all(tokens)
        distinct = Counter(keys)
        breaks = {_BREAK, *filter(is_blocked, distinct)}
        words = {key for key, count in distinct.items() if count >= rare and is_word(key)} - breaks
        places = [i for i in range(start, len(keys)) if keys[i] in words]
        capitalised = [i for i in places if tokens[i] != keys[i]]
        known = {k: self._vocabulary.id(k) != UNKNOWN_ID for k in {keys[i] for i in capitalised}}
        forms = Counter(
            [(keys[i], tokens[i]) for i in capitalised if shows_form(tokens, i, known[keys[i]])]
        )
        sequences = Counter([("", keys[i]) for i in places])
        for length in range(1, LONGEST_CONTEXT + 1):
            # A context reaches back to the start of its line, or to a break.
            places = [
                i
                for i in places
                if i >= length and keys[i - length + 1] != LINE and keys[i - length] not in breaks
            ]
            found = [(" ".join(keys[i - length : i]), keys[i]) for i in places]
            if rare:
                common = {sequence for sequence, count in Counter(found).items() if count > rare}
                kept = list(map(common.__contains__, found))
                places, found = list(compress(places, kept)), list(compress(found, kept))
            sequences.update(found)
        return sequences, forms


def finished(text: str) -> str:
    """`text` without a last chunk that no white space has ended yet."""
    if not text or text[-1].isspace():
        return text
    return text.removesuffix(text.rsplit(maxsplit=1)[-1])
