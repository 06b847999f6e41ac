"""50,000 words of one's own on top of the shipped model, beside either part alone.

The own text must be new to the shipped model, so by default it is each file of hc/ and the
opening of dev/author.txt. What follows the part that is built from is held out.
"""

import tempfile
from bisect import bisect
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate
from pathlib import Path

from benchmarks import corpus, markdown
from benchmarks.models import build, cells, score
from py_model import SHIPPED_MODEL

OWN_WORDS = 50_000
HELD_OUT_WORDS = 10_000
MEASURES = ("top1", "top3", "saved5", "unknown")


def split(lines: list[str]) -> tuple[list[str], list[str]]:
    """The first lines to build from, and the next to type. A short text keeps a quarter back."""
    words = list(accumulate(len(line.split()) for line in lines))
    own_words = min(OWN_WORDS, words[-1] * 3 // 4)
    end, last = bisect(words, own_words), bisect(words, own_words + HELD_OUT_WORDS)
    return lines[:end], corpus.without(lines[:end], lines[end:last])


def rows(file: Path) -> list[list[str]]:
    own, held_out = split(corpus.lines_in(file))
    with tempfile.TemporaryDirectory() as scratch:
        text = corpus.write_lines(Path(scratch, "own.txt"), own)
        alone, both = Path(scratch, "alone.msgpack"), Path(scratch, "both.msgpack")
        build(alone, text)
        build(both, text, "--base", "english")
        models = {"own text alone": alone, "shipped alone": SHIPPED_MODEL, "`--base english`": both}
        label = f"{file.name.partition('.txt')[0]}, {corpus.count_words(own):,} words"
        return [
            [label, name, *cells(score(model, held_out), *MEASURES)]
            for name, model in models.items()
        ]


def main() -> None:
    parser = corpus.parser(__doc__)
    parser.add_argument("--own", type=Path, nargs="+", metavar="FILE", help="other texts to try")
    args = parser.parse_args()
    files = args.own or [args.corpus / "dev" / "author.txt", *sorted(args.corpus.glob("hc/*"))]
    with ProcessPoolExecutor() as pool:
        body = [row for each in pool.map(rows, files) for row in each]
    print(markdown.table([["Own text", "Model", *MEASURES], *body], labels=2))


if __name__ == "__main__":
    main()
