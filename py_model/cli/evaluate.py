"""Measure models on text that they were not built from.

  foreword evaluate held-out.txt
  foreword evaluate held-out/ -m old.msgpack -m new.msgpack --json
  foreword evaluate --typos misspellings.tsv

Each line is typed from its start, and a word is picked as soon as it is offered.
"""

import argparse
import os
import signal
import unicodedata
from collections.abc import Iterator
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from py_model import ForewordError, Predictor, UserWords
from py_model.build.read import find_sources
from py_model.cli import reading
from py_model.cli.arguments import add_predictor_options, load_predictor, whole_number
from py_model.cli.results import Result, as_json, as_tables
from py_model.cli.terminal import notice, progress
from py_model.evaluation import (
    Trial,
    Typo,
    offers_of,
    read_typos,
    repair_typos,
    score_lines,
    slips_in,
    type_lines,
)
from py_model.evaluation.offers import words_in
from py_model.models import model_file

BATCH = 10  # lines
WORTH_A_CORE = 5000  # characters
MOST_CORES = 8

_opened_in_worker: dict[str | None, Predictor] = {}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("texts", nargs="*", metavar="TEXT", help="a file, a folder, or - for standard input")
    add(
        "-m",
        "--model",
        action="append",
        metavar="FILE",
        help="repeat it to compare models (default: a shipped model)",
    )
    add(
        "--letters",
        type=whole_number(0, 20),
        default=3,
        metavar="N",
        help="give the accuracy after each of a word's first N letters too (default: 3)",
    )
    add(
        "--lines",
        type=whole_number(1, 10**9),
        metavar="N",
        help="type only N evenly spaced lines of each text (default: all)",
    )
    add("--learn", action="store_true", help="learn each line after typing it")
    add_predictor_options(parser)
    add(
        "--typos",
        action="append",
        type=Path,
        default=[],
        metavar="FILE",
        help="score the repair of rows of context, misspelling and word, with tabs between",
    )
    add("--slips", action="store_true", help="score the repair of slips made in TEXT's long words")
    add("--json", action="store_true", help="print JSON instead of tables")
    reading.add_arguments(parser)


def run(args: argparse.Namespace) -> None:
    if not args.texts and not args.typos:
        raise argparse.ArgumentError(None, "name a held-out TEXT, or a file of --typos")
    # They are all opened first, so that a bad one is found before the long work.
    predictors = {model: load_predictor(model, args) for model in args.model or [None]}
    texts = dict(_texts(args)) if args.texts else {}
    typos = {str(path): read_typos(path) for path in args.typos}
    if args.slips:
        typos |= {f"slips in {name}": list(slips_in(lines)) for name, lines in texts.items()}
    if args.texts and not texts:
        raise ForewordError(f"There are no words to type in {', '.join(args.texts)}.")
    if not texts and not any(typos.values()):
        raise ForewordError(f"There are no typos to repair in {', '.join(typos)}.")
    results = [
        result
        for model, predictor in predictors.items()
        for result in _results(model, predictor, texts, typos, args)
    ]
    print(as_json(results) if args.json else as_tables(results))


def _texts(args: argparse.Namespace) -> Iterator[tuple[str, list[str]]]:
    found = find_sources(args.texts, reading.read_options(args))
    for name, reason in found.skipped:
        notice(f"Skipped: {name} {reason}.")
    for source in found.sources:
        text = unicodedata.normalize("NFC", "".join(source.blocks()))
        lines = [line for line in text.split("\n") if line]
        if args.lines and args.lines < len(lines):
            lines = [lines[i * len(lines) // args.lines] for i in range(args.lines)]
        if any(next(words_in(line), None) for line in lines):
            yield source.name, lines
        else:
            notice(f"Skipped: {source.name} has no words.")


def _results(
    model: str | None,
    predictor: Predictor,
    texts: dict[str, list[str]],
    typos: dict[str, list[Typo]],
    args: argparse.Namespace,
) -> Iterator[Result]:
    path = Path(model) if model else model_file(predictor.language.code)
    label = model or path.name
    suggest = offers_of(predictor)
    repairs = {name: repair_typos(suggest, progress(name, rows)) for name, rows in typos.items()}
    typing = {}
    for name, lines in texts.items():
        typing[name] = _type_text(model, predictor, f"{label} on {name}", lines, args)
    for test, trials in (("typing", typing), ("typos", repairs)):
        rows: list[tuple[str | None, Trial]] = list(trials.items())
        if len(rows) > 1:
            rows.append((None, Trial.pooled(trials.values())))
        for text, trial in rows:
            yield Result(label, path.stat().st_size, test, text, trial.words, trial.figures())


def _type_text(
    model: str | None, predictor: Predictor, label: str, lines: list[str], args: argparse.Namespace
) -> Trial:
    """Type and score one text: on several cores, if it is long and its lines are independent."""
    predictor.words = UserWords(predictor.language.code)  # each text has its own writer
    batches = [lines[i : i + BATCH] for i in range(0, len(lines), BATCH)]
    cores = min(os.cpu_count() or 1, MOST_CORES, sum(map(len, lines)) // WORTH_A_CORE)
    if args.learn or predictor.neural or cores < 2:
        return Trial.pooled(_type(predictor, batch, args) for batch in progress(label, batches))
    # A fork could copy a lock that a reader's thread holds. Ctrl+C is left to this process.
    with get_context("spawn").Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        trials = pool.imap(partial(_type_in_worker, model, args), batches)
        return Trial.pooled(next(trials) for _ in progress(label, batches))


def _type(predictor: Predictor, lines: list[str], args: argparse.Namespace) -> Trial:
    learn = predictor.learn if args.learn else None
    typed = type_lines(offers_of(predictor), lines, letters=args.letters, learn=learn)
    return Trial.pooled([typed, score_lines(predictor, lines)])


def _type_in_worker(model: str | None, args: argparse.Namespace, lines: list[str]) -> Trial:
    if model not in _opened_in_worker:
        _opened_in_worker[model] = load_predictor(model, args)
    return _type(_opened_in_worker[model], lines, args)
