"""Write the page, Python and a model to a folder, as a complete static site."""

import argparse
from pathlib import Path

from py_model.cli.terminal import notice
from py_model.ngrams.publishing import may_reveal_text
from py_model.site import write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_contents(parser)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="DIR",
        help="where to write it; an older site there is replaced, and your own files are kept",
    )


def add_contents(parser: argparse.ArgumentParser) -> None:
    """The arguments that say what a site holds. `serve` takes them too."""
    models = parser.add_mutually_exclusive_group()
    models.add_argument(
        "--model", type=Path, metavar="FILE", help="your own model, in place of the shipped ones"
    )
    models.add_argument(
        "--language",
        type=lambda codes: codes.replace(",", " ").split(),
        action="extend",
        default=[],
        metavar="CODES",
        help="only these shipped languages, such as es or es,en; the first is the default",
    )
    parser.add_argument("--neural", action="store_true", help="offer the neural model too")
    parser.add_argument(
        "--neural-model",
        metavar="NAME",
        help="offer another neural model: a folder, or its name on the Hugging Face hub",
    )


def run(args: argparse.Namespace) -> None:
    if (
        args.model
        and args.model.is_file()
        and may_reveal_text(args.model.read_bytes(), str(args.model))
    ):
        notice(
            f"Warning: {args.model} was built by an earlier Foreword, which kept words and phrases "
            "that occur only once, secrets included. Anyone who visits the site can read them. "
            "If the text was private, build the model again before you upload the site."
        )
    size = write_site(args.output, args.model, args.language, args.neural_model or args.neural)
    print(f"Wrote the site ({size / 1e6:.1f} MB) to {args.output}. Any HTTPS host can serve it.")
