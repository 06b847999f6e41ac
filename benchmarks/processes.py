"""Running other programs, and what they cost."""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int


def run(*command: object) -> Cost:
    """Run a program, showing its output only if it fails. The peak is its resident memory."""
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            output.seek(0)
            sys.exit(f"{process.args!r} failed:\n{output.read().decode(errors='replace')}")
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
