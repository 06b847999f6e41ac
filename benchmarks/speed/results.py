"""A measurement beside its target, and the statistics that make one."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    value: float
    unit: str = "ms"
    limit: float | None = None

    def cells(self) -> list[str]:
        measured = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        if self.limit is None:
            return [self.what, f"{measured} {self.unit}", "", ""]
        verdict = "met" if self.value <= self.limit else "missed"
        return [self.what, f"{measured} {self.unit}", f"{self.limit:g} {self.unit}", verdict]


def p99(times: Sequence[float]) -> float:
    return sorted(times)[math.ceil(len(times) * 0.99) - 1]


def spread(
    what: str, times: Sequence[float], limits: tuple[float | None, float | None] = (None, None)
) -> Iterator[Row]:
    yield Row(f"{what}, median", median(times), limit=limits[0])
    yield Row(f"{what}, p99", p99(times), limit=limits[1])


def milliseconds(function: Callable[..., object], *args: object) -> float:
    began = time.perf_counter()
    function(*args)
    return (time.perf_counter() - began) * 1000


def worst_calls(
    time_call: Callable[[str], float], ordinary: Sequence[str], awkward: dict[str, list[str]]
) -> Iterator[Row]:
    """The ordinary call, and the slowest of each awkward kind beside it."""
    times = [time_call(text) for text in ordinary]
    yield from spread("`suggest`", times)
    for kind, texts in awkward.items():
        worst = max(map(time_call, texts))
        yield Row(f"`suggest`, worst call on {kind}", worst / p99(times), "× p99", 10)
