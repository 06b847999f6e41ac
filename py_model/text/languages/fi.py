"""Finnish."""

from py_model.text.languages import Offensive, Rules

RULES = Rules(
    keyboard="qwertyuiopå asdfghjklöä zxcvbnm",
    abbreviations="esim ks mm ns",
    ordinal_dot=True,
    plurals="t",
    offensive=Offensive(
        source="finnish",
        allowed="""
            pistää jätkä panna muna reikä tavara naida pallit pano paljaalla pantava hitto piru
            narttu
        """,
        endings="n a ä t",
        roots="^vit+u|^paska|^kyrp|^neeker",
    ),
)
