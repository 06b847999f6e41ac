"""The sentences that the user has written, so that one can be completed when it is begun again."""

import re
from collections.abc import Iterator, Mapping, Set

from py_model.ngrams.vocabulary import prefix_span
from py_model.personal.learned import MAX_COUNT
from py_model.text.tokenizer import Tokenizer

MAX_SENTENCES = 2000
AFTER_EVICTION = 1800
LONGEST_SENTENCE = 200  # characters

CONTROL = re.compile("[\0-\b\v-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff]")


class Sentences:
    """`counts` has each sentence as it was written, the least recently written first."""

    def __init__(self, counts: dict[str, int], tokenizer: Tokenizer, blocked: Set[str]) -> None:
        self.counts = counts
        self._tokenizer = tokenizer
        self._blocked = blocked
        self._index: tuple[list[str], list[str]] | None = None  # sorted: folded, and as written

    def starting(self, prefix: str) -> Iterator[tuple[str, int]]:
        """The sentences that begin with the folded `prefix`, with their counts."""
        if self._index is None:
            keys = self._tokenizer.language.fold_all(list(self.counts))
            pairs = sorted(zip(keys, self.counts, strict=True))
            self._index = [key for key, _ in pairs], [sentence for _, sentence in pairs]
        keys, written = self._index
        for place in prefix_span(keys, prefix):
            if not self._holds(written[place], self._blocked):
                yield written[place], self.counts[written[place]]

    def words_of(self, sentence: str) -> list[str]:
        """Its tokens, folded."""
        return self._tokenizer.language.fold_all(self._tokenizer.tokens(sentence))

    def change(self, changes: Mapping[str, int]) -> None:
        """Count sentences so many times more or fewer. One with a blocked word is passed over."""
        for sentence, by in changes.items():
            if by and not self._holds(sentence, self._blocked):
                self._index = None
                if (count := self.counts.pop(sentence, 0) + by) > 0:
                    self.counts[sentence] = min(count, MAX_COUNT)
        self._trim()

    def holding(self, key: str) -> dict[str, int]:
        """The sentences with a word in them."""
        return {each: count for each, count in self.counts.items() if self._holds(each, {key})}

    def forget(self, key: str) -> None:
        for sentence in self.holding(key):
            del self.counts[sentence]
        self._index = None

    def merge(self, other: Mapping[str, int]) -> None:
        """Take the larger of each count."""
        self.counts.update({each: max(n, self.counts.get(each, 0)) for each, n in other.items()})
        self._index = None
        self._trim()

    def _holds(self, sentence: str, keys: Set[str]) -> bool:
        possessive = self._tokenizer.language.rules.possessive
        return bool(keys) and any(
            key in keys or key.removesuffix(possessive) in keys for key in self.words_of(sentence)
        )

    def _trim(self) -> None:
        """If the store is full, evict the rarest sentences, the oldest first."""
        if len(self.counts) > MAX_SENTENCES:
            for sentence in sorted(self.counts, key=self.counts.__getitem__)[:-AFTER_EVICTION]:
                del self.counts[sentence]


def is_sentence(text: str) -> bool:
    """Whether `text` can be kept as one: a short line with nothing that a terminal might obey."""
    return 0 < len(text) <= LONGEST_SENTENCE and "\n" not in text and not CONTROL.search(text)
