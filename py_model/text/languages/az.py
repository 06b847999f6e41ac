"""Azerbaijani."""

from py_model.text.languages import Rules

RULES = Rules(
    dotless_i=True,
)
