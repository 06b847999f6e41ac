"""The results of `evaluate`, as tables or as JSON."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from py_model.cli.terminal import table
from py_model.evaluation import Figure, typist, typos

LEGEND = "Shares are in per cent. ± and ranges are 95% confidence intervals."


class Result(NamedTuple):
    """One model's figures on one text."""

    model: str
    bytes: int
    test: str  # "typing" or "typos"
    text: str | None  # None for all the texts together
    words: int
    figures: dict[str, Figure]


Row = tuple[Result, list[str]]


def as_json(results: Sequence[Result]) -> str:
    rows = [
        {**result._asdict(), "figures": {k: v._asdict() for k, v in result.figures.items()}}
        for result in results
    ]
    return json.dumps(rows, indent=2)


def as_tables(results: Sequence[Result]) -> str:
    typing = [result for result in results if result.test == "typing"]
    repairs = [result for result in results if result.test == "typos"]
    tables = [
        _table(
            "Accuracy: the word is among the first suggestions",
            ["letters typed", *(f"top {k}" for k in typist.TOP)],
            [row for result in typing for row in _accuracy(result)],
        ),
        _table(
            "Keystrokes saved",
            ["words", "3 shown", "5 shown", "right capitals"],
            [(r, [f"{r.words:,}", *_shares(r, "saved3", "saved5", "case")]) for r in typing],
        ),
        _table(
            "Fit to the text",
            ["perplexity", "unknown words"],
            [(r, [_range(r, "perplexity", 1), *_shares(r, "unknown")]) for r in typing],
        ),
        _table(
            "Typos repaired",
            ["typos", *(f"top {k}" for k in typos.TOP)],
            [(r, [f"{r.words:,}", *_shares(r, *map(typist.top, typos.TOP))]) for r in repairs],
        ),
        _table(
            "Size, and time per call",
            ["MB", "median ms", "99th percentile ms"],
            [
                (r, [f"{r.bytes / 1e6:.2f}", _range(r, "p50_ms", 3), _range(r, "p99_ms", 2)])
                for r in results
            ],
        ),
    ]
    return "\n\n".join([*filter(None, tables), LEGEND])


def _table(title: str, columns: list[str], rows: list[Row]) -> str:
    if not rows:
        return ""
    body = [[r.model, r.text or f"overall {r.test}", *cells] for r, cells in rows]
    return f"{title}\n" + table([["model", "text", *columns], *body], "<<" + ">" * len(columns))


def _accuracy(result: Result) -> list[Row]:
    rows: list[Row] = []
    while typist.top(1, letters := len(rows)) in result.figures:
        measures = [typist.top(k, letters) for k in typist.TOP]
        rows.append((result, [str(letters), *_shares(result, *measures)]))
    return rows


def _shares(result: Result, *measures: str) -> list[str]:
    return [share(result.figures.get(measure)) for measure in measures]


def share(figure: Figure | None) -> str:
    """A percentage with its margin, such as "16.1 ±0.5"."""
    if figure is None:
        return "-"
    value, low, high = figure
    if low is None or high is None:
        return f"{value:.1f}"
    return f"{value:.1f} ±{max(value - low, high - value):.1f}"


def _range(result: Result, measure: str, decimals: int) -> str:
    if measure not in result.figures:
        return "-"
    value, *bounds = (f"{n:.{decimals}f}" for n in result.figures[measure] if n is not None)
    return f"{value} ({'-'.join(bounds)})" if bounds else value
