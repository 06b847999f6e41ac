"""The inputs, all drawn from one text by a seed."""

import json
import random
import string
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from benchmarks import corpus
from py_model import Predictor
from py_model.site import write_site
from py_model.site.contents import WEB

MILLION = 1_000_000
EMOJI = "😀🎉👍🏽❤️🐈🌧️"


def keystrokes_in(language: str, count: int) -> list[str]:
    """As `Workload.keystrokes`, from the page's own sentences, which no model was built from."""
    english = language.startswith("en")
    catalogue = json.loads(
        (WEB / f"locales/{'de' if english else language}/page.json").read_bytes()
    )
    text = " ".join(
        each for each in (catalogue if english else catalogue.values()) if len(each) > 60
    )
    return [text[:end] for end in range(1, count + 1)]


@dataclass(frozen=True)
class Workload:
    typed: str  # 100,000 characters to type, which are not in `bulk`
    bulk: str  # a million words or more, to learn from, build from, and stand before the caret
    seed: int
    scratch: Path

    @classmethod
    def read(cls, path: Path, seed: int, scratch: Path) -> "Workload":
        lines = corpus.lines_in(path)
        random.Random(seed).shuffle(lines)
        text = "\n".join(lines)
        typed, bulk = text[:100_000], text[100_000 : 100_000 + 10 * MILLION]
        if len(bulk.split()) < MILLION:
            sys.exit(f"{path} is too short: the benchmark needs over a million words.")
        return cls(typed, bulk, seed, scratch)

    def words(self, count: int) -> str:
        """The first `count` words, ready for another to be typed."""
        return self.bulk.removesuffix(self.bulk.split(maxsplit=count)[-1])

    def file(self, size: int) -> Path:
        """A text file of about `size` bytes."""
        path = self.scratch / f"{size}.txt"
        path.write_text(self.bulk.encode()[:size].decode(errors="ignore"), "utf-8")
        return path

    def keystrokes(self, count: int) -> list[str]:
        """The text before the caret after each of `count` keys."""
        return [self.typed[:end] for end in range(1, count + 1)]

    def awkward(self) -> dict[str, list[str]]:
        """Five different texts of each kind, so that none is answered from a cache."""
        draw = random.Random(self.seed)

        def letters(count: int) -> str:
            return "".join(draw.choices(string.ascii_lowercase, k=count))

        def gibberish() -> str:
            return " ".join(letters(draw.randint(2, 12)) for _ in range(500))

        def emoji() -> str:
            return "".join(draw.choices(EMOJI + " ", k=3000))

        return {
            "a 10,000-letter word": [letters(10_000) for _ in range(5)],
            "a page of gibberish": [gibberish() for _ in range(5)],
            "emoji only": [emoji() for _ in range(5)],
        }

    @cached_property
    def site(self) -> Path:
        write_site(self.scratch / "site")
        return self.scratch / "site"

    @cached_property
    def neural_site(self) -> Path:
        write_site(self.scratch / "neural-site", languages=["en"], neural=True)
        return self.scratch / "neural-site"

    @cached_property
    def learned(self) -> Predictor:
        """A predictor that has learned a million words."""
        predictor = Predictor.load()
        for line in self.words(MILLION).splitlines(keepends=True):
            predictor.learn(line)
        return predictor
