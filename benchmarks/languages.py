"""A model of each language in languages/, scored on evenly spaced lines that it was not given."""

import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks import corpus, markdown
from benchmarks.models import build, cells, megabytes, score
from py_model.cli.results import share

HELD_OUT = 1000  # lines, or a tenth of a short text
MEASURES = ("top1", "top3", "saved5")


def row(file: Path) -> list[str]:
    language = file.name.partition(".")[0]
    lines = corpus.lines_in(file)
    held_out = lines[:: max(10, len(lines) // HELD_OUT)]
    training = corpus.without(held_out, lines)
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(scratch, "model.msgpack")
        text = corpus.write_lines(Path(scratch, "text.txt"), training)
        build(model, text, "--public-text", "--language", language)
        figures = score(model, held_out)
        return [
            language,
            f"{corpus.count_words(training):,}",
            megabytes(model.stat().st_size),
            *(share(figures[measure]) for measure in MEASURES),
            *cells(figures, "unknown"),
        ]


def main() -> None:
    folder = corpus.parser(__doc__).parse_args().corpus
    with ProcessPoolExecutor() as pool:
        rows = list(pool.map(row, sorted((folder / "languages").iterdir())))
    print(markdown.table([["Language", "Words", "MB", *MEASURES, "unknown"], *rows]))


if __name__ == "__main__":
    main()
