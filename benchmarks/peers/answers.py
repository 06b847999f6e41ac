"""A peer's answers, kept between runs: the slow ones take half an hour over the held-out text.

Only answers are kept. They are scored again in every run, and timing never goes through here.
"""

import json
import sqlite3
from collections.abc import Callable, Sequence

from benchmarks.cache import CACHE

Offers = Sequence[tuple[str, str]]


def remembered(name: str, suggest: Callable[[str, int], Offers]) -> Callable[[str, int], Offers]:
    """`suggest`, asked each question once. `name` must change with the peer or its training."""
    CACHE.mkdir(parents=True, exist_ok=True)
    store = sqlite3.connect(CACHE / f"answers-{name}.db", isolation_level=None)
    store.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
        "CREATE TABLE IF NOT EXISTS answers (text, k, offers, PRIMARY KEY (text, k)) WITHOUT ROWID"
    )

    def recall(text: str, k: int) -> Offers:
        query = "SELECT offers FROM answers WHERE text = ? AND k = ?"
        if kept := store.execute(query, (text, k)).fetchone():
            return [(replaces, word) for replaces, word in json.loads(kept[0])]
        offers = suggest(text, k)
        store.execute("REPLACE INTO answers VALUES (?, ?, ?)", (text, k, json.dumps(offers)))
        return offers

    return recall
