"""The folder of text that the benchmarks are given. docs/evaluation.md lists what it holds."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from py_model.build.read import ReadOptions, find_sources


def parser(description: str | None) -> argparse.ArgumentParser:
    arguments = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    arguments.add_argument("corpus", type=Path, help="holds english/, hc/, languages/ and dev/")
    return arguments


def lines_in(path: Path) -> list[str]:
    """The paragraphs in a file or folder."""
    sources = find_sources([str(path)], ReadOptions()).sources
    blocks = (block for source in sources for block in source.blocks())
    return [line for block in blocks for line in block.split("\n") if line]


def decompressed(path: Path, folder: Path) -> Path:
    """`folder`, made to hold each source in `path` as plain text."""
    folder.mkdir()
    for source in find_sources([str(path)], ReadOptions()).sources:
        with (folder / f"{source.name.partition('.txt')[0]}.txt").open(
            "w", encoding="utf-8"
        ) as file:
            file.writelines(source.blocks())
    return folder


def without(unwanted: Iterable[str], lines: Iterable[str]) -> list[str]:
    """`lines` less every copy of the `unwanted`, so that a repeated line is not on both sides."""
    copies = set(unwanted)
    return [line for line in lines if line not in copies]


def count_words(lines: Iterable[str]) -> int:
    return sum(len(line.split()) for line in lines)


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(line + "\n" for line in lines)
    return path
