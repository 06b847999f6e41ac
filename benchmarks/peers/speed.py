"""The time of `suggest` beside Presage as shipped, on the same calls in one run.

The calls are those of the simulated typist on dev/hc.txt. Both start cold, and they take turns at
a thousand calls each, so that whatever else the machine is doing falls on both.
"""

import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks import corpus, markdown
from benchmarks.models import cells
from benchmarks.peers import presage
from py_model import Predictor
from py_model.evaluation import Suggest, Trial, offers_of, type_lines
from py_model.evaluation.offers import Offer

TURN = 1000  # calls

Call = tuple[str, int]  # the text, and how many suggestions are wanted


def calls_for(lines: Iterable[str]) -> list[Call]:
    """What the typist asks of the shipped model."""
    calls: list[Call] = []
    suggest = offers_of(Predictor.load())

    def recorded(text: str, k: int) -> Sequence[Offer]:
        calls.append((text, k))
        return suggest(text, k)

    type_lines(recorded, lines)
    return calls


def timed(suggest: Suggest, calls: Iterable[Call]) -> Trial:
    trial = Trial()
    for call in calls:
        trial.timed(suggest, *call)
    return trial


def main() -> None:
    calls = calls_for(corpus.lines_in(corpus.parser(__doc__).parse_args().corpus / "dev/hc.txt"))
    presage.install()
    with tempfile.TemporaryDirectory() as scratch:
        entrants: dict[str, Suggest] = {
            "Foreword": offers_of(Predictor.load()),
            "Presage, as shipped": presage.Presage(presage.SHIPPED, Path(scratch)).suggest,
        }
        trials: dict[str, list[Trial]] = {name: [] for name in entrants}
        for start in range(0, len(calls), TURN):
            for name, suggest in entrants.items():
                trials[name].append(timed(suggest, calls[start : start + TURN]))
    rows = [
        [name, *cells(Trial.pooled(turns).figures(), "p50_ms", "p99_ms", decimals=3)]
        for name, turns in trials.items()
    ]
    print(markdown.table([[f"{len(calls):,} calls", "Median ms", "p99 ms"], *rows]))


if __name__ == "__main__":
    main()
