"""Measuring a predictor on held-out text. docs/evaluation.md says what each measure means.

Typing and repair are scored through a `suggest` function alone, so any predictor can take the
same test.
"""

from py_model.evaluation.likelihood import score_lines
from py_model.evaluation.offers import Suggest, offers_of
from py_model.evaluation.trial import Figure, Trial
from py_model.evaluation.typist import type_lines
from py_model.evaluation.typos import Typo, read_typos, repair_typos, slips_in

__all__ = [
    "Figure",
    "Suggest",
    "Trial",
    "Typo",
    "offers_of",
    "read_typos",
    "repair_typos",
    "score_lines",
    "slips_in",
    "type_lines",
]
