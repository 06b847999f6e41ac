"""Irregular words as children and learners of English write them: "teached", "mouses"."""

import re
from collections.abc import Iterator

from scripts.slips.explain import Example

# Each plain form, and then its irregular ones.
VERBS = """
    become/became begin/began/begun bend/bent bind/bound bite/bit/bitten bleed/bled blow/blew/blown
    break/broke/broken bring/brought build/built buy/bought catch/caught choose/chose/chosen
    come/came creep/crept cut/cut deal/dealt dig/dug draw/drew/drawn drink/drank/drunk
    drive/drove/driven eat/ate/eaten fall/fell/fallen feed/fed feel/felt fight/fought find/found
    fly/flew/flown forget/forgot/forgotten freeze/froze/frozen get/got give/gave/given go/went/gone
    grow/grew/grown hear/heard hide/hid/hidden hit/hit hold/held hurt/hurt keep/kept know/knew/known
    lay/laid lead/led leave/left lend/lent lose/lost make/made mean/meant meet/met pay/paid put/put
    read/read ride/rode/ridden rise/rose/risen run/ran/run say/said seek/sought sell/sold send/sent
    shake/shook/shaken shoot/shot shut/shut sing/sang/sung sink/sank/sunk sit/sat sleep/slept
    slide/slid speak/spoke/spoken spend/spent spin/spun spread/spread stand/stood steal/stole/stolen
    stick/stuck sting/stung strike/struck sweep/swept swim/swam/swum swing/swung take/took/taken
    teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown wake/woke/woken
    wear/wore/worn weep/wept win/won write/wrote/written
"""
NOUNS = """
    calf/calves child/children foot/feet goose/geese half/halves knife/knives leaf/leaves life/lives
    loaf/loaves man/men mouse/mice self/selves sheep/sheep shelf/shelves thief/thieves tooth/teeth
    wife/wives wolf/wolves
"""


def regularised() -> Iterator[Example]:
    """Each irregular form, with the plain one and the usual ending in its place."""
    for words, regular in (VERBS, _past), (NOUNS, lambda noun: noun + "s"):
        for plain, *forms in (group.split("/") for group in words.split()):
            for form in forms:
                yield Example(form, regular(plain))


def _past(verb: str) -> str:
    doubled = verb[-1] if re.search("[^aeiou][aeiou][gmnt]$", verb) else ""
    return verb.removesuffix("e") + doubled + "ed"
