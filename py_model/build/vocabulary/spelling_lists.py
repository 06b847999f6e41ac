"""Which words are spelled right, by pyspellchecker's lists or by Hunspell's dictionaries."""

import os
import subprocess
from collections.abc import Collection
from importlib.resources import files
from typing import NamedTuple

from py_model.errors import BuildError
from py_model.text.language import Language


class Listed(NamedTuple):
    """Of some folded words, those that are:"""

    right: frozenset[str]
    capitalised: frozenset[str] = frozenset()  # right only with a capital
    known_errors: frozenset[str] = frozenset()


def by_pyspellchecker(language: Language) -> Listed:
    """Its English list is good. Those of several other languages lack most inflections."""
    from spellchecker import SpellChecker

    if language.primary not in SpellChecker.languages():
        raise BuildError(f'There is no word list for "{language.code}". Name one with --hunspell.')
    right = frozenset(SpellChecker(language=language.primary).word_frequency.keys())
    if language.primary != "en":
        return Listed(right)
    lines = files("codespell_lib").joinpath("data/dictionary.txt").read_text("utf-8").splitlines()
    return Listed(right, known_errors=frozenset(line.partition("->")[0] for line in lines) - right)


def by_hunspell(keys: Collection[str], dictionaries: str, language: Language) -> Listed:
    """Ask the `hunspell` program about each of `keys`, with and without a capital."""
    not_small = _rejected(keys, dictionaries)
    with_capital = {language.capitalise(key): key for key in not_small}
    wrong = {with_capital[word] for word in _rejected(with_capital, dictionaries)}
    return Listed(frozenset(keys) - wrong, frozenset(not_small - wrong))


def _rejected(words: Collection[str], dictionaries: str) -> set[str]:
    try:
        done = subprocess.run(
            ["hunspell", "-L", "-i", "utf-8", "-p", os.devnull, "-d", dictionaries],
            input="\n".join([*words, ""]),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"LC_ALL": "C.UTF-8"},
        )
    except FileNotFoundError:
        raise BuildError("--hunspell needs the program hunspell. Install it first.") from None
    if done.returncode:
        raise BuildError(
            f"Hunspell cannot open {dictionaries}. `hunspell -D` lists the dictionaries it has."
        )
    return set(done.stdout.split()).intersection(words)
