"""The words and word sequences that the user has written, counted in a store of bounded size."""

from bisect import bisect_left, insort
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from py_model.ngrams.vocabulary import prefix_span

MAX_ENTRIES = 60_000
MAX_COUNT = 1_000_000_000
WORDS_SHARE = 1 / 3  # of the store, which single words may fill before any of them is evicted
EVICTED_SHARE = 1 / 200  # of the store, which goes at a time: too little to delay a key
PATIENCE = 3  # entries looked at for each one wanted, before commoner ones are evicted too

Counts = dict[str, dict[str, int]]
Changes = Mapping[tuple[str, str], int]


class Learned:
    """A `Usage`. In `counts`, a context is its folded tokens with spaces between.

    counts = {"": {"good": 3, "night": 3}, "good": {"night": 3}, "<line> good": {"night": 2}}
    """

    total: int
    _sorted: list[str]
    _entries: int

    def __init__(self, counts: Counts, forms: Counts) -> None:
        self.counts = counts  # within a context, the least recently written word first
        self.forms = forms  # for each word, how often it was written in each way with capitals
        self._index()

    def followers(self, context: Sequence[str]) -> Mapping[str, int]:
        return self.counts.get(" ".join(context), {})

    def starting(self, prefix: str) -> list[str]:
        span = prefix_span(self._sorted, prefix)
        return self._sorted[span.start : span.stop]

    def form(self, key: str, usual_share: float) -> str | None:
        """The word with capitals, if that is how the user mostly writes it."""
        if (forms := self.forms.get(key)) and self.capital_share(key, usual_share) > 0.5:
            return max(forms, key=forms.__getitem__)
        return None

    def capital_share(self, key: str, usual_share: float) -> float:
        """How often the word has capitals, with the usual share counted as one more occurrence."""
        with_capitals = sum(self.forms.get(key, {}).values())
        return min((with_capitals + usual_share) / (self.followers(()).get(key, 0) + 1), 1.0)

    def latest(self) -> Iterator[str]:
        """The words, from the one written last."""
        return reversed(self.counts.get("", {}))

    def change(self, sequences: Changes, forms: Changes) -> None:
        """Count words in contexts, and ways of writing them, so many times more or fewer."""
        words = self.followers(())
        touched = {key: words.get(key, 0) for context, key in sequences if not context}
        self._entries += _apply(self.counts, sequences)
        _apply(self.forms, forms)
        words = self.followers(())
        for key, before in touched.items():
            self.total += words.get(key, 0) - before
            if key in words and not before:
                insort(self._sorted, key)
            elif before and key not in words:
                self.forms.pop(key, None)
                del self._sorted[bisect_left(self._sorted, key)]
        self._trim()

    def holding(self, keys: set[str]) -> "Learned":
        """The words, and every sequence that holds one."""
        counts = {
            context: {key: words[key] for key in keys & words.keys()}
            if keys.isdisjoint(context.split())
            else words.copy()
            for context, words in self.counts.items()
        }
        return Learned(counts, {key: self.forms[key].copy() for key in keys & self.forms.keys()})

    def forget(self, keys: set[str]) -> None:
        """Remove the words, and every sequence that holds one."""
        for context, words in self.holding(keys).counts.items():
            for key in words:
                del self.counts[context][key]
        self._index()

    def merge(self, other: "Learned") -> None:
        """Take the larger of each count, so that merging the same words twice changes nothing."""
        for mine, theirs in (self.counts, other.counts), (self.forms, other.forms):
            for outer, counts in theirs.items():
                merged = mine.setdefault(outer, {})
                merged.update({key: max(n, merged.get(key, 0)) for key, n in counts.items()})
        self._index()
        self._trim()

    def _trim(self) -> None:
        """If the store is full, evict rare entries from the contexts, each in its turn.

        The work is in proportion to what must go, not to the size of the store.
        """
        if self._entries <= MAX_ENTRIES:
            return
        goal = MAX_ENTRIES - int(EVICTED_SHARE * MAX_ENTRIES)
        patience = PATIENCE * (self._entries - goal)
        looked_at = 0
        while self._entries > goal:
            for context in list(islice(self.counts, self._entries - goal)):
                looked_at += self._thin(context, 1 << looked_at // patience)
                if self._entries <= goal:
                    break

    def _thin(self, context: str, rare: int) -> int:
        """Evict the older half of a context's words, as far as they are `rare` or rarer, and send
        it to the back of the queue. Gives the number that stayed although they were looked at."""
        words = self.counts.pop(context)
        older = (len(words) + 1) // 2 if context or len(words) > WORDS_SHARE * MAX_ENTRIES else 0
        evicted = [key for key, count in islice(words.items(), older) if count <= rare]
        for key in evicted:
            count = words.pop(key)
            if not context:
                self.total -= count
                self.forms.pop(key, None)
        if evicted and not context:
            self._sorted = [key for key in self._sorted if key in words]
        if words:
            self.counts[context] = words
        self._entries -= len(evicted)
        return older - len(evicted)

    def _index(self) -> None:
        self.counts = {context: words for context, words in self.counts.items() if words}
        words = self.followers(())
        self.forms = {key: forms for key, forms in self.forms.items() if key in words}
        self.total = sum(words.values())
        self._sorted = sorted(words)
        self._entries = sum(map(len, self.counts.values()))


def _apply(table: Counts, changes: Changes) -> int:
    """Add to counts, moving each to the end of its own table. Gives the gain in entries."""
    gained = 0
    for (outer, inner), by in changes.items():
        counts = table.get(outer)
        if counts is None:
            if by > 0:
                table[outer] = {inner: by}
                gained += 1
        elif by:
            before = counts.pop(inner, 0)
            if (after := before + by) > 0:
                counts[inner] = after if after < MAX_COUNT else MAX_COUNT
            elif not counts:
                del table[outer]
            gained += (after > 0) - (before > 0)
    return gained
