"""Misspellings from two public word lists, for the commoner words of the shipped model."""

import re
from collections import defaultdict
from importlib.resources import files
from itertools import permutations
from typing import NamedTuple

from py_model.ngrams.vocabulary import Vocabulary
from scripts.slips.explain import Example
from scripts.slips.irregular import regularised
from scripts.slips.pronounced import pronunciations
from scripts.slips.respelling import Ear

PLAIN = re.compile("[a-z]+(?:'[a-z]+)?")
WORDS = 14_000
EVERYDAY_WORDS = 6_000  # that show how sounds are written
HOMOPHONE = 1.5  # nats
IRREGULAR = 1.5


class Examples(NamedTuple):
    misspelled: list[Example]  # to learn slips from
    whole: dict[Example, float]  # whole words that are written for others, with their costs
    ear: Ear
    said: dict[str, list[str]]  # the words that have each string of sounds, commonest first


def public_examples(vocabulary: Vocabulary) -> Examples:
    ranked = sorted(zip(vocabulary.rarities, vocabulary.keys, vocabulary.forms(), strict=True))
    forms = {key: form for _, key, form in ranked[:WORDS] if is_plain(key)}
    pronounced = pronunciations()
    said = defaultdict(list)
    for word in forms:
        for sounds in pronounced.get(word, ()):
            said[sounds].append(word)
    # Names follow other languages' rules.
    words = [word for word, form in forms.items() if word == form and word in pronounced]
    ear = Ear({word: pronounced[word][0] for word in words[:EVERYDAY_WORDS]})
    whole = dict.fromkeys(_homophones({word: pronounced[word][0] for word in words}), HOMOPHONE)
    whole |= dict.fromkeys(regularised(), IRREGULAR)
    return Examples(_listed(set(words)) + ear.sample(), whole, ear, said)


def is_plain(word: str) -> bool:
    return bool(PLAIN.fullmatch(word))


def _listed(words: set[str]) -> list[Example]:
    """The misspellings that codespell has one correction for."""
    lines = (files("codespell_lib") / "data/dictionary.txt").read_text("utf-8").splitlines()
    rows = (line.split("->") for line in lines)
    return [Example(meant, typed) for typed, meant in rows if meant in words and is_plain(typed)]


def _homophones(pronounced: dict[str, str]) -> list[Example]:
    alike = defaultdict(list)
    for word, sounds in pronounced.items():
        if len(word) > 1:
            alike[sounds].append(word)
    return [Example(*pair) for words in alike.values() for pair in permutations(words, 2)]
