"""Times each file reader on a small and a large file, to show that its time grows in step.

python -m benchmarks.files TEXT

The files are made from the lines of TEXT: 1,000 for the small one, and 16,000 for the large.
"""

import re
import sys
import time
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from py_model.build.read import ReadOptions, find_in_bytes
from tests.build.read.samples import every_format

SMALL, LARGE = 1_000, 16_000
UNSAFE = re.compile(r"[^A-Za-z0-9 ,.?!']")  # signs that some format would need to have escaped


def seconds(name: str, data: bytes) -> float:
    """The least processor time of three readings."""

    def once() -> float:
        began = time.process_time()
        for source in find_in_bytes(name, data, ReadOptions(field="text")).sources:
            sum(map(len, source.blocks()))
        return time.process_time() - began

    return min(once() for _ in range(3))


def main(path: str) -> None:
    with Path(path).open(encoding="utf-8") as text:
        lines = list(islice(cycle(map(partial(UNSAFE.sub, ""), text)), LARGE))
    small, large = every_format(lines[:SMALL]), every_format(lines)
    megabytes = len(large["plain.txt"]) / 1e6
    print(f"| File | {SMALL:,} lines, ms | {LARGE:,} lines, ms | MB of text a second |")
    print("|---|--:|--:|--:|")
    for name in small:
        short, long = seconds(name, small[name]), seconds(name, large[name])
        print(f"| {name} | {short * 1e3:.1f} | {long * 1e3:.0f} | {megabytes / long:.1f} |")


if __name__ == "__main__":
    main(sys.argv[1])
