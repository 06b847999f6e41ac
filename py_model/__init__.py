"""Foreword's predictor: word suggestions from n-gram tables, on msgpack and the standard library.

>>> from py_model import Predictor
>>> Predictor.load().suggest("Thank you very ")[0].word
'much'
"""

from py_model.errors import ForewordError, ModelError, NeuralError, WordsError
from py_model.ngrams.modelfile import MAX_MODEL_BYTES, SHIPPED_MODEL
from py_model.personal.user_words import UserWords
from py_model.predictor import Predictor
from py_model.suggest.candidate import Suggestion
from py_model.suggest.places import WINDOW
from py_model.suggest.scores import WordScore
from py_model.text.edits import Edit

__all__ = [
    "MAX_MODEL_BYTES",
    "SHIPPED_MODEL",
    "WINDOW",
    "Edit",
    "ForewordError",
    "ModelError",
    "NeuralError",
    "Predictor",
    "Suggestion",
    "UserWords",
    "WordScore",
    "WordsError",
]
