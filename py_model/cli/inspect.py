"""Show what a model holds: its sources, options, tables and commonest n-grams."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from py_model.cli.arguments import whole_number
from py_model.cli.terminal import table
from py_model.models import DEFAULT_LANGUAGE, model_file
from py_model.ngrams.about import COMMONEST, NAMED_SHARES, About
from py_model.ngrams.modelfile import read_file
from py_model.ngrams.variants import open_tables
from py_model.ngrams.vocabulary import FIRST_WORD


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "model",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="default: the shipped English model",
    )
    parser.add_argument("--language", metavar="TAG", help="a shipped language, such as es")
    parser.add_argument(
        "--top",
        type=whole_number(0, COMMONEST),
        default=10,
        metavar="N",
        help="how many of each order's commonest n-grams to list (default: 10)",
    )
    parser.add_argument("--json", action="store_true", help="print all of it as JSON")
    parser.add_argument("--words", action="store_true", help="print only its words, one a line")


def run(args: argparse.Namespace) -> None:
    path = args.model or model_file(args.language or DEFAULT_LANGUAGE)
    about, vocabulary, _ = open_tables(read_file(path), str(path), args.language)
    size = path.stat().st_size
    if args.words:
        print(*vocabulary.forms()[FIRST_WORD:], sep="\n")
    elif args.json:
        print(json.dumps({**about, "bytes": size}, indent=2))
    else:
        sections = [_summary(about, size), _sources(about), _orders(about)]
        print(*sections, *_commonest(about, args.top), sep="\n\n")


def _summary(about: About, size: int) -> str:
    gives = "probabilities" if about["probabilities"] else "scores"
    rows = [
        ["name", about["name"]],
        ["language", about["language"]],
        ["size", f"{size:,} bytes"],
        ["vocabulary", f"{about['vocabulary']:,} words"],
        *(
            ["coverage", f"{point['words']:,} words make up {point['share']:.0%} of the text"]
            for share in NAMED_SHARES
            for point in [each for each in about["coverage"] if each["share"] >= share][:1]
        ),
        ["method", f"{about['method']}, which gives {gives}"],
        *(["option", f"{name}: {value}"] for name, value in about["options"].items()),
        ["licence", about["licence"] or "none stated"],
        *(["credit", credit] for credit in about["credits"]),
    ]
    return table(rows, "<<")


def _sources(about: About) -> str:
    sources = about["sources"]
    rows = [
        [each["name"], f"{each['lines']:,}", f"{each['words']:,}", f"{each['weight']:.3g}"]
        for each in sources
    ]
    lines, words = sum(each["lines"] for each in sources), sum(each["words"] for each in sources)
    total = ["total", f"{lines:,}", f"{words:,}", ""]
    return table([["source", "lines", "words", "weight"], *rows, total], "<>>>")


def _orders(about: About) -> str:
    rows = [
        [f"{number:,}" for number in (each["order"], each["rows"], each["entries"], each["bytes"])]
        for each in about["orders"]
    ]
    return table([["order", "rows", "entries", "bytes"], *rows], "<>>>")


def _commonest(about: About, top: int) -> Iterator[str]:
    for order, ngrams in enumerate(about["commonest"], 1):
        if rows := [[f"{each['count']:,}", each["text"]] for each in ngrams[:top]]:
            yield table([["count", f"commonest {order}-grams"], *rows], "><")
