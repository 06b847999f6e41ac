"""Applies the rule for secrets in `py_model.text.secrets` to more text than Python could scan."""

import polars as pl

from py_model.build.corpus.language_guess import everyday_words
from py_model.text.language import Language
from py_model.text.secrets import CUE_REACH, conceal, cue_pattern

STAND_IN = "@secret"  # which is read as an address


def conceal_after_cues(text: str, language: Language) -> str:
    """`text` without the secrets that follow a word such as "password"."""
    pattern = cue_pattern(language)
    lines = pl.Series([text]).str.split("\n").explode()
    # Word boundaries make the search slow, so they are tried only where the letters have matched.
    likely = lines.str.contains(pattern.replace(r"\b", "")).arg_true()
    cued = likely.filter(lines[likely].str.contains(pattern))
    if cued.is_empty():
        return text
    result = text.split("\n")
    is_common = everyday_words(language).__contains__
    for i in cued:
        end, reach = i + 1, CUE_REACH  # a secret may stand some lines below its cue
        while end < len(result) and reach > 0:
            end, reach = end + 1, reach - len(result[end]) - 1
        result[i:end] = conceal("\n".join(result[i:end]), language, is_common, STAND_IN).split("\n")
    return "\n".join(result)
