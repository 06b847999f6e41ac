"""What every list of suggestions draws on."""

from typing import NamedTuple

from py_model.ngrams.tables import Tables
from py_model.ngrams.vocabulary import Vocabulary
from py_model.suggest.hostility import Hostility
from py_model.text.language import Language
from py_model.text.tokenizer import Tokenizer
from py_model.typos.speller import Speller


class Resources(NamedTuple):
    """The parts of an opened model file, and what the predictor does beyond reading its tables."""

    language: Language
    tokenizer: Tokenizer
    vocabulary: Vocabulary
    tables: Tables
    speller: Speller
    hostility: Hostility
    repair: bool
    recent: bool
