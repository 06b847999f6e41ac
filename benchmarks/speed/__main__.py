"""Time each feature through the page, the Python API and the command line.

TEXT is English that the shipped model was neither built from nor tuned on, a million words or
more. Close other programs first.
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks import markdown
from benchmarks.speed import api, commands, extension, features, keys, neural, start, views
from benchmarks.speed.workload import Workload

PARTS = {
    "start": start.measure,
    "keys": keys.measure,
    "extension": extension.measure,
    "memory": keys.measure_memory,
    "tokens": neural.measure_tokens,
    "neural": neural.measure_typing,
    "conversation": neural.measure_conversation,
    "features": features.measure,
    "views": views.measure,
    "api": api.measure,
    "commands": commands.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run benchmark --", description=__doc__)
    parser.add_argument("text", type=Path, metavar="TEXT", help="a file or a folder")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="default: all")
    parser.add_argument("--seed", type=int, default=0, help="chooses the lines (default: 0)")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        workload = Workload.read(args.text, args.seed, Path(scratch))
        for part in args.only:
            print(markdown.table([[part.capitalize(), "Measured", "Target", ""]]), end="")
            for row in PARTS[part](workload):
                print("|", " | ".join(row.cells()), "|", flush=True)
            print()


if __name__ == "__main__":
    main()
