"""Greek."""

from py_model.text.languages import Rules

RULES = Rules(
    keyboard=";ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
)
