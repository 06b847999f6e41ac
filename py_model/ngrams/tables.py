"""The backoff loop: the best continuations of a history, and the cost of any one of them.

Every smoothing method fills the same tables, so this is the only way that they are read:

    cost(word | context) = the stored cost, if there is one, and otherwise
                           backoff(context) + cost(word | context without its first word)
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, islice
from typing import Protocol

from py_model.ngrams.costs import NO_SCORE
from py_model.ngrams.modelfile import ROW, Contents, damaged, inflate
from py_model.ngrams.pages import ROOM, PagedTable

NO_LIMIT = 10_000
CACHED_CONTEXTS = 1024 * ROOM
SHORT_SPAN = 48  # up to here, sorting a span is quicker than remembering its row

Row = list[tuple[int, int]]  # (cost, word_id), best first


class Context:
    """The continuations of some previous words, in alphabetical order, with their costs."""

    __slots__ = ("backoff", "costs", "first_ngram", "length", "long_rows", "word_ids")

    def __init__(
        self, length: int, word_ids: Sequence[int], costs: bytes, backoff: int, first_ngram: int
    ) -> None:
        self.length = length
        self.word_ids = word_ids
        self.costs = costs
        self.backoff = backoff
        self.first_ngram = first_ngram
        self.long_rows: dict[tuple[int, int, int], Row] = {}

    def place(self, word_id: int) -> int | None:
        """Where a word stands among the continuations."""
        if not self.length:
            return word_id
        i = bisect_left(self.word_ids, word_id)
        return i if i < len(self.costs) and self.word_ids[i] == word_id else None

    def row(self, span: range, width: int) -> Row:
        """The `width` best continuations in `span`."""
        start, end = span.start, span.stop
        if self.length:
            start, end = bisect_left(self.word_ids, start), bisect_left(self.word_ids, end)
        if end - start <= SHORT_SPAN:
            return sorted(zip(self.costs[start:end], self.word_ids[start:end], strict=True))[:width]
        key = start, end, width
        if key not in self.long_rows:
            self.long_rows[key] = list(islice(self._by_cost(start, end), width))
        return self.long_rows[key]

    def _by_cost(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Costs are bytes, so searching for each in turn beats sorting thousands of them."""
        costs = self.costs[start:end]
        for cost in filter(costs.__contains__, range(NO_SCORE)):
            i = -1
            while (i := costs.find(cost, i + 1)) >= 0:
                yield cost, self.word_ids[start + i]


Match = tuple[float, int]  # a word's cost, and the length of the context that gave it


class Estimate(Protocol):
    """The cost of every word of the vocabulary, after one history. `Backoff` is the tables'."""

    def match(self, word_id: int) -> Match:
        """The cost of one word."""

    def best(self, span: range, k: int, worst: float = NO_LIMIT) -> dict[int, Match]:
        """At least the `k` best words in `span` (those that begin as typed) within cost `worst`."""


class Tables:
    """A model's n-gram tables. Words and marks go in and come out as their numbers."""

    def __init__(self, contents: Contents, tokens: int, name: str) -> None:
        costs = inflate(contents["costs"], tokens, name)
        if len(costs) != tokens:
            raise damaged(name)
        self.root = Context(0, range(tokens), costs, 0, 0)
        self.paged = [PagedTable(table, name) for table in contents["tables"]]
        self.continuations = contents["continuations"]
        self.order = len(self.paged) + 1
        self.context = lru_cache(maxsize=CACHED_CONTEXTS)(self._context)
        self._name = name

    def backoff(self, history: Sequence[int]) -> "Backoff":
        """The contexts that `history` ends with."""
        contexts = [self.root]
        for length in range(1, min(len(history), self.order - 1) + 1):
            context = self.context(tuple(history[-length:]))
            if context is None:
                break  # a longer context is stored only with its shorter ones
            contexts.append(context)
        return Backoff(contexts[::-1], self.continuations)

    def _context(self, history: tuple[int, ...]) -> Context | None:
        if not history:
            return self.root
        shorter = self.context(history[1:])
        earlier = shorter and self.context(history[:-1])
        if not shorter or not earlier or (place := earlier.place(history[-1])) is None:
            return None
        stored = self.paged[len(history) - 1].find(earlier.first_ngram + place)
        if not stored:
            return None
        places = accumulate(stored.gaps)
        try:
            word_ids = array(
                "I", [shorter.word_ids[i] for i in places] if shorter.length else [*places]
            )
        except (IndexError, OverflowError):
            raise damaged(self._name) from None
        if not word_ids or word_ids[-1] >= len(self.root.costs):
            raise damaged(self._name)
        return Context(len(history), word_ids, stored.costs, stored.backoff, stored.first_ngram)


class Backoff:
    """The contexts that match one history, longest first, down to single words."""

    def __init__(self, contexts: list[Context], continuations: int) -> None:
        self.contexts = contexts
        *self._longer, self.root = contexts
        self._continuations = continuations

    def match(self, word_id: int) -> Match:
        """The cost of a word, from the longest context that has it."""
        backoff = 0
        for context in self._longer:
            word_ids = context.word_ids
            i = bisect_left(word_ids, word_id)
            if i < len(word_ids) and word_ids[i] == word_id and context.costs[i] != NO_SCORE:
                return backoff + context.costs[i], context.length
            backoff += context.backoff
        return backoff + self.root.costs[word_id], 0

    def best(self, span: range, k: int, worst: float = NO_LIMIT) -> dict[int, Match]:
        """Each context proposes its row, widened if `k` is beyond ten. Single words fill up."""
        found: dict[int, Match] = {}
        backoff, full = 0, max(k, ROW)
        has_all = True  # so far, every word in `span` that a longer context rates is in `found`
        for context in self.contexts:
            width = full * self._continuations // ROW if context.length else full
            row, length = context.row(span, width), context.length
            for cost, word_id in row:
                if cost == NO_SCORE or backoff + cost > worst:
                    has_all = False
                    break
                if word_id not in found:
                    found[word_id] = (backoff + cost, length) if has_all else self.match(word_id)
                    if len(found) == k:
                        worst = min(worst, max(found.values())[0])
            if len(found) > k:
                worst = min(worst, sorted(found.values())[k - 1][0])
            has_all = has_all and len(row) < width
            backoff += context.backoff
        return {word_id: match for word_id, match in found.items() if match[0] <= worst}
