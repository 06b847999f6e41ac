"""A typist who picks each word as soon as it appears, and lines for them to write."""

import re
from typing import NamedTuple

LINES = {
    "en": [
        "I am not at home, so please leave the parcel next door.",
        'She said "thank you very much" and left; nobody knew why...',
        "Is it really a well-known story?! The teacher's desk is gone.",
        "Bring fruit and/or bread (nothing sweet), and we can share it.",
        "He called it 'something special' but the parents' room was empty.",
        "This is **important**: write to anna@example.org or see example.com today.",
        "Note: Please come Monday–Friday; Do (if you can) say 'right away' too.",
        "Thanks :) I will come soon - maybe on Monday, maybe not.",
        "“Good morning,” she said. ‘Hello’ was all that he could answer.",
        "We need 12 chairs, 3 tables and a mother-in-law who can't say no!",
        "They asked: \"Why would anyone say 'never'?\" Then they laughed.",
    ],
    "fr": [
        "Pouvez-vous venir demain ? Je serai près de l'hôpital.",
        "Elle a dit « merci beaucoup », puis elle est partie !",
        "Voici la liste : du pain, du fromage et/ou des pommes ; rien d'autre.",
        "Est-ce qu'il pleut aujourd'hui ? Peut-être (ou peut-être pas)...",
        "C'est l'homme qui habite au-dessus, n'est-ce pas ?",
    ],
    "de": [
        "Sie sagte: „Vielen Dank“, und ging nach Hause.",
        "»Morgen«, meinte er, »kommen wir wieder!«",
        "Alles hat Vor- und Nachteile, aber wie geht's weiter?",
        "Wir treffen uns am 3. Mai (bitte pünktlich) - oder später.",
        "Schreib eine E-Mail an die Lehrerin/den Lehrer. Danke!",
    ],
}

# A French word that leans on the next, or any other word.
WORD = re.compile(r"\b(?i:[cdjln]|qu)'|[^\W\d_]+(?:['’][^\W\d_]+)*")


class Spot(NamedTuple):
    """Where a line is written: the text with its caret, and what is typed around the line."""

    text: str
    lead: str
    tail: str


SPOTS = {
    "at the end": Spot("‸", "", "\n"),
    "before a word": Spot("Start. ‸at last", "", " "),
    "before a space": Spot("Start.‸ at last", " ", ""),
}


def write(field, line, spot, types_spaces):
    """Write `line` at `spot`. Gives the text that was meant, and the number of picks.

    `field` has `put(text)`, `key(character)`, `suggestions()` and `choose(word)`.
    """
    field.put(spot.text)
    wanted, done, picks = spot.lead + line + spot.tail, 0, 0
    words = {i: word for word in WORD.finditer(wanted) for i in range(*word.span())}
    while done < len(wanted):
        word = words.get(done)
        if word and word[0] in field.suggestions():
            field.choose(word[0])
            picks += 1
            done = word.end() + (not types_spaces and wanted[word.end() :].startswith(" "))
        else:
            field.key(wanted[done])
            done += 1
    return spot.text.replace("‸", wanted), picks
