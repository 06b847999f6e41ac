"""What was learned about a language's misspellings: a folder for each, from `scripts/slips`.

    slips.json    rows of a `Slip`'s fields
    words.json    whole words that are written for others: {"there": {"their": 1.5}}
    ways.json     how letters may be said: {"ph": rows of a `Way`'s fields}
    said.json     the words that are said each way, commonest first

English's are derived from codespell's dictionary, which comes from Wikipedia (CC BY-SA 3.0), and
from the CMU Pronouncing Dictionary, whose notice is beside them.
"""

import json
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent


def read(language: str, name: str) -> Any:
    """One of a language's files. Without it, an empty collection."""
    file = FOLDER / language / f"{name}.json"
    return json.loads(file.read_bytes()) if file.is_file() else {}
