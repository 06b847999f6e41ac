"""The flags that say how to read text files, shared by `build` and `evaluate`."""

import argparse
from collections import Counter
from collections.abc import Sequence

from py_model.build.read import ReadOptions, Source
from py_model.build.read.writers import listing
from py_model.cli.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading files")
    group.add_argument(
        "--encoding",
        type=_text_encoding,
        metavar="NAME",
        help="the encoding of files that are not in UTF-8 or UTF-16, such as cp1252",
    )
    group.add_argument(
        "--field",
        metavar="NAME",
        help="the CSV column or JSON key that holds the text; a.b for a nested key",
    )
    group.add_argument(
        "--writer",
        action="append",
        metavar="NAME",
        help="in chats and mail, read only what this name or address wrote; may be repeated "
        "(default: everyone)",
    )
    group.add_argument(
        "--members",
        metavar="PATTERN",
        help="which members of a .zip to read, such as 'final/en_US/*' (default: all)",
    )
    group.add_argument(
        "--wrapped",
        action=argparse.BooleanOptionalAction,
        help="whether sentences run on across line breaks, as in a book; without either flag, "
        "each file is judged by its lines",
    )


def read_options(args: argparse.Namespace) -> ReadOptions:
    writers = tuple(args.writer or ())
    return ReadOptions(args.encoding, args.field, args.members, args.wrapped, writers)


def report(sources: Sequence[Source]) -> list[str]:
    """Lines for a summary, once the sources have been read: who wrote, and what was left out."""
    lines = []
    writers: Counter[str] = Counter()
    for source in sources:
        writers.update(source.findings.writers)
    if writers:
        lines.append(f"Writers, with their numbers of messages: {listing(writers)}.")
        if chosen := sources[0].options.writers:
            lines.append(f"Only the messages of {' and '.join(chosen)} were read.")
        elif len(writers) > 1:
            example = writers.most_common(1)[0][0].partition(" <")[0]
            lines.append(
                f'All were read. To read only your own, add --writer "{example}" or the like.'
            )
    if quoted := sum(source.findings.quoted for source in sources):
        lines.append(f'Quoted lines, which start with "> ", were left out: {quoted:,}.')
    return [printable(line) for line in lines]


def _text_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{name} is not a known text encoding") from None
    return name
