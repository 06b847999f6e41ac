"""All that differs between languages, in one file for each, named by its code: `fr.py`.

To add a language, add its file. One with no file gets Unicode's rules and the defaults below.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple


class Offensive(NamedTuple):
    """Slurs and obscenities, which a model neither holds nor offers. Only the builder reads this.

    The lists of glin-profanity were made for moderating chat, so they also hold everyday, medical
    and plain descriptive words. The corrections to them are model-labelled.
    """

    # The name of the glin-profanity list to start from.
    source: str
    # The words on it, or among its inflections, that are not slurs or obscenities.
    allowed: str = ""
    # Those that it lacks.
    added: str = ""
    # What each word is inflected with: "s" adds, "y>ies" swaps, and "+ed" doubles a letter first.
    endings: str = ""
    # Regular expressions for the roots that make any word offensive.
    roots: str = ""


class Rules(NamedTuple):
    """A list of words has spaces between them. A list of single characters has none."""

    # The rows of letter keys, from the top.
    keyboard: str = "qwertyuiop asdfghjkl zxcvbnm"
    # The letters that those rows lack, commonest first.
    accents: str = ""
    # The marks that a keyboard should offer, commonest first.
    marks: str = ".?,'!-:;\"()"
    # A full stop after one of these does not end the sentence.
    abbreviations: str = ""
    # Nor does one after a number, where "3." means "third".
    ordinal_dot: bool = False
    # Short words that lose their vowel and lean on the next word: "l'hôpital" is two words.
    elisions: str = ""
    # What can follow an apostrophe at the end of a word. Other letters there open a quotation.
    # With none listed, any can.
    clitics: str = ""
    # The words that can follow a hanging hyphen, as in "Vor- und Nachteile".
    conjunctions: str = ""
    # The ending that any noun can take to show whose something is.
    possessive: str = ""
    # The endings that make a name plural, written as those of `Offensive` are.
    plurals: str = "s s>ses x>xes z>zes h>hes o>oes y>ies"
    # The marks that are written with a space before them.
    spaced_marks: str = ""
    # The opening quotation marks that are written with a space after them.
    spaced_openers: str = ""
    # Whether "I" is the capital of "ı", and "İ" that of "i".
    dotless_i: bool = False
    # Two letters that take a capital together, as in the Dutch "IJs".
    digraph: str = ""
    # Groups such as "f/ph", in which any spelling may be written for any other.
    # In "h/", the letter is silent.
    same_sounds: str = ""
    similar_sounds: str = ""
    # The words that announce a secret, with hyphens for spaces. The English ones always apply.
    secret_cues: str = ""
    # Groups of people, and hostile words: neither is brought up just after the other. A "*" stands
    # for any ending. The lists are model-written.
    groups: str = ""
    hostile: str = ""
    # A language has none until its list has been read: some mostly block everyday words.
    offensive: Offensive | None = None


def rules_for(code: str) -> Rules:
    """The rules of the language with a two- or three-letter `code`."""
    name = f"{__name__}.{code}"
    rules: Rules = import_module(name).RULES if code.isalpha() and find_spec(name) else Rules()
    return rules
