"""The npm package predictionary, asked through a pipe to Node."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from benchmarks.cache import cached
from benchmarks.processes import run

PACKAGE = "predictionary@1.6.0"
WORD_IN_PROGRESS = re.compile(r"[^\s.?!,]*\Z")  # as predictionary splits words
LAST_WORD = re.compile(r"[^\s.?!,]*[\s.?!,]*\Z")


def last_word(text: str) -> str:
    """All that predictionary reads of `text`: its last word, and any separators after that."""
    return str(LAST_WORD.findall(text)[0])


class Predictionary:
    """Its demo's word list, plus the words and word pairs that it learns from `text`."""

    def __init__(self, text: Path) -> None:
        folder = cached(
            PACKAGE,
            lambda prefix: run("npm", "install", "--ignore-scripts", "--prefix", prefix, PACKAGE),
        )
        script = Path(__file__).with_suffix(".mjs")
        self.node = subprocess.Popen(
            ["node", script, folder / "node_modules" / "predictionary", text],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.bytes: int = self.answer()

    def suggest(self, text: str, k: int) -> list[tuple[str, str]]:
        assert self.node.stdin
        self.node.stdin.write(json.dumps([text, k]).encode() + b"\n")
        self.node.stdin.flush()
        typed = WORD_IN_PROGRESS.findall(text)[0]
        return [(typed, word) for word in self.answer()]

    def answer(self) -> Any:
        assert self.node.stdout
        return json.loads(self.node.stdout.readline())

    def close(self) -> None:
        self.node.communicate()
