"""Catalan."""

from py_model.text.languages import Rules

RULES = Rules(
    elisions="d l m n s t",
)
