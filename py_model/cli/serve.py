"""Serve the writing page on this computer, until Ctrl+C."""

import argparse
import contextlib
from pathlib import Path
from tempfile import TemporaryDirectory

from py_model import ForewordError
from py_model.cli.site import add_contents
from py_model.site import write_site
from py_model.site.server import SiteServer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_contents(parser)
    parser.add_argument(
        "--port",
        type=int,
        default=8040,
        help="browsers keep a draft and words for each port; 0 takes any (default: %(default)s)",
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on (default: %(default)s, this computer alone)",
    )


def run(args: argparse.Namespace) -> None:
    with TemporaryDirectory(prefix="foreword-") as folder:
        try:
            server = SiteServer(Path(folder), args.host, args.port)
        except (OSError, OverflowError) as error:
            raise ForewordError(
                f"Cannot listen on {args.host}, port {args.port}: {error}. "
                "Choose another with --port or --host."
            ) from error
        with server, contextlib.suppress(KeyboardInterrupt):
            write_site(Path(folder), args.model, args.language, args.neural_model or args.neural)
            address = f"http://{args.host}:{server.server_port}/"
            print(f"Foreword is at {address} (Ctrl+C stops it)", flush=True)
            server.serve_forever()
