"""The cost of each slip, from how often it was made and how often it could have been.

The counts are taken to be Poisson, with a rate that is a product of factors: one for the kind of
slip, one for the slip, one for each neighbour. Each factor in turn is set to

    (times made + doubt) / (times expected without this factor + doubt)

so that with little evidence it stays near one, and the cost near what it was before.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from math import log
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from py_model.typos.slips import END, FIRST_LETTER, LONGEST, START, VOWELS, Slip, Slips
from scripts.slips.explain import Example, Made, explain, indexed

LETTERS = ascii_lowercase + "'"
NEIGHBOURS = LETTERS + START + END
SEVERAL_WORDS = 8  # in which slips must come together, to count as one
ROUNDS = 3
SLIGHT = 0.4  # nats: a neighbour that changes a cost by less is not worth listing

Floats = NDArray[np.float64]
Groups = NDArray[np.intp]


class Explained(NamedTuple):
    meant: str
    made: list[Made]


def explained(examples: Iterable[Example], slips: list[Slip]) -> list[Explained]:
    index = indexed(slips)
    found = (Explained(example.meant, explain(example, index)) for example in examples)
    return [each for each in found if each.made]


def plain_slips(slips: Slips) -> list[Slip]:
    """Those of letters without accents."""
    pairs = map("".join, product(LETTERS, repeat=2))
    written = sorted({"", *LETTERS, *pairs, *slips.listed})
    found = (slip for typed in written for slip in slips.written_as(typed, LETTERS))
    return [slip for slip in found if set(slip.meant + slip.typed) <= set(LETTERS)]


def compounds(examples: list[Explained], known: list[Slip]) -> list[Slip]:
    """New slips, for those that often come together: "ssure" as "sher"."""
    words: dict[tuple[str, str], list[str]] = defaultdict(list)
    for meant, made in examples:
        for start, end, typed in _runs(meant, made):
            words[meant[start:end], typed].append(meant)
    chances = Counter(meant[i:end] for meant, _ in examples for i, end in _stretches(meant))
    old = {(slip.meant, slip.typed) for slip in known}
    return [
        Slip(meant, typed, log(chances[meant] / len(seen)), {START: FIRST_LETTER}, {})
        for (meant, typed), seen in sorted(words.items())
        if len(set(seen)) >= SEVERAL_WORDS and (meant, typed) not in old
    ]


def fit(examples: list[Explained], slips: list[Slip], doubt: float) -> list[Slip]:
    """`slips` with their costs moved towards what `examples` show."""
    # One element of each array is for a slip, a letter before it and a letter after it.
    made, chances = _count(examples, slips)
    own = np.array([slip.cost for slip in slips])[:, None, None]
    before = np.array([[slip.before.get(n, 0.0) for n in NEIGHBOURS] for slip in slips])[..., None]
    after = np.array([[slip.after.get(n, 0.0) for n in NEIGHBOURS] for slip in slips])[:, None]
    expected = chances * np.exp(-own - before - after)

    kinds = np.unique([_kind(slip) for slip in slips], return_inverse=True)[1][:, None, None]
    numbers = np.arange(len(slips))[:, None, None]
    letters = np.arange(len(NEIGHBOURS))
    # Whether a neighbour is the word's edge, the slip's own letter, or another.
    roles = np.array([[_role(slip, n) for n in NEIGHBOURS] for slip in slips])
    factors = [
        _Factor(own, np.zeros_like(kinds)),
        _Factor(own, kinds),
        _Factor(before, kinds * 3 + roles[..., None]),
        _Factor(after, kinds * 3 + roles[:, None]),
        _Factor(own, numbers),
        _Factor(before, numbers * len(letters) + letters[:, None]),
        _Factor(after, numbers * len(letters) + letters),
    ]
    for factor in factors * ROUNDS:
        expected *= factor.refit(made, expected, doubt)
    return [
        _with_costs(slip, own[i, 0, 0], before[i, :, 0], after[i, 0])
        for i, slip in enumerate(slips)
    ]


class _Factor:
    """One factor for each of `groups`, which is kept within the array `costs`."""

    def __init__(self, costs: Floats, groups: Groups) -> None:
        self._costs, self._groups = costs, groups
        self._values = np.ones(groups.max() + 1)

    def refit(self, made: Floats, expected: Floats, doubt: float) -> Floats:
        """Set the factors. Returns the change that this makes to each expected count."""
        values = (self._sum(made) + doubt) / (self._sum(expected) / self._values + doubt)
        change: Floats = (values / self._values)[self._groups]
        self._values = values
        self._costs -= np.log(change)
        return change

    def _sum(self, counts: Floats) -> Floats:
        axes = tuple(axis for axis in (1, 2) if self._groups.shape[axis] == 1)
        return np.bincount(self._groups.ravel(), counts.sum(axes).ravel()).astype(np.float64)


def _count(examples: list[Explained], slips: list[Slip]) -> tuple[Floats, Floats]:
    """How often each slip was made between each two letters, and how often it could have been."""
    numbers = {(slip.meant, slip.typed): i for i, slip in enumerate(slips)}
    shape = len(NEIGHBOURS), len(NEIGHBOURS)
    made = np.zeros((len(slips), *shape))
    for meant, slipped in examples:
        for start, end, typed in slipped:
            if (number := numbers.get((meant[start:end], typed))) is not None:
                made[number][_around(meant, start, end)] += 1
    chances = {slip.meant: np.zeros(shape) for slip in slips}
    for meant, times in Counter(example.meant for example in examples).items():
        for start, end in _stretches(meant):
            if meant[start:end] in chances:
                chances[meant[start:end]][_around(meant, start, end)] += times
    return made, np.array([chances[slip.meant] for slip in slips])


def _with_costs(slip: Slip, own: float, before: Floats, after: Floats) -> Slip:
    """The usual change of each side goes into the slip's own cost, so that few need listing."""
    sides = []
    for changes, impossible in (before, END), (after, START):
        usual = float(np.median(changes))
        own += usual
        named = zip(NEIGHBOURS, (changes - usual).round(1).tolist(), strict=True)
        sides.append({n: by for n, by in named if abs(by) >= SLIGHT and n != impossible})
    return Slip(slip.meant, slip.typed, round(float(own), 1), *sides)


