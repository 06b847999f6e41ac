"""Runs `foreword serve` for the length of a `with` block."""

import re
import subprocess
from contextlib import contextmanager


@contextmanager
def serving(foreword, **options):
    """Yields the address that the command prints."""
    command = [*foreword, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline()).group()
        finally:
            server.terminate()
