"""The flags of `foreword build` that become its `Options`."""

import argparse
import re
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from py_model.build import Options
from py_model.build.base import SHIPPED
from py_model.build.options import METHODS
from py_model.build.read import ReadOptions, find_sources

UNITS = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def group(title: str) -> argparse._ArgumentGroup:
        return parser.add_argument_group(title, argument_default=argparse.SUPPRESS)

    add = group("about the model").add_argument
    add("--language", metavar="TAG", help="such as en, fr or pt-BR (default: guessed)")
    add("--name", help="shown in the page (default: the file's name)")
    add("--licence", "--license", metavar="TEXT", help="the terms on which others may use it")
    add(
        "--credit",
        dest="credits",
        action="append",
        metavar="TEXT",
        help="a line of credit; repeat it for more",
    )
    add(
        "--label",
        dest="labels",
        type=_named,
        action="append",
        metavar="PATTERN=TEXT",
        help="what the model calls these sources (default: Text 1, Text 2, ...)",
    )
    add(
        "--public-text",
        action="store_true",
        help="anyone may read the text, so keep the words and pairs that occur only once",
    )

    add = group("size").add_argument
    add(
        "--size",
        type=_bytes,
        metavar="BYTES",
        help="the most that the file may take (default: 8MB)",
    )
    add("--memory", type=_bytes, metavar="BYTES", help="the memory to keep within (default: 3GB)")
    add("--words", type=int, metavar="N", help="the most words to keep (default: to suit --size)")
    add("--order", type=int, metavar="N", help="the longest n-gram, 1 to 5 (default: 5)")
    add(
        "--min-count",
        type=int,
        metavar="N",
        help="drop n-grams seen fewer times (default: 2, or 1 for the words and pairs of "
        "--public-text; giving 1 lets anyone read the text back from the model)",
    )
    add("--continuations", type=int, metavar="N", help="kept per context, 1 to 10 (default: 10)")
    add(
        "--next-word-only",
        action="store_true",
        help="classic tables: no further continuations for the letters typed",
    )

    add = group("method").add_argument
    add("--method", choices=METHODS, help="the smoothing (default: kneser-ney)")
    add(
        "--classes",
        action="store_true",
        help="learn which kinds of word follow which, and add likely pairs that the text lacks",
    )
    add(
        "--doubt",
        type=float,
        metavar="SHARE",
        help="trust rare n-grams less, if the text is unlike what will be typed (default: 0)",
    )
    add(
        "--order-weights",
        type=_numbers,
        metavar="W,W,...",
        help="for interpolation, single words first (default: tuned on --fit-to or --split, "
        "else 0.1,0.25,0.25,0.2,0.2)",
    )

    add = group("mixing sources (PATTERN matches a source's name, as in a shell)").add_argument
    add(
        "--weight",
        dest="weights",
        type=_numbered,
        action="append",
        metavar="PATTERN=W",
        help="count these sources W times",
    )
    add(
        "--fit-to",
        metavar="FILE",
        help="fit the weights to this sample of what will be typed; none of it enters the model",
    )
    add(
        "--base",
        nargs="?",
        const=SHIPPED,
        metavar="MODEL",
        help="build on top of a model file, or of a shipped language such as es "
        "(default: the shipped model of the text's language)",
    )
    add(
        "--base-weight",
        type=float,
        metavar="SHARE",
        help="the base's share of the mixture (default: 0.75)",
    )

    add = group("choosing lines").add_argument
    add(
        "--sample",
        type=_numbered,
        action="append",
        metavar="[PATTERN=]RATE",
        help="use this share of the sources' lines",
    )
    add(
        "--split",
        type=_numbers,
        metavar="TRAIN,VALIDATION,TEST",
        help="such as 80,10,10; the held-out parts are written beside the model",
    )
    add("--seed", type=int, metavar="N", help="for --sample and --split (default: 0)")
    add("--skip-lines", action="append", metavar="REGEX", help="leave out lines that match")
    add("--keep-repeats", action="store_true", help="count every copy of a long sentence")
    add(
        "--separate-sentences",
        action="store_true",
        help="read each sentence as a line of its own, as suits a text of single sentences",
    )

    add = group("choosing words").add_argument
    add("--offensive", metavar="FILE", help="more words never to offer, one a line")
    add(
        "--allow",
        dest="allowed",
        metavar="FILE",
        help="words to take off the offensive list, one a line",
    )
    add(
        "--mask",
        type=_masked,
        action="append",
        metavar="[PATTERN=]WORD,WORD,...",
        help="read these words as unknown in those sources",
    )
    add("--remove-stop-words", action="store_true", help="neither count nor offer them")
    add(
        "--dictionary",
        action="store_true",
        help="drop misspellings, and pull word frequencies towards the language's at large",
    )
    add(
        "--hunspell",
        metavar="NAME,...",
        help="with --dictionary, judge spelling by these Hunspell dictionaries, such as es_ES",
    )
    add(
        "--fill",
        action="store_true",
        help="with --dictionary, add the language's common words that the text lacks",
    )
    add(
        "--variant",
        dest="variants",
        type=_named,
        action="append",
        metavar="TAG=FILE",
        help="also serve another spelling, such as en-GB, from lines such as 'color colour'",
    )


def options(args: argparse.Namespace) -> Options:
    given = {f.name: getattr(args, f.name) for f in fields(Options) if hasattr(args, f.name)}
    conversions: dict[str, Callable[[Any], Any]] = {
        **dict.fromkeys(["credits", "skip_lines"], tuple),
        **dict.fromkeys(["labels", "weights", "sample"], dict),
        "mask": _merged,
        "variants": lambda files: {tag: tuple(_text(path).split("\n")) for tag, path in files},
        **dict.fromkeys(["offensive", "allowed"], _listed_words),
    }
    converted = {name: conversions[name](given[name]) for name in given.keys() & conversions}
    return Options(**given | converted)


def _text(path: str) -> str:
    sources = find_sources([path], ReadOptions(wrapped=False)).sources
    return "".join(block for source in sources for block in source.blocks())


def _listed_words(path: str) -> tuple[str, ...]:
    return tuple(re.split("[\n,]", _text(path)))


def _merged(masks: list[tuple[str, tuple[str, ...]]]) -> dict[str, tuple[str, ...]]:
    """A second `--mask` for the same sources adds to the first."""
    merged: dict[str, tuple[str, ...]] = {}
    for pattern, words in masks:
        merged[pattern] = merged.get(pattern, ()) + words
    return merged


def _bytes(text: str) -> int:
    match = re.fullmatch(r"(\d{1,12}(?:\.\d+)?) ?([kmg]?)b?", text.lower())
    if not match:
        raise argparse.ArgumentTypeError(f"{text} is not a size such as 500kB, 8MB or 4GB")
    return round(float(match[1]) * UNITS[match[2]])


def _numbers(text: str) -> tuple[float, ...]:
    try:
        return tuple(map(float, text.split(",")))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text} is not numbers with commas between") from None


def _numbered(text: str) -> tuple[str, float]:
    pattern, _, number = text.rpartition("=")
    try:
        return pattern or "*", float(number)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text} is not like 'news*=0.5'") from None


def _named(text: str) -> tuple[str, str]:
    name, _, value = text.partition("=")
    if not (name and value):
        raise argparse.ArgumentTypeError(f"{text} needs something on each side of an = sign")
    return name, value


def _masked(text: str) -> tuple[str, tuple[str, ...]]:
    pattern, _, words = text.rpartition("=")
    return pattern or "*", tuple(words.split(","))
