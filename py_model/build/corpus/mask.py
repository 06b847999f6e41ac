"""Reads the words that the user listed as unknown, so that a name does not reach the model."""

from collections.abc import Mapping, Sequence

import numpy as np

from py_model.build.arrays import Ints
from py_model.build.inflection import inflections
from py_model.build.options import matches
from py_model.ngrams.vocabulary import UNKNOWN_ID
from py_model.text.tokenizer import Tokenizer, is_word


class MaskedWords:
    """`listed` has the words to hide in the sources that each pattern names."""

    def __init__(self, listed: Mapping[str, Sequence[str]], tokenizer: Tokenizer) -> None:
        self._listed = listed
        self._language = tokenizer.language
        self._forms_seen = 0
        # For each listed entry, the numbers of its forms; and for each key, the entries with it.
        self._form_ids: dict[str, list[int]] = {e: [] for each in listed.values() for e in each}
        self._entries: dict[str, list[str]] = {}
        for entry in self._form_ids:
            for key in _keys(entry, tokenizer):
                self._entries.setdefault(key, []).append(entry)

    @property
    def unmet(self) -> list[str]:
        """The listed words that are nowhere in the text so far."""
        return [entry for entry, form_ids in self._form_ids.items() if not form_ids]

    def apply(self, tokens: Ints, source: str, forms: list[str]) -> Ints:
        """`tokens` without the words that are listed for the source of that name."""
        if not self._listed:
            return tokens
        self._find(forms)
        hidden = np.zeros(len(forms), bool)
        for pattern, entries in self._listed.items():
            if matches(pattern, source):
                hidden[[form_id for entry in entries for form_id in self._form_ids[entry]]] = True
        tokens[hidden[tokens]] = UNKNOWN_ID
        return tokens

    def _find(self, forms: list[str]) -> None:
        """Look for the listed words among the forms that are new since the last call."""
        new = self._language.fold_all(forms[self._forms_seen :])
        for form_id, key in enumerate(new, self._forms_seen):
            for entry in self._entries.get(key, ()):
                self._form_ids[entry].append(form_id)
        self._forms_seen = len(forms)


def _keys(entry: str, tokenizer: Tokenizer) -> set[str]:
    """The entry's words, folded, with the plurals and possessives that would give a name away."""
    language = tokenizer.language
    words = list(filter(is_word, language.fold_all(tokenizer.tokens(entry))))
    words += [plural for word in words for plural in inflections(word, language.rules.plurals)]
    return {word + ending for word in words for ending in ("", "'s")}
