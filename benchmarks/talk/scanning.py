"""What selections cost in row-column scanning.

A scan step is one position of the highlight, the chosen one included. So the first key of the
first row takes two steps, and the third key of the second row takes five.
"""

import json
import subprocess
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from benchmarks.talk.user import Selection, spell
from py_model import Predictor
from py_model.bridge.talk import alphabet

Pages = dict[str, list[list[str]]]  # the rows of keys of the pages "main" and "more"
ROWS_ABOVE = 1  # the suggestions are scanned before the keyboard


class View(NamedTuple):
    suggestions: int
    layouts: dict[str, Pages]


class Cost(NamedTuple):
    selections: int
    steps: int


def view_for(predictor: Predictor) -> View:
    """The layouts as the view's own code makes them."""
    script, letters = Path(__file__).with_name("layouts.mjs"), json.dumps(alphabet(predictor))
    return View(**json.loads(subprocess.check_output(["node", script, letters])))


def in_talk(selections: Iterable[Selection], pages: Pages) -> Cost:
    """A key on the other page costs the key that turns to it too. After a digit it stays turned."""
    steps_to = {name: _steps_to(rows) for name, rows in pages.items()}
    page, steps = "main", []
    for key, place in selections:
        if not key:
            steps.append(1 + place)
            continue
        if key not in steps_to[page]:
            steps.append(steps_to[page]["more"])
            page = "more" if page == "main" else "main"
        # A sign that no page has is charged as the dearest key.
        steps.append(steps_to[page].get(key, max(steps_to[page].values())))
        page = page if key.isdigit() else "main"
    return Cost(len(steps), sum(steps))


def in_plain_grid(lines: Sequence[str]) -> Cost:
    """With no prediction, on the best grid there is for these very lines, Speak included."""
    keys = Counter(key for line in lines for key, _ in [*spell(line.strip()), Selection("speak")])
    # One cell takes two steps, two cells take three, and so on.
    cells = (steps for steps in count(2) for _ in range(steps - 1))
    return Cost(keys.total(), sum(times * next(cells) for _, times in keys.most_common()))


def _steps_to(rows: list[list[str]]) -> dict[str, int]:
    return {
        key: ROWS_ABOVE + row + column
        for row, keys in enumerate(rows, 1)
        for column, key in enumerate(keys, 1)
    }
