"""Turkish."""

from py_model.text.languages import Rules

RULES = Rules(
    keyboard="qwertyuıopğü asdfghjklşi zxcvbnmöç",
    abbreviations="av doç dr prof sn",
    dotless_i=True,
    ordinal_dot=True,
)
