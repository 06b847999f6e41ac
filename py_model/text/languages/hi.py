"""Hindi."""

from py_model.text.languages import Rules

RULES = Rules(
    abbreviations="डॉ",
)
