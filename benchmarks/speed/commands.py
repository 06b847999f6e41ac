"""The command line: each figure is a whole process."""

import subprocess
import sys
from collections.abc import Iterator
from statistics import median
from urllib.request import urlopen

from benchmarks.processes import run
from benchmarks.speed.results import Row, milliseconds
from benchmarks.speed.workload import MILLION, Workload

FOREWORD = [sys.executable, "-m", "py_model"]


def measure(workload: Workload) -> Iterator[Row]:
    def row(what: str, *args: object, runs: int = 5, limit: float | None = None) -> Row:
        seconds = median(run(*FOREWORD, *args).seconds for _ in range(runs))
        return Row(what, seconds, "s", limit)

    model = workload.scratch / "own.msgpack"
    small, large = workload.file(MILLION), workload.file(10 * MILLION)
    yield row("`--help`", "--help")
    for count in (5, 10_000):
        yield row(f"`predict`, {count:,} words", "predict", "--", workload.words(count), limit=0.3)
    yield row("`predict --score`, 20 words", "predict", "--score", "--", workload.words(20))
    yield row("`predict --language de`", "predict", "--language=de", "Vielen Dank für ", limit=0.3)
    yield row("`predict --neural`, 20 words", "predict", "--neural", "--", workload.words(20))
    yield row("`inspect`", "inspect")
    yield row("`evaluate`, 1 kB", "evaluate", workload.file(1000))
    yield row("`evaluate`, 100 kB", "evaluate", workload.file(100_000), runs=1, limit=8)
    yield row("`build`, 1 MB", "build", small, "-o", model, runs=3, limit=2)
    yield row("`build`, 10 MB", "build", large, "-o", model, runs=1)
    yield row("`build --base english`, 1 MB", "build", small, "--base=english", "-o", model, runs=1)
    yield row("`site`", "site", "-o", workload.scratch / "written")
    yield row("`site --neural`", "site", "--neural", "-o", workload.scratch / "written", runs=1)
    yield Row("`serve`, until it answers", milliseconds(serve_one_page) / 1000, "s")


def serve_one_page() -> None:
    command = [*FOREWORD, "serve", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        address = next(word for word in server.stdout.readline().split() if "://" in word)
        urlopen(address).close()
        server.terminate()
