"""Selections and scan steps for each character of dev/aac.txt, on Talk's real layouts.

Nothing is learned. The end of a message counts as one character.
"""

from pathlib import Path

from benchmarks import corpus, markdown
from benchmarks.talk.scanning import Cost, in_plain_grid, in_talk, view_for
from benchmarks.talk.user import converse
from py_model import Predictor


def main() -> None:
    parser = corpus.parser(__doc__)
    parser.add_argument("--text", type=Path, help="other messages, one a line")
    parser.add_argument("--language", help="a shipped language")
    parser.add_argument("--neural", action="store_true", help="add rows for the neural model")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth line")
    args = parser.parse_args()
    text = (args.text or args.corpus / "dev" / "aac.txt").read_text("utf-8")
    lines = [line.strip() for line in text.splitlines() if line.strip()][:: args.every]
    characters = sum(len(line) + 1 for line in lines)
    plain = in_plain_grid(lines)

    def row(prediction: str, keyboard: str, cost: Cost) -> list[str]:
        figures = cost.selections / characters, cost.steps / characters, cost.steps / plain.steps
        return [prediction, keyboard, *(f"{figure:.2f}" for figure in figures)]

    rows = [row("None", "frequency", plain)]
    for neural in [False, True][: 1 + args.neural]:
        predictor = Predictor.load(language=args.language, neural=neural)
        view = view_for(predictor)
        selections = list(converse(predictor, lines, view.suggestions))
        name = "Neural model" if neural else "Tables"
        rows += [row(name, each, in_talk(selections, on)) for each, on in view.layouts.items()]
    header = [
        "Prediction",
        "Keyboard",
        "Selections",
        "Scan steps",
        "Share of the first row's steps",
    ]
    print(markdown.table([header, *rows], labels=2))


if __name__ == "__main__":
    main()
