"""Each shipped language on its text in dev/, beside the Spanish and Italian that Presage ships."""

import tempfile
from pathlib import Path

from benchmarks import corpus, markdown
from benchmarks.models import cells, megabytes
from benchmarks.peers import presage
from py_model import Predictor
from py_model.evaluation import Suggest, offers_of, type_lines
from py_model.models import model_file, shipped_languages

MEASURES = ("top1", "top3", "saved5")


def row(language: str, name: str, model: Path, suggest: Suggest, lines: list[str]) -> list[str]:
    figures = type_lines(suggest, lines).figures()
    times = cells(figures, "p50_ms", "p99_ms", decimals=2)
    return [language, name, megabytes(model.stat().st_size), *cells(figures, *MEASURES), *times]


def main() -> None:
    dev = corpus.parser(__doc__).parse_args().corpus / "dev"
    presage.install()
    rows = []
    for language in shipped_languages():
        if not (text := dev / f"{language}.txt").exists():
            continue
        lines = corpus.lines_in(text)
        ours = offers_of(Predictor.load(language=language))
        rows.append(row(language, "Foreword", model_file(language), ours, lines))
        if (database := presage.SHIPPED.with_name(f"database_{language}.db")).exists():
            with tempfile.TemporaryDirectory() as scratch:
                theirs = presage.Presage(database, Path(scratch), presage.encoding_of(database))
                rows.append(row(language, "Presage", database, theirs.suggest, lines))
    header = ["Language", "Predictor", "MB", *MEASURES, "Median ms", "p99 ms"]
    print(markdown.table([header, *rows], labels=2))


if __name__ == "__main__":
    main()
