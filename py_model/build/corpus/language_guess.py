"""What a sample of the text tells: its language, by its stop words, and whether it has spaces."""

import re
from collections import Counter
from functools import cache

import stop_words

from py_model.errors import BuildError
from py_model.text.language import Language

SAMPLE = 100_000  # characters
UNDETERMINED = "und"
LEAST_STOP_WORD_SHARE = 0.2

# Runs of letters in scripts that are written without spaces, and the longest that a run can be
# on average if the words have been separated.
_UNSPACED = {
    re.compile("[\u3040-\u30ff\u3400-\u9fff]+"): 4,  # Chinese, Japanese
    re.compile(
        "[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff]+"
    ): 12,  # Thai, Lao, Tibetan, Burmese, Khmer
}


def require_spaces(text: str, name: str) -> None:
    """Refuse text whose words are not separated."""
    sample = text[:SAMPLE]
    for script, longest in _UNSPACED.items():
        runs = script.findall(sample)
        letters = sum(map(len, runs))
        if letters > len(sample) / 3 and letters > longest * len(runs):
            raise BuildError(
                f"{name} is in a script without spaces, and Foreword needs the words separated. "
                "Put a space between them with a word segmenter, then build again."
            )


def guess_language(text: str) -> str:
    """The language whose stop words make up most of `text`, if any's make up much of it."""
    words = Counter(word.strip(".,;:!?\"'") for word in text[:SAMPLE].lower().split())
    found = {
        code: sum(words[word] for word in _stop_words(code) if word.isalpha())
        for code in ["en", *sorted(stop_words.LANGUAGE_MAPPING)]
    }
    best = max(found, key=found.__getitem__)
    return best if found[best] > LEAST_STOP_WORD_SHARE * words.total() else UNDETERMINED


def everyday_words(language: Language) -> frozenset[str]:
    """The language's stop words, folded. A language with no list has none."""
    if language.primary not in stop_words.LANGUAGE_MAPPING:
        return frozenset()
    return frozenset(map(language.fold, _stop_words(language.primary)))


@cache
def _stop_words(code: str) -> frozenset[str]:
    return frozenset(stop_words.get_stop_words(code))
