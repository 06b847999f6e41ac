"""The time to repair a misspelled word, beside SymSpell's, word by word in one run.

    python -m benchmarks.spelling.speed CORPUS

Both are timed once their indexes are built.
"""

from statistics import mean, median, quantiles
from time import perf_counter

from benchmarks.corpus import parser
from benchmarks.markdown import table
from benchmarks.peers.symspell import SymSpell
from py_model import Predictor
from py_model.bridge.spelling import prepare
from py_model.evaluation import offers_of, read_typos


def main() -> None:
    dev = parser(__doc__).parse_args().corpus / "dev"
    predictor = Predictor.load()
    prepare(predictor)
    spellers = {"Foreword": offers_of(predictor), "SymSpell": SymSpell().suggest}
    rows = [["Misspellings", "Speller", "Median ms", "Mean ms", "p99 ms"]]
    for file in "typos.tsv", "typos-in-context.tsv":
        times: dict[str, list[float]] = {name: [] for name in spellers}
        for before, typed, _ in read_typos(dev / file):
            for name, suggest in spellers.items():
                began = perf_counter()
                suggest(before + typed, 5)
                times[name].append(1000 * (perf_counter() - began))
        for name, ms in times.items():
            figures = median(ms), mean(ms), quantiles(ms, n=100)[-1]
            rows.append([f"`{file}`", name, *(f"{figure:.2f}" for figure in figures)])
    print(table(rows, labels=2))


if __name__ == "__main__":
    main()
