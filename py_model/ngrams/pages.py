"""One order's n-grams, in pages that are inflated only when they are first needed.

The n-grams form a trie, numbered in alphabetical order within each order. A context is named by
its number in the order below. A continuation is named by its place among the continuations of
the next shorter context, which is a far smaller number than its word's:

    "the"       continues with   best cat dog end
    "to the"    continues with        cat     end     stored as places 1 and 3

A page holds a run of contexts as five columns. Rising numbers are stored as gaps.

    contexts   per context         gap from the context before
    sizes      per context         how many continuations it has
    backoffs   per context         one byte
    places     per continuation    gap from the place before, or from 0
    costs      per continuation    one byte

A column of wide numbers is written as all its low bytes, then its middle bytes, then its high
bytes, because like bytes deflate well together.
"""

import sys
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from py_model.ngrams.costs import BACKOFF_ZERO
from py_model.ngrams.modelfile import Table, damaged, inflate

WIDTH = 3  # bytes in a wide number
MAX_PAGES = 100_000
MAX_PAGE_BYTES = 10_000_000
# A browser's tab is short of memory, and there most lists are made ahead of their keys.
ROOM = 1 if sys.platform == "emscripten" else 4
CACHED_PAGES = 150 * ROOM  # of each order: 7 MB in a tab, and elsewhere all of a shipped model


class Listing(NamedTuple):
    """One page in a table's directory, which is these five as little-endian 32-bit numbers."""

    first_context: int
    first_ngram: int
    contexts: int
    start: int
    end: int


class Page(NamedTuple):
    contexts: Sequence[int]
    sizes: Sequence[int]
    backoffs: bytes
    gaps: Sequence[int]
    costs: bytes


class Stored(NamedTuple):
    """One context's share of a page."""

    first_ngram: int
    backoff: int
    gaps: Sequence[int]
    costs: bytes


class PagedTable:
    """Finds a context's continuations in the n-grams of one order."""

    def __init__(self, table: Table, name: str) -> None:
        columns = len(Listing._fields)
        directory = inflate(table["directory"], MAX_PAGES * columns * 4, name)
        if len(directory) % (columns * 4):
            raise damaged(name)
        numbers = memoryview(directory).cast("I")
        self.directory = list(map(Listing, *(numbers[i::columns] for i in range(columns))))
        self.page = lru_cache(maxsize=CACHED_PAGES)(self._page)
        self._first_contexts = numbers[::columns].tolist()
        self._pages = table["pages"]
        self._name = name

    def find(self, context: int) -> Stored | None:
        """What is stored for n-gram number `context` of the order below, if it continues."""
        number = bisect_right(self._first_contexts, context) - 1
        if number < 0:
            return None
        page = self.page(number)
        i = bisect_left(page.contexts, context)
        if i == len(page.contexts) or page.contexts[i] != context:
            return None
        start = sum(page.sizes[:i])  # quicker than adding up a whole page, which is read but little
        end = start + page.sizes[i]
        return Stored(
            self.directory[number].first_ngram + start,
            page.backoffs[i] - BACKOFF_ZERO,
            page.gaps[start:end],
            page.costs[start:end],
        )

    def _page(self, number: int) -> Page:
        first_context, _, n, start, end = self.directory[number]
        data = inflate(self._pages[start:end], MAX_PAGE_BYTES, self._name)
        head, body = data[: (2 * WIDTH + 1) * n], data[(2 * WIDTH + 1) * n :]
        try:
            contexts = array("I", [*accumulate(_widen(head[: WIDTH * n]), initial=first_context)])
        except (OverflowError, ValueError):
            raise damaged(self._name) from None
        size, spare = divmod(len(body), WIDTH + 1)
        if not n or not size or spare or sum(sizes := _widen(head[WIDTH * n : -n])) != size:
            raise damaged(self._name)
        return Page(contexts[1:], sizes, head[-n:], _widen(body[:-size]), body[-size:])


def _widen(planes: bytes) -> Sequence[int]:
    """Wide numbers, from their low, middle and high bytes, in no more memory than they need."""
    n = len(planes) // WIDTH
    used = -(-len(planes.rstrip(b"\0")) // max(n, 1))  # most columns end in planes of zeros
    if used <= 1:
        return planes[:n]
    numbers = array("H" if used == 2 else "I")
    interleaved = bytearray(numbers.itemsize * n)
    for i in range(used):
        interleaved[i :: numbers.itemsize] = planes[i * n : (i + 1) * n]
    numbers.frombytes(interleaved)
    return numbers
