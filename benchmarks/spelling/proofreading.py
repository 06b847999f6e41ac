"""How much of what proofreading underlines is wrong, and how much of what is wrong it finds.

    python -m benchmarks.spelling.proofreading CORPUS [--neural] [--every N]

Each row of the children's text is a misspelling after a few corrected words. The rows are in the
order of the text, so those that overlap are joined again, which gives a misspelling the words after
it. Every distinct right word among them counts once, as does every misspelling.
"""

from collections.abc import Iterator
from itertools import pairwise
from time import process_time
from typing import NamedTuple

from benchmarks.corpus import count_words, lines_in, parser
from benchmarks.markdown import table
from py_model import Predictor
from py_model.evaluation import Typo, read_typos
from py_model.proofreading import Proofreader

CLEAN = ("hc.txt", "mail.txt", "aac.txt", "author.txt")
OVERLAP = 2  # words by which two rows must agree to be joined


class Word(NamedTuple):
    written: str
    intended: str


def stretches(typos: list[Typo]) -> Iterator[list[Word]]:
    """The children's text as they wrote it, in the stretches that the rows cover."""
    stretch: list[Word] = []
    for before, typed, intended in typos:
        words, had = before.split(), [word.intended for word in stretch]
        bare = [word.strip(".,!?\"'") for word in words]
        shared = next((n for n in range(len(words), 0, -1) if had[-n:] == bare[:n]), 0)
        if shared < min(OVERLAP, len(had)) or not shared:
            yield stretch
            stretch, shared = [], 0
        elif (mark := words[shared - 1].removeprefix(bare[shared - 1])) in list(".,!?"):
            stretch[-1] = Word(stretch[-1].written.rstrip(mark) + mark, stretch[-1].intended)
        stretch += map(Word, words[shared:], bare[shared:])
        stretch.append(Word(typed, intended))
    yield stretch


def on_children(proofreader: Proofreader, texts: list[list[Word]]) -> list[list[str]]:
    marks = right = repaired = 0
    found = {True: 0, False: 0}  # by whether the misspelling is a word of the vocabulary
    wrong = {True: 0, False: 0}
    for words in texts:
        text = " ".join(word.written for word in words)
        starts = [0, *(i + 1 for i, character in enumerate(text) if character == " ")]
        mistakes = [mistake.start for mistake in proofreader.mistakes(text)]
        marks += len(mistakes)
        for word, (start, end) in zip(words, pairwise([*starts, len(text)]), strict=False):
            written = word.written.strip(".,!?\"'")
            if written.lower() != word.intended.lower():
                is_known = proofreader.predictor.is_known(written)
                wrong[is_known] += 1
                if marked := [place for place in mistakes if start <= place < end]:
                    right += 1
                    found[is_known] += 1
                    repairs = map(str.lower, proofreader.repairs(text, marked[0]))
                    repaired += word.intended.lower() in repairs
    return [
        ["Children: underlines that are mistakes (precision)", _share(right, marks)],
        ["Children: mistakes that are underlined (recall)", _share(right, sum(wrong.values()))],
        ["Of those that are no word of the model", _share(found[False], wrong[False])],
        ["Of those that are", _share(found[True], wrong[True])],
        [
            "Children: underlined mistakes with the word among their repairs",
            _share(repaired, right),
        ],
    ]


def on_clean(proofreader: Proofreader, name: str, lines: list[str]) -> list[str]:
    began = process_time()
    marks = sum(len(proofreader.mistakes(line)) for line in lines)
    words = count_words(lines)
    speed = f"{1000 * (process_time() - began) / words:.2f} ms a word"
    return [f"`{name}`: words underlined ({speed})", _share(marks, words, digits=2)]


def _share(part: int, whole: int, digits: int = 1) -> str:
    return f"{100 * part / max(whole, 1):.{digits}f}% of {whole:,}"


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--neural", action="store_true")
    arguments.add_argument("--every", type=int, default=1, help="read every Nth line of clean text")
    args = arguments.parse_args()
    proofreader, dev = Proofreader(Predictor.load(neural=args.neural)), args.corpus / "dev"
    rows = on_children(proofreader, list(stretches(read_typos(dev / "typos-in-context.tsv"))))
    rows += [on_clean(proofreader, name, lines_in(dev / name)[:: args.every]) for name in CLEAN]
    print(table([["Proofreading", "Share"], *rows]))


if __name__ == "__main__":
    main()
