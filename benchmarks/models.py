"""Building models as a user does, and scoring them."""

import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.processes import Cost, run
from py_model import Predictor
from py_model.evaluation import Figure, Trial, offers_of, score_lines, type_lines

Figures = dict[str, Figure]


def build(output: Path, *arguments: object) -> Cost:
    """`foreword build`, as a process of its own."""
    return run(sys.executable, "-m", "py_model", "build", *arguments, "-o", output)


def score(model: Path, lines: Sequence[str], *, tables_alone: bool = False) -> Figures:
    predictor = Predictor.load(model, repair=not tables_alone, recent=not tables_alone)
    typed = type_lines(offers_of(predictor), lines)
    return Trial.pooled([typed, score_lines(predictor, lines)]).figures()


def cells(figures: Figures, *measures: str, decimals: int = 1) -> list[str]:
    """The figures' values for a table, with a dash for any that does not apply."""
    return [f"{figures[m].value:.{decimals}f}" if m in figures else "–" for m in measures]


def megabytes(size: int) -> str:
    return f"{size / 1e6:.1f}"