def _runs(meant: str, made: list[Made]) -> Iterator[Made]:
    """Each two slips as one, if at most a letter parts them and both ends differ from the word."""
    for first, second in pairwise(made):
        typed = first.typed + meant[first.end : second.start] + second.typed
        due = meant[first.start : second.end]
        differs = due[:1] != typed[:1] and due[-1:] != typed[-1:]
        if second.start - first.end <= 1 and differs and max(len(due), len(typed)) <= LONGEST:
            yield Made(first.start, second.end, typed)


def _stretches(word: str) -> Iterator[tuple[int, int]]:
    for start in range(len(word) + 1):
        for end in range(start, min(start + LONGEST, len(word)) + 1):
            yield start, end


def _around(word: str, start: int, end: int) -> tuple[int, int]:
    framed = START + word + END
    return NEIGHBOURS.index(framed[start]), NEIGHBOURS.index(framed[end + 1])


def _kind(slip: Slip) -> str:
    """Slips of one kind have the same vowels and consonants, as "ie" for "ei" and "ua" for "au"."""
    meant, typed = slip.meant, slip.typed
    if len(meant) == 2 and meant == typed[::-1]:
        return "swap"
    if max(len(meant), len(typed)) > 1:
        return "several"
    return ">".join("".join("V" if c in VOWELS else "C" for c in side) for side in (meant, typed))


def _role(slip: Slip, neighbour: str) -> int:
    return 0 if neighbour in (START, END) else 1 if neighbour == slip.meant + slip.typed else 2
