"""The lines to train on: a seeded sample, less the skipped lines and the held-out parts."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import accumulate
from typing import IO

import polars as pl

from py_model.build.options import Options, for_source
from py_model.build.read import Source
from py_model.errors import BuildError


def training_blocks(source: Source, options: Options, held_out: list[IO[bytes]]) -> Iterator[str]:
    """The source's text for training. Validation and test lines are written to `held_out`."""
    rate = for_source(options.sample, source.name, 1.0)
    for block in source.blocks():
        if options.skip_lines:
            block = _without_matches(block, options.skip_lines)
        if rate < 1:
            lines = block.split("\n")
            block = _join([line for line in lines if _lot(line, f"sample {options.seed}") < rate])
        if options.split:
            block, *others = _split(block, options.split, options.seed)
            for file, text in zip(held_out, others, strict=True):
                file.write(text.encode())
        yield block


def _split(block: str, shares: tuple[float, ...], seed: int) -> list[str]:
    bounds = [bound / sum(shares) for bound in accumulate(shares[:-1])]
    parts: list[list[str]] = [[] for _ in shares]
    for line in filter(None, block.split("\n")):
        lot = _lot(line, f"split {seed}")
        parts[sum(lot >= bound for bound in bounds)].append(line)
    return [_join(part) for part in parts]


def _lot(line: str, draw: str) -> float:
    """A number in [0, 1) that depends on the line's text, so that its copies share its fate."""
    return int.from_bytes(blake2b(f"{draw} {line}".encode(), digest_size=6).digest()) / 2**48


def _without_matches(block: str, patterns: tuple[str, ...]) -> str:
    lines = pl.Series([block]).str.split("\n").explode()
    for pattern in patterns:
        try:
            lines = lines.filter(~lines.str.contains(pattern))
        except pl.exceptions.ComputeError:
            raise BuildError(f"--skip-lines {pattern} is not a regular expression.") from None
    return _join(lines.to_list())


def _join(lines: list[str]) -> str:
    return "\n".join([*lines, ""])
