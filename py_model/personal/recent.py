"""The text before the caret, as a `Usage`."""

from collections import Counter
from collections.abc import Sequence

from py_model.text.capitals import is_shouted
from py_model.text.tokenizer import MARKS, is_word, starts_sentence


class Recent:
    """It changes with every word, so it is searched when asked, not indexed in advance."""

    def __init__(self, tokens: list[str], keys: list[str]) -> None:
        self._tokens = tokens
        self._keys = keys
        self._counts = Counter(keys)
        for mark in self._counts.keys() & MARKS:
            del self._counts[mark]
        self.total = self._counts.total()

    def followers(self, context: Sequence[str]) -> dict[str, int]:
        if not context:
            return self._counts
        keys = self._keys
        found: dict[str, int] = {}
        for i in self._places(context[-1])[:-1]:  # the last place is the context itself
            if is_word(keys[i + 1]) and keys[max(i + 1 - len(context), 0) : i + 1] == context:
                found[keys[i + 1]] = found.get(keys[i + 1], 0) + 1
        return found

    def starting(self, prefix: str) -> list[str]:
        return [key for key in self._counts if key.startswith(prefix)]

    def form(self, key: str, known: bool) -> str | None:
        """How the word was last written, where that says something about the word itself."""
        if key in self._counts:
            for i in reversed(self._places(key)):
                if shows_form(self._tokens, i, known):
                    return self._tokens[i]
        return None

    def _places(self, key: str) -> list[int]:
        places = [-1]
        for _ in range(self._keys.count(key)):
            places.append(self._keys.index(key, places[-1] + 1))
        return places[1:]


def shows_form(tokens: Sequence[str], i: int, known: bool) -> bool:
    """Whether a word's capitals are its own, and not a sentence's or for emphasis."""
    if is_shouted(tokens[i]):
        beside = [*tokens[max(i - 1, 0) : i], *tokens[i + 1 : i + 2]]
        return not known and not any(map(is_shouted, beside))
    return not known or not starts_sentence(tokens, i)
