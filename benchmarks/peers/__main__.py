"""Foreword, Presage, predictionary and SymSpell, by one scorer on the same text.

It installs the peers (Presage with apt-get), and caches their training and their answers. The
first run takes half an hour. Times are measured afresh in every run, on a sample of the lines.
"""

import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from benchmarks import corpus, markdown
from benchmarks.cache import digest
from benchmarks.models import Figures, build, cells, megabytes
from benchmarks.peers import predictionary, presage
from benchmarks.peers.answers import remembered
from benchmarks.peers.chart import Point, chart
from benchmarks.peers.speed import calls_for, timed
from benchmarks.peers.symspell import SymSpell
from py_model import SHIPPED_MODEL, Predictor
from py_model.evaluation import Suggest, offers_of, read_typos, repair_typos, type_lines

BUDGETS = ("0.5MB", "1MB", "2MB", "4MB", "8MB")
TIMED_EVERY = 25  # lines
TYPING = ("top1", "top3", "saved5")
TYPOS = ("typos.tsv", "typos-in-context.tsv")
CAPTION = (
    "Five suggestions, on held-out blogs, news and tweets. "
    "Foreword and retrained Presage learn from the same text."
)


class Entrant(NamedTuple):
    name: str
    text: str  # what it was trained on
    bytes: int
    suggest: Suggest
    recall: Suggest | None = None  # the same answers, from the cache
    predicts: bool = True


class Result(NamedTuple):
    entrant: Entrant
    typing: Figures
    typos: list[Figures]
    timing: Figures


def foreword(text: Path, scratch: Path) -> Iterator[Entrant]:
    def entrant(name: str, trained_on: str, model: Path) -> Entrant:
        return Entrant(name, trained_on, model.stat().st_size, offers_of(Predictor.load(model)))

    yield entrant("Foreword, as shipped", "english/", SHIPPED_MODEL)
    for budget in BUDGETS:
        build(scratch / "model.msgpack", text, "--public-text", "--size", budget)
        yield entrant(f"Foreword, `--size {budget}`", "hc/", scratch / "model.msgpack")


def peers(text: Path, scratch: Path) -> Iterator[Entrant]:
    presage.install()
    for name, trained_on, database in [
        ("Presage, as shipped", "its own text", presage.SHIPPED),
        ("Presage, retrained", "hc/", presage.retrained(text)),
    ]:
        suggest = presage.Presage(database, scratch).suggest
        recall = remembered(f"presage-{digest(database)}", suggest)
        yield Entrant(name, trained_on, database.stat().st_size, suggest, recall)

    # A tenth makes it about as large as Foreword. Given all, it takes over 100 ms a call.
    tenth = corpus.write_lines(scratch / "tenth.txt", corpus.lines_in(text)[::10])
    with closing(predictionary.Predictionary(tenth)) as node:
        recall = remembered(f"{predictionary.PACKAGE}-{digest(tenth)}", node.suggest)
        yield Entrant(
            "predictionary",
            "its word list, a tenth of hc/",
            node.bytes,
            node.suggest,
            lambda text, k: recall(predictionary.last_word(text), k),
        )

    speller = SymSpell()
    yield Entrant("SymSpell", "its word list", speller.bytes, speller.suggest, predicts=False)


def measure(entrant: Entrant, dev: Path) -> Result:
    answers = entrant.recall or entrant.suggest
    typos = [repair_typos(answers, read_typos(dev / name)).figures() for name in TYPOS]
    if not entrant.predicts:
        return Result(entrant, {}, typos, timing=typos[0])
    lines = corpus.lines_in(dev / "hc.txt")
    timing = timed(entrant.suggest, calls_for(lines[::TIMED_EVERY])).figures()
    return Result(entrant, type_lines(answers, lines).figures(), typos, timing)


def row(result: Result) -> list[str]:
    return [
        result.entrant.name,
        result.entrant.text,
        megabytes(result.entrant.bytes),
        *cells(result.typing, *TYPING),
        *(" / ".join(cells(figures, "top1", "top3")) for figures in result.typos),
        *cells(result.timing, "p50_ms", "p99_ms", decimals=2),
    ]


def point(result: Result, name: str) -> Point:
    return Point(name, result.entrant.bytes / 1e6, result.typing["saved5"].value)


def main() -> None:
    parser = corpus.parser(__doc__)
    parser.add_argument("--chart", type=Path, metavar="SVG", help="also draw the chart here")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch, dev = Path(folder), args.corpus / "dev"
        text = corpus.write_lines(scratch / "hc.txt", corpus.lines_in(args.corpus / "hc"))
        shipped, *ours = (measure(entrant, dev) for entrant in foreword(text, scratch))
        theirs = [measure(entrant, dev) for entrant in peers(text, scratch)]
    header = ["Predictor", "Trained on", "MB", *TYPING]
    header += ["Typos, top1 / top3", "Typos in context", "Median ms", "p99 ms"]
    print(markdown.table([header, *map(row, [shipped, *ours, *theirs])], labels=2))
    if args.chart:
        others = [point(result, result.entrant.name) for result in theirs if result.typing]
        drawing = chart([point(result, "Foreword") for result in ours], others, CAPTION)
        args.chart.write_text(drawing, encoding="utf-8")


if __name__ == "__main__":
    main()
