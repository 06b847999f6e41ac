"""Make a model from your own text.

examples:
  foreword build my-writing/ -o mine.msgpack
  foreword build letters.txt --base en -o mine.msgpack
  foreword build corpus.zip --members 'final/de_DE/*' --language de --public-text -o de.msgpack
"""

import argparse
import sys
import textwrap
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from py_model.build import Options, Summary, build_model
from py_model.build.corpus.language_guess import UNDETERMINED
from py_model.build.progress import Progress
from py_model.build.read import Found, Source, find_sources
from py_model.cli import build_flags, reading
from py_model.cli.terminal import notice, printable, table

MAX_LISTED = 40  # sources, and skipped files
MAX_NAMES = 300
WIDTH = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "text", nargs="+", metavar="TEXT", help="files, folders, archives, or - for standard input"
    )
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="FILE", help="the model to write"
    )
    parser.add_argument("-q", "--quiet", action="store_true", help="print only warnings and errors")
    reading.add_arguments(parser)
    build_flags.add_arguments(parser)


def run(args: argparse.Namespace) -> None:
    began = time.monotonic()
    options = build_flags.options(args)
    found = find_sources(args.text, reading.read_options(args))
    progress = Progress() if args.quiet else TerminalProgress()
    try:
        summary = build_model(found.sources, args.output, options, progress)
    finally:
        progress.show("")
    if not args.quiet:
        print(_sources_table(summary, found.sources), *reading.report(found.sources), sep="\n")
        for line in (*_privacy(summary, options), *_written(summary, args.output, began)):
            print(line)
    _warn(summary, found, guessed=not (options.language or options.base or args.quiet))


class TerminalProgress(Progress):
    """One line that rewrites itself for a person, or a line for each stage for a log."""

    def __init__(self) -> None:
        self._stage = ""

    def show(self, stage: str, detail: str = "") -> None:
        if sys.stderr.isatty():
            print(f"\r\x1b[K{stage} {detail}".rstrip(" "), end="", file=sys.stderr, flush=True)
        elif stage and stage != self._stage:
            notice(stage)
        self._stage = stage


def _sources_table(summary: Summary, sources: Sequence[Source]) -> str:
    facts = summary.about["sources"]
    rows = [
        [
            each.name,
            each.findings.kind.label,
            f"{f['lines']:,}",
            f"{f['words']:,}",
            f"{f['weight']:g}",
        ]
        for each, f in zip(sources, facts, strict=True)
    ]
    if len(rows) > MAX_LISTED:
        rows[MAX_LISTED:] = [[f"and {len(rows) - MAX_LISTED:,} more", "", "", "", ""]]
    if len(facts) > 1:
        lines, words = sum(f["lines"] for f in facts), sum(f["words"] for f in facts)
        rows.append(["in all", "", f"{lines:,}", f"{words:,}", ""])
    return table([["Read", "taken for", "lines", "words", "weight"], *rows], "<<>>>")


def _privacy(summary: Summary, options: Options) -> Iterator[str]:
    """What the model leaves out, and the names that it does hold."""
    count = f"{summary.rare_words:,} word{'s' * (summary.rare_words != 1)}"
    if summary.rare_words and options.min_count:
        yield f"Left out {count} below --min-count {options.min_count}."
    elif summary.rare_words:
        yield (
            f"Left out {count} written only once, to keep the text private. "
            "If anyone may read it, --public-text keeps them."
        )
    if names := summary.names:
        listed = ", ".join(names[:MAX_NAMES])
        if len(names) > MAX_NAMES:
            listed += (
                f" and {len(names) - MAX_NAMES:,} more, which `foreword inspect --words` lists"
            )
        yield "The model holds these names. To take some out, build again with --mask NAME,NAME."
        yield textwrap.indent(textwrap.fill(printable(listed), WIDTH - 2), "  ")


def _written(summary: Summary, output: Path, began: float) -> Iterator[str]:
    about = summary.about
    for path in summary.held_out:
        yield printable(f"Wrote {path}")
    ngrams = sum(order["entries"] for order in about["orders"][1:])
    yield printable(
        f"Wrote {output}: {summary.size:,} bytes, {about['vocabulary']:,} words and "
        f"{ngrams:,} longer n-grams, in {time.monotonic() - began:.1f} s"
    )


def _warn(summary: Summary, found: Found, guessed: bool) -> None:
    for name, reason in found.skipped[:MAX_LISTED]:
        notice(f"Skipped: {name} {reason}")
    if len(found.skipped) > MAX_LISTED:
        notice(f"Skipped {len(found.skipped) - MAX_LISTED:,} more.")
    language = summary.about["language"]
    if guessed:
        verdict = "could not be told" if language == UNDETERMINED else f'seems to be "{language}"'
        notice(f"The language {verdict}. Name it with --language.")
    for warning in summary.warnings:
        notice(warning)
