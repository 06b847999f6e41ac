"""Every method, with and without stop words, with 1, 5 and 10 continuations and next words only.

Each model is built from hc/ and scored on dev/hc.txt, on its tables alone.
"""

import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks import corpus, markdown
from benchmarks.models import build, cells, megabytes, score
from py_model.build.options import METHODS

STOP_WORDS = {"kept": [], "removed": ["--remove-stop-words"]}
CONTINUATIONS = {
    "10": ["--continuations", "10"],
    "5": ["--continuations", "5"],
    "1": ["--continuations", "1"],
    "10, next word only": ["--next-word-only"],
}
MEASURES = ("top1", "top3", "top5", "top10", "saved5", "perplexity")


def row(text: Path, held_out: list[str], variant: tuple[str, ...]) -> list[str]:
    method, stop_words, continuations = variant
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(scratch, "model.msgpack")
        flags = [*STOP_WORDS[stop_words], *CONTINUATIONS[continuations]]
        build(model, text, "--public-text", "--method", method, *flags)
        figures = score(model, held_out, tables_alone=True)
        return [*variant, *cells(figures, *MEASURES), megabytes(model.stat().st_size)]


def main() -> None:
    parser = corpus.parser(__doc__)
    parser.add_argument(
        "--all",
        action="store_true",
        help="without stop words, try every number of continuations too, not only 10",
    )
    args = parser.parse_args()
    folder = args.corpus
    variants = [
        (method, stop_words, continuations)
        for method, stop_words, continuations in product(METHODS, STOP_WORDS, CONTINUATIONS)
        if args.all or stop_words == "kept" or continuations == "10"
    ]
    held_out = corpus.lines_in(folder / "dev" / "hc.txt")
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor() as pool:
        text = corpus.decompressed(folder / "hc", Path(scratch, "hc"))
        rows = list(pool.map(partial(row, text, held_out), variants))
    header = ["Method", "Stop words", "Continuations", *MEASURES, "MB"]
    print(markdown.table([header, *rows], labels=3))


if __name__ == "__main__":
    main()
