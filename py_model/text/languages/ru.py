"""Russian."""

from py_model.text.languages import Offensive, Rules

RULES = Rules(
    keyboard="йцукенгшщзхъ фывапролджэ ячсмитьбю",
    accents="ё",
    marks=".,?!-:;«»()",
    abbreviations="им напр проф см стр ул",
    plurals="ы и а>ы а>и",
    offensive=Offensive(
        source="russian",
        allowed="секс голый бардак бугор обнаженный хрен фига хапать gol мент офигеть",
        added="сука пизда пиздец мудак пидор",
        endings="а у ом е ы и ов а>ы а>у а>е а>ой о>а ь>и",
        roots="пизд|^(на|по|о|ни)?ху[йеёия]|^(вы|за|на|по|у|от[ъь])?[её]б([аулнё]|$)|^бля[дт]",
    ),
)
