"""Pairs American spellings with British ones, from SCOWL's word lists, for the English recipe.

    apt-get install wamerican wbritish wamerican-large wbritish-large
    python -m scripts.british_spellings > py_model/models/en/british.txt

A pair is a word that only the American list has, and the word of the British list that the changes
below turn it into. A word that both have, such as "check" or "program", is left alone.
"""

import re
from collections.abc import Iterator
from pathlib import Path

LISTS = Path("/usr/share/dict")
HEADING = """\
# American and British spellings, paired by scripts/british_spellings.py from the SCOWL word lists.
#
# Copyright 2000-2011 by Kevin Atkinson. Permission to use, copy, modify, distribute and sell these
# word lists, the associated scripts, the output created from the scripts, and its documentation for
# any purpose is hereby granted without fee, provided that the above copyright notice appears in all
# copies and that both that copyright notice and this permission notice appear in supporting
# documentation. Kevin Atkinson makes no representations about the suitability of this array for any
# purpose. It is provided "as is" without express or implied warranty."""
# In the large lists, a rare word is often one change from an unrelated one. These changes are safe.
REGULAR = "or>our iz>is yz>ys"
IRREGULAR = """
    er>re ered>red ering>ring l>ll ll>l e>ae e>oe og>ogue se>ce sk>sc ol>oul ay>ey oz>os ow>ough
    lry>llery euver>oeuvre euvere>oeuvre euveri>oeuvri num>nium paj>pyj lty>lity artif>artef
    ulf>ulph cker>quer ticin>tisin ticed>tised must>moust dgm>dgem donut>doughnut
"""
# The British list has the first of these too, but few British writers would choose it.
PREFERRED = """
    mom>mum moms>mums mommy>mummy mommies>mummies math>maths airplane>aeroplane airplanes>aeroplanes
"""
NAMES = {"chile", "chiles", "manila", "dora", "borg"}  # listed without a capital too
SHORTEST = 4  # letters


def words_of(name: str) -> set[str]:
    return {
        word
        for word in (LISTS / name).read_text("utf-8").split()
        if word.isalpha() and word.islower()
    }


def changed(word: str, changes: str) -> Iterator[str]:
    """`word` with each change, at each place where it applies."""
    for old, new in (change.split(">") for change in changes.split()):
        for found in re.finditer(old, word):
            yield word[: found.start()] + new + word[found.end() :]


def pairs(size: str, changes: str) -> Iterator[tuple[str, str]]:
    american, british = (words_of(f"{name}-english{size}") for name in ("american", "british"))
    for word in american - british - NAMES:
        once = list(changed(word, changes))
        twice = (again for each in once for again in changed(each, changes))
        listed = [each for each in (*once, *twice) if each in british]
        if listed and len(word) >= SHORTEST:
            yield word, min(listed, key=american.__contains__)


def main() -> None:
    found = dict(pairs("-large", REGULAR)) | dict(pairs("", f"{REGULAR} {IRREGULAR}"))
    found |= dict(pair.split(">") for pair in PREFERRED.split())
    print(HEADING, *(f"{word} {found[word]}" for word in sorted(found)), sep="\n")


if __name__ == "__main__":
    main()
