"""Seeded mixes of typing, pasting, pausing and deleting, in which each private stretch is marked.

All that is pasted or typed in a pause is made of PRIVATE words, and each secret has letters of its
own. So any trace of them can be found by searching.
"""

import random

OPEN = ["we", "saw", "the", "garden", "Thandeka", "today.", "and", "then,"]
PRIVATE = ["walrus", "Quillon", "marmalade.", "juniper"]
SECRETS = ["zqXvbnRt%", "ILoveMyCat!!", "$ecretWord", "kJHgfdSA", "wkfj-xnqp-Rtzb", "Plum7!harbor"]
CUED = ["my password is Fluffykins", "PIN: rhubarb"]
TRACES = [
    stretch.strip("$").lower()[start : start + 4]
    for stretch in [*PRIVATE, *SECRETS, "Fluffykins", "rhubarb"]
    for start in (0, 1, 3)
]


def steps(seed, count):
    """Each step is ("type" | "paste" | "pause", text), ("delete", keys) or ("move", share).

    A move puts the caret at the start of the word nearest to that share of the text.
    """
    chance = random.Random(seed)

    def words(kinds):
        return " ".join(chance.choices(kinds, k=chance.randint(1, 3))) + chance.choice("   \n")

    for _ in range(count):
        yield chance.choice(
            [
                ("type", words(OPEN)),
                ("type", words(OPEN)),
                ("type", chance.choice(SECRETS + CUED) + " "),
                ("paste", words(PRIVATE)),
                ("pause", words(PRIVATE)),
                ("delete", chance.randint(1, 12)),
                ("move", chance.choice([chance.random(), 1])),
            ]
        )


def word_start(text, share):
    place = round(share * len(text))
    while 0 < place < len(text) and not text[place - 1].isspace():
        place -= 1
    return place


def traces_in(stored):
    return [trace for trace in TRACES if trace in stored.lower()]
