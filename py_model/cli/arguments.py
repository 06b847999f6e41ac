"""Arguments that several commands take."""

import argparse
from collections.abc import Callable

from py_model import Predictor


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argument type for the numbers from `least` to `most`."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most:,}")
        return int(text)

    return parse


def add_predictor_options(parser: argparse.ArgumentParser) -> None:
    """The options that `load_predictor` reads."""
    parser.add_argument(
        "--language", metavar="TAG", help="a shipped language, such as es or en-GB (default: en)"
    )
    parser.add_argument("--neural", action="store_true", help="mix in the neural model")
    parser.add_argument(
        "--neural-model",
        metavar="NAME",
        help="mix in another neural model: a folder, or its name on the Hugging Face hub",
    )
    parser.add_argument(
        "--tables-alone",
        action="store_true",
        help="do not repair typos, nor favour words used earlier in the text",
    )


def load_predictor(path: str | None, args: argparse.Namespace) -> Predictor:
    extras = not args.tables_alone
    neural = args.neural_model or args.neural
    return Predictor.load(path, args.language, neural, repair=extras, recent=extras)
