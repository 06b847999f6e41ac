"""A simulated typist, who picks the intended word as soon as it is offered."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from py_model import Edit
from py_model.evaluation.offers import Suggest, Word, first_right, words_in
from py_model.evaluation.trial import Trial

TOP = (1, 3, 5, 10)  # accuracy is the share of words among the first k offers
BARS = (3, 5)  # keystrokes are counted for bars of this many suggestions
PATIENCE = 100  # letters of one word after which the typist stops looking


class Attempt(NamedTuple):
    """What one look at the suggestions found."""

    rank: float
    exact: bool  # the capitals were right too
    saves: int  # keystrokes, if it is picked


def top(k: int, letters: int = 0) -> str:
    """The name of the measure of top-`k` accuracy once `letters` letters are typed."""
    return f"top{k}_after{letters}" if letters else f"top{k}"


def type_lines(
    suggest: Suggest,
    lines: Iterable[str],
    *,
    letters: int = 0,
    learn: Callable[[str], object] | None = None,
) -> Trial:
    """Type each line from its start, then give it to `learn`.

    Accuracy is also measured after each of a word's first `letters` letters.
    """
    trial = Trial()
    for line in lines:
        words = list(words_in(line))
        trial.words += len(words)
        attempts = []
        ranks: list[list[float]] = [[] for _ in range(letters + 1)]  # by the letters typed
        for word in words:
            attempts.append(tries := _attempts(partial(trial.timed, suggest), word))
            # A word that is typed in full needs no offer, so it is not asked for.
            for typed in range(min(letters + 1, len(word.text))):
                found = tries[typed].rank if typed < len(tries) else math.inf
                if typed and found == math.inf:
                    found = _attempt(suggest, word, typed, max(TOP)).rank
                ranks[typed].append(found)
        _record_accuracy(trial, 0, ranks[0])
        _record_picks(trial, len(line) + 1, attempts)
        for typed in range(1, letters + 1):
            _record_accuracy(trial, typed, ranks[typed])
        if learn:
            learn(line)
    return trial


def _attempt(suggest: Suggest, word: Word, typed: int, k: int) -> Attempt:
    text = word.before + word.text[:typed]
    intended = {word.before + word.text, word.before + word.text + word.rest}
    pick = Edit(delete_before=word.text[:typed], delete_after="", insert=word.text + " ")
    return Attempt(*first_right(suggest(text, k), text, intended), saves=pick.keystrokes_saved)


def _attempts(suggest: Suggest, word: Word) -> list[Attempt]:
    """One before each letter, until even the shortest bar shows the word."""
    tries = [_attempt(suggest, word, 0, max(TOP))]
    while tries[-1].rank > min(BARS) and len(tries) < min(len(word.text), PATIENCE):
        tries.append(_attempt(suggest, word, len(tries), max(BARS)))
    return tries


def _record_accuracy(trial: Trial, typed: int, ranks: list[float]) -> None:
    for k in TOP:
        trial.record(top(k, typed), sum(rank <= k for rank in ranks), len(ranks))


def _record_picks(trial: Trial, characters: int, attempts: list[list[Attempt]]) -> None:
    for bar in BARS:
        firsts = (next((each for each in tries if each.rank <= bar), None) for tries in attempts)
        picks = [pick for pick in firsts if pick]
        trial.record(f"saved{bar}", sum(pick.saves for pick in picks), characters)
        if bar == max(BARS):
            trial.record("case", sum(pick.exact for pick in picks), len(picks))
