"""The likeliest slips behind a misspelling."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from py_model.typos.slips import END, START, Slip

DEAREST = 22.0  # nats: a pair further apart than this is no misspelling, but another word


class Example(NamedTuple):
    meant: str
    typed: str


class Place(NamedTuple):
    """How much has been read of each of two sequences."""

    first: int
    second: int


class Made(NamedTuple):
    """The letters of the word from `start` to `end` were written as `typed`."""

    start: int
    end: int
    typed: str


Index = dict[tuple[str, str], list[Slip]]  # by the first letters meant and typed
Moves = Callable[[Place], Iterable[tuple[Place, float]]]


def cheapest_path(goal: Place, moves: Moves, dearest: float) -> list[Place]:
    """The places on the way to `goal`, by Dijkstra's search. Empty if too dear."""
    queue, seen = [(0.0, [Place(0, 0)])], set()
    while queue:
        cost, path = heappop(queue)
        if path[-1] == goal:
            return path
        if path[-1] not in seen:
            seen.add(path[-1])
            for place, step in moves(path[-1]):
                if cost + step <= dearest and place not in seen:
                    heappush(queue, (cost + step, [*path, place]))
    return []


def indexed(slips: Iterable[Slip]) -> Index:
    index: Index = {}
    for slip in slips:
        index.setdefault((slip.meant[:1], slip.typed[:1]), []).append(slip)
    return index


def explain(example: Example, slips: Index) -> list[Made]:
    """The slips made, from left to right: in "fone", "ph" was written as "f"."""
    meant, typed = example
    framed = START + meant + END

    def moves(place: Place) -> Iterator[tuple[Place, float]]:
        i, j = place
        due, came = meant[i : i + 1], typed[j : j + 1]
        if due and due == came:
            yield Place(i + 1, j + 1), 0.0
        for firsts in dict.fromkeys([(due, came), (due, ""), ("", came)]):
            for slip in slips.get(firsts, ()):
                if meant.startswith(slip.meant, i) and typed.startswith(slip.typed, j):
                    end = i + len(slip.meant)
                    around = slip.before.get(framed[i], 0) + slip.after.get(framed[end + 1], 0)
                    yield Place(end, j + len(slip.typed)), max(slip.cost + around, 0.1)

    path = cheapest_path(Place(len(meant), len(typed)), moves, DEAREST)
    return [
        Made(i, end, typed[j:stop])
        for (i, j), (end, stop) in pairwise(path)
        if meant[i:end] != typed[j:stop]
    ]
