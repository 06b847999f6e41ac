"""The pairs of spellings from which `py_model.ngrams.variants` makes a variant of a model."""

from collections.abc import Iterable, Sequence

from py_model.errors import BuildError
from py_model.ngrams.vocabulary import is_word_list
from py_model.text.language import Language


def respellings(lines: Iterable[str], keys: Sequence[str], language: Language) -> list[str]:
    """For each line such as "color colour" whose first word is among `keys`, its two words.

    A possessive follows its word, and no word is in two pairs.
    """
    known, words = set(keys), dict[str, None]()
    for line in lines:
        pair = language.fold(line).partition("#")[0].split()
        if pair and not (len(set(pair)) == len(pair) == 2 and is_word_list(pair)):
            raise BuildError(f'--variant needs lines such as "color colour", not "{line}".')
        for ending in "", language.rules.possessive:
            inflected = [word + ending for word in pair]
            if pair and inflected[0] in known and words.keys().isdisjoint(inflected):
                words |= dict.fromkeys(inflected)
    return list(words)
