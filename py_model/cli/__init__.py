"""The `foreword` command.

Each command is a module here with a docstring (its help), `add_arguments(parser)` and
`run(args)`. Only the one that runs is imported, so `predict` never waits for NumPy.
"""

import argparse
import io
import os
import re
import shlex
import signal
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from py_model.cli.terminal import notice, printable
from py_model.errors import ForewordError

COMMANDS = {
    "predict": "suggest words for a text, or score a sentence",
    "build": "make a model from your own text",
    "evaluate": "measure models on held-out text",
    "inspect": "show what a model holds",
    "site": "write the writing page as a static site",
    "serve": "serve the writing page on this computer",
}
COMMENTS = re.compile(r"(?:\s*#.*)+")
FAILED = 1
MISUSED = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class Parser(argparse.ArgumentParser):
    """Reports misuse in one line, with the way to the help."""

    def error(self, message: str) -> NoReturn:
        self.exit(MISUSED, f"{self.prog}: {printable(message)} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit code. What the user can put right is told in one line."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # Being terminated unwinds like Ctrl+C, so that temporary files are removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except ForewordError as error:
        return fail(str(error))
    except BrokenPipeError:
        # Python flushes once more as it exits, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except OSError as error:
        return fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except MemoryError:
        return fail("out of memory")
    except KeyboardInterrupt:
        return fail("interrupted", INTERRUPTED)
    return 0


def dispatch(argv: Sequence[str]) -> None:
    name = overview().parse_args(argv[:1] or ["--help"]).command
    command = import_module(f"{__name__}.{name}")
    parser = Parser(
        prog=f"foreword {name}",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    # The text given to `predict` may well begin with a handle such as "@ann".
    arguments = argv[1:] if name == "predict" else list(expand_recipes(argv[1:]))
    # Before Python 3.13, the intermixed parser forgets a "--".
    parse = parser.parse_args if "--" in arguments else parser.parse_intermixed_args
    try:
        command.run(parse(arguments))
    except argparse.ArgumentError as error:
        parser.error(str(error))


def overview() -> Parser:
    """The parser of the first argument, whose help lists the commands."""
    listing = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    parser = Parser(
        prog="foreword",
        usage="%(prog)s COMMAND [ARGUMENT ...]",
        description=f"Private word prediction from n-gram tables.\n\ncommands:\n{listing}",
        epilog="Each command has its own --help. An argument @FILE stands for those in FILE.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help=argparse.SUPPRESS)
    return parser


def expand_recipes(arguments: Sequence[str]) -> Iterator[str]:
    """Replace each `@file` with the arguments in it, quoted and commented much as in a shell."""
    for previous, argument in pairwise(["", *arguments]):
        may_be_value = previous.startswith("-")  # as in "--writer @ann"
        if not argument.startswith("@") or (may_be_value and not Path(argument[1:]).exists()):
            yield argument
            continue
        try:
            yield from _split(Path(argument[1:]).read_text("utf-8-sig"))
        except ValueError as error:
            raise ForewordError(
                f"{argument[1:]} is not a list of arguments ({error}). "
                "Write them in UTF-8, quoted as in a shell."
            ) from error


def _split(recipe: str) -> Iterator[str]:
    """A backslash is an ordinary character, as in a Windows path, and so is the "#" of "C#"."""
    stream = io.StringIO(recipe)
    lexer = shlex.shlex(stream, posix=True)
    lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""
    while True:
        if comments := COMMENTS.match(recipe, stream.tell()):
            stream.seek(comments.end())
        if (argument := lexer.get_token()) is None:
            return
        yield argument


def fail(message: str, code: int = FAILED) -> int:
    notice(f"foreword: {message}")
    return code
