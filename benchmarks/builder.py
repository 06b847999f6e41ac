"""The builder's time and memory on english/: beside KenLM, on less text, and on ten times as much.

Every build is the whole `foreword build` command on plain text, with default options but for
`--memory` on the tenfold text. The temporary folder needs 30 times the size of the plain text.
"""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypeVar

from benchmarks import corpus, kenlm, markdown, tenfold
from benchmarks.models import build, cells, megabytes, score
from benchmarks.processes import Cost

Result = TypeVar("Result")

PARTS = ("growth", "kenlm", "tenfold")
SMALL = 1_000_000  # bytes
THINNINGS = (64, 16, 4)  # one line in so many
MEMORY = "4GB"
MEASURES = ("top1", "top3", "saved5")


def apart(work: Callable[..., Result], *arguments: object) -> Result:
    """Do `work` in another process. A child's peak memory starts from its parent's peak."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(work, *arguments).result()


def size_of(text: Path) -> int:
    return sum(file.stat().st_size for file in text.iterdir())


def thinned(text: Path, every: int, folder: Path) -> Path:
    folder.mkdir()
    for file in text.iterdir():
        corpus.write_lines(folder / file.name, corpus.lines_in(file)[::every])
    return folder


class Bench:
    """Rows of the table, with each time also given as a multiple of the whole text's."""

    def __init__(self, folder: Path, scratch: Path) -> None:
        self.scratch = scratch
        self.model = scratch / "model.msgpack"
        self.held_out = corpus.lines_in(folder / "dev" / "hc.txt")
        self.text = apart(corpus.decompressed, folder / "english", scratch / "english")
        self.cost = build(self.model, self.text)
        self.whole = self.scored("Foreword, all of english/", self.text, self.cost)

    def growth(self) -> Iterator[list[str]]:
        for every in [max(1, size_of(self.text) // SMALL), *THINNINGS]:
            text = apart(thinned, self.text, every, self.scratch / "thinned")
            yield self.scored(f"Foreword, one line in {every}", text, build(self.model, text))
            shutil.rmtree(text)

    def kenlm(self) -> list[str]:
        tokens = apart(kenlm.tokenised, self.text, self.scratch / "tokens.txt")
        cost = kenlm.build(tokens, self.scratch / "kenlm.binary")
        name = "KenLM, the same text already tokenised"
        return self.row(name, self.text, cost, self.scratch / "kenlm.binary", ["–"] * len(MEASURES))

    def tenfold(self) -> list[str]:
        text = apart(tenfold.write, self.text, self.scratch / "tenfold")
        cost = build(self.model, text, "--memory", MEMORY)
        name = f"Foreword, ten varied copies, `--memory {MEMORY}`"
        return self.row(name, text, cost, self.model, ["–"] * len(MEASURES))

    def scored(self, name: str, text: Path, cost: Cost) -> list[str]:
        accuracy = cells(apart(score, self.model, self.held_out), *MEASURES)
        return self.row(name, text, cost, self.model, accuracy)

    def row(self, name: str, text: Path, cost: Cost, model: Path, accuracy: list[str]) -> list[str]:
        times = [f"{cost.seconds:.1f}", f"{cost.seconds / self.cost.seconds:.2f}"]
        sizes = [f"{cost.peak_bytes / 1e9:.2f}", megabytes(model.stat().st_size)]
        return [name, megabytes(size_of(text)), *times, *sizes, *accuracy]


def main() -> None:
    parser = corpus.parser(__doc__)
    parser.add_argument("--only", nargs="*", choices=PARTS, default=PARTS, help="default: all")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.corpus, Path(scratch))
        rows = [*(bench.growth() if "growth" in args.only else []), bench.whole]
        if "kenlm" in args.only:
            rows.append(bench.kenlm())
        if "tenfold" in args.only:
            rows.append(bench.tenfold())
    header = ["Build", "Text MB", "Seconds", "Relative time", "Peak GB", "Model MB", *MEASURES]
    print(markdown.table([header, *rows]))


if __name__ == "__main__":
    main()
