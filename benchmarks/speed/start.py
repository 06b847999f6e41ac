"""The first visit, and a warm start beside stock Pyodide's."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.speed.results import Row
from benchmarks.speed.visitor import Visitor, learn_all, serving, visiting
from benchmarks.speed.workload import MILLION, Workload

STOCK_PYODIDE = Path(__file__).parents[2] / "node_modules" / "pyodide"
WARM_UPS = 2
RUNS = 9
SETTLE_MS = 2000  # The browser stores compiled code in the background.


def measure(workload: Workload) -> Iterator[Row]:
    stock = shutil.copytree(STOCK_PYODIDE, workload.scratch / "stock")
    shutil.copy(Path(__file__).with_name("stock.html"), stock / "index.html")
    with visiting(workload.site) as visitor, serving(stock, []) as stock_url:
        yield Row("First visit, on localhost", foreword_start(visitor))
        yield Row(
            "First visit, bytes sent, with no zip compressed", sum(visitor.sent) / MILLION, "MB", 16
        )
        yield from compare(visitor, stock_url, "")

        with visitor.open() as page:
            learn_all(page, workload.words(MILLION))
        yield from compare(visitor, stock_url, ", a million words learned")


def compare(visitor: Visitor, stock_url: str, note: str) -> Iterator[Row]:
    """The two take turns, so that whatever else the machine is doing falls on both."""
    turns = [
        (foreword_start(visitor), stock_start(visitor, stock_url)) for _ in range(WARM_UPS + RUNS)
    ]
    ours, stock = map(median, zip(*turns[WARM_UPS:], strict=True))
    yield Row(f"Warm start to first suggestion{note}", ours)
    yield Row("Stock Pyodide to `1+1`, warm", stock)
    yield Row(f"Warm start beside stock{note}", ours / stock, "×", 0.33)


def foreword_start(visitor: Visitor) -> float:
    with visitor.open() as page:
        page.wait_for_timeout(SETTLE_MS)
        return float(page.evaluate("probes.firstSuggestion"))


def stock_start(visitor: Visitor, url: str) -> float:
    with visitor.context.new_page() as page:
        page.goto(url)
        time = float(page.evaluate("printed"))
        page.wait_for_timeout(SETTLE_MS)
        return time
