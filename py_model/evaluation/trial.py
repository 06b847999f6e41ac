"""What a test observed, and the figures and confidence intervals that follow from it."""

import math
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from py_model.evaluation.offers import Offer, Suggest

Z_95 = 1.96


class Figure(NamedTuple):
    """A value with its 95% confidence interval, which one line alone cannot give."""

    value: float
    low: float | None = None
    high: float | None = None


@dataclass
class Trial:
    """Each measure is a ratio, such as hits to words, kept as a (part, whole) for each line."""

    words: int = 0
    ratios: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    seconds: list[float] = field(default_factory=list)  # one for each call

    @classmethod
    def pooled(cls, trials: Iterable["Trial"]) -> "Trial":
        pool = cls()
        for trial in trials:
            pool.words += trial.words
            pool.seconds += trial.seconds
            for measure, lines in trial.ratios.items():
                pool.ratios.setdefault(measure, []).extend(lines)
        return pool

    def record(self, measure: str, part: float, whole: float) -> None:
        if whole:
            self.ratios.setdefault(measure, []).append((part, whole))

    def timed(self, suggest: Suggest, text: str, k: int) -> Sequence[Offer]:
        began = time.perf_counter()
        offers = suggest(text, k)
        self.seconds.append(time.perf_counter() - began)
        return offers[:k]

    def figures(self) -> dict[str, Figure]:
        """Shares in per cent, perplexity, and milliseconds per call."""
        figures = {}
        for measure, lines in self.ratios.items():
            scale = math.exp if measure == "perplexity" else _percent
            figures[measure] = Figure(*map(scale, _ratio(lines)))
        if self.seconds:
            times = sorted(1000 * each for each in self.seconds)
            figures["p50_ms"] = Figure(*_quantile(times, 0.5))
            figures["p99_ms"] = Figure(*_quantile(times, 0.99))
        return figures


def _percent(share: float) -> float:
    return 100 * min(max(share, 0), 1)


def _ratio(lines: Sequence[tuple[float, float]]) -> list[float]:
    """The overall ratio, then its bounds.

    The words of one line are not independent, so the lines are the sample (the delta method).
    """
    total = sum(whole for _, whole in lines)
    ratio = sum(part for part, _ in lines) / total
    if len(lines) < 2:
        return [ratio]
    squares = sum((part - ratio * whole) ** 2 for part, whole in lines)
    margin = Z_95 * math.sqrt(squares * len(lines) / (len(lines) - 1)) / total
    return [ratio, ratio - margin, ratio + margin]


def _quantile(ordered: Sequence[float], share: float) -> list[float]:
    """The quantile, then its bounds: the number of values below it is binomial."""
    middle = len(ordered) * share
    margin = Z_95 * math.sqrt(middle * (1 - share))
    places = (middle, middle - margin, middle + margin)
    return [ordered[min(max(int(place), 0), len(ordered) - 1)] for place in places]
