"""Suggest words for the end of a text, or score a whole sentence.

foreword predict "Thank you for the "         the next word
foreword predict "See you tom"                the word being typed
foreword predict --score "See you tomorrow"   each word's probability
"""

import argparse
import json
import math

from py_model import ForewordError, Predictor, Suggestion, WordScore
from py_model.cli.arguments import add_predictor_options, load_predictor, whole_number
from py_model.cli.terminal import table

MOST = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "text",
        metavar="TEXT",
        help="everything before the caret; end it with a space for the next word",
    )
    parser.add_argument("-m", "--model", metavar="FILE", help="default: a shipped model")
    parser.add_argument(
        "-k", type=whole_number(1, MOST), default=5, metavar="N", help="how many (default: 5)"
    )
    parser.add_argument("--score", action="store_true", help="score the words of TEXT instead")
    add_predictor_options(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace) -> None:
    predictor = load_predictor(args.model, args)
    if args.score:
        scores = predictor.score_sentence(args.text)
        if not scores:
            raise ForewordError("There is no word to score. Numbers and addresses have no scores.")
        print(_json(scores) if args.json else _scores(scores, predictor))
    else:
        suggestions = predictor.suggest(args.text, args.k)
        print(_json(suggestions) if args.json else _suggestions(suggestions, predictor))


def _json(rows: list[Suggestion] | list[WordScore]) -> str:
    return json.dumps([row._asdict() for row in rows])


def _quantity(predictor: Predictor) -> str:
    return "probability" if predictor.about["probabilities"] else "score"


def _suggestions(suggestions: list[Suggestion], predictor: Predictor) -> str:
    rows = [[each.word, f"{each.probability:.3g}", " ".join(each.context)] for each in suggestions]
    return table([["word", _quantity(predictor), "context"], *rows], "<<<")


def _scores(scores: list[WordScore], predictor: Predictor) -> str:
    rows = [
        [each.word, f"{each.probability:.3g}", "" if each.known else "unknown"] for each in scores
    ]
    # A sum of logarithms, because the product of a long text's probabilities would underflow.
    total = sum(math.log10(each.probability) if each.probability else -math.inf for each in scores)
    words = table([["word", _quantity(predictor), ""], *rows], "<<<")
    return f"{words}\n\nlog10 {_quantity(predictor)} of the whole: {total:.2f}"
