"""Whether Foreword's Kneser-Ney, unpruned, gives the probabilities that KenLM's does.

Both are built from the same words. Foreword's probabilities are given that the next token is a
word, so KenLM's are divided by its probability of anything but the end of the line.
"""

import math
import re
import statistics
import tempfile
from pathlib import Path

from benchmarks import corpus, kenlm, markdown
from benchmarks.models import build
from benchmarks.processes import run
from py_model import Predictor

TRAINING_LINES = 20_000
ORDER = 5

Arpa = dict[tuple[str, ...], tuple[float, float]]  # n-gram -> log10 probability and backoff


def words_in(path: Path) -> list[list[str]]:
    lines = (re.findall(r"\b[a-z]{1,40}\b", line.lower()) for line in corpus.lines_in(path))
    return [words for words in lines if words]


def read_arpa(path: Path) -> Arpa:
    rows = ([*line.split("\t"), "0"] for line in path.read_text().splitlines() if "\t" in line)
    return {tuple(row[1].split()): (float(row[0]), float(row[2])) for row in rows}


def probability(arpa: Arpa, context: tuple[str, ...], word: str) -> float:
    if (*context, word) in arpa:
        return math.pow(10, arpa[*context, word][0])
    return math.pow(10, arpa.get(context, (0, 0))[1]) * probability(arpa, context[1:], word)


def differences(predictor: Predictor, arpa: Arpa, lines: list[list[str]]) -> list[float]:
    """|ln(Foreword / KenLM)| for each of the top ten after each word of `lines`."""
    found = []
    for words in lines:
        for i in range(len(words)):
            context = ("<s>", *words[:i])[1 - ORDER :]
            goes_on = 1 - probability(arpa, context, "</s>")
            for each in predictor.suggest("".join(word + " " for word in words[:i]), 10):
                theirs = probability(arpa, context, each.word.lower()) / goes_on
                found.append(abs(math.log(each.probability / theirs)))
    return sorted(found)


def main() -> None:
    folder = corpus.parser(__doc__).parse_args().corpus
    training = words_in(folder / "hc")[:TRAINING_LINES]
    known = {word for words in training for word in words}
    held_out = [words for words in words_in(folder / "dev" / "hc.txt") if known.issuperset(words)]
    with tempfile.TemporaryDirectory() as scratch:
        text = corpus.write_lines(Path(scratch, "words.txt"), map(" ".join, training))
        model, arpa = text.with_suffix(".msgpack"), text.with_suffix(".arpa")
        unpruned = ["--min-count", "1", "--keep-repeats", "--size", "100MB"]
        build(model, text, "--language", "und", "--no-wrapped", *unpruned)
        run(kenlm.programs() / "lmplz", "-o", ORDER, "-S", "1G", "--text", text, "--arpa", arpa)
        predictor = Predictor.load(model, repair=False, recent=False)
        found = differences(predictor, read_arpa(arpa), held_out)
    figures = statistics.median(found), found[len(found) * 99 // 100], found[-1]
    row = [f"{len(found):,}", *(f"{math.expm1(each):.1%}" for each in figures)]
    print(markdown.table([["Probabilities", "Median difference", "p99", "Largest"], row], labels=0))


if __name__ == "__main__":
    main()
