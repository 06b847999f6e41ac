"""The predictor: Foreword's public face in Python."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from py_model.models import DEFAULT_LANGUAGE, model_file, shipped_language
from py_model.ngrams import modelfile
from py_model.ngrams.variants import OpenedModel, open_tables
from py_model.ngrams.vocabulary import UNKNOWN_ID
from py_model.personal.operations import WordOperations
from py_model.personal.user_words import UserWords
from py_model.suggest.candidate import Suggestion
from py_model.suggest.hostility import Hostility
from py_model.suggest.phrases import Phraser
from py_model.suggest.places import WINDOW, Places
from py_model.suggest.resources import Resources
from py_model.suggest.scores import WordScore, score_word, score_words
from py_model.text.edits import Edit, Place, edit_for
from py_model.text.language import Language
from py_model.text.tokenizer import Tokenizer
from py_model.typos.slips import Slips
from py_model.typos.speller import Speller

if TYPE_CHECKING:
    from py_model.neural.model import NeuralModel


class Predictor(WordOperations):
    """Suggests words. Get one from `load` or `from_bytes`."""

    def __init__(self, opened: OpenedModel, *, repair: bool, recent: bool) -> None:
        self.about, self.vocabulary, self.tables = opened
        self.language = Language(self.about["language"])
        self.words = UserWords(self.language.code)
        self.tokenizer = Tokenizer(self.language)
        self.speller = Speller(self.vocabulary, Slips(self.language))
        self.neural: NeuralModel | None = None
        self._resources = Resources(
            language=self.language,
            tokenizer=self.tokenizer,
            vocabulary=self.vocabulary,
            tables=self.tables,
            speller=self.speller,
            hostility=Hostility(self.vocabulary, self.language.rules),
            repair=repair,
            recent=recent,
        )
        self._places: Places | None = None

    @classmethod
    def load(
        cls,
        path: str | PathLike[str] | None = None,
        language: str | None = None,
        neural: bool | str | PathLike[str] = False,
        *,
        repair: bool = True,
        recent: bool = True,
    ) -> "Predictor":
        """Open a model file, or the shipped model of a `language`, by default English.

        `neural` mixes in a neural model: True for the default one, or a hub name or a folder.
        `repair` forgives typos, and `recent` favours the words before the caret.
        """
        if path is None:
            language = shipped_language(language or DEFAULT_LANGUAGE)
            path = model_file(language)
        opened = open_tables(modelfile.read_file(Path(path)), str(path), language)
        predictor = cls(opened, repair=repair, recent=recent)
        if neural:
            from py_model.neural.native.files import open_model

            predictor.neural = open_model(neural, opened)
        return predictor

    @classmethod
    def from_bytes(
        cls,
        data: bytes,
        name: str = "The model",
        *,
        language: str | None = None,
        repair: bool = True,
        recent: bool = True,
    ) -> "Predictor":
        """As `load`, from the bytes of a file that errors will call `name`."""
        opened = open_tables(modelfile.read(data, name), name, language)
        return cls(opened, repair=repair, recent=recent)

    def suggest(self, text: str, k: int = 5, *, capitals: bool = True) -> list[Suggestion]:
        """Up to `k` words, best first, for a caret at the end of `text`.

        With `capitals`, the first word of a sentence gets one even if it was typed without.
        """
        if k < 1:
            return []
        places = self.places
        caret, expansions = places.caret(text), self.words.expansions(text)
        if caret is None:
            return [Suggestion(*expansion, 1.0, ()) for expansion in expansions[:k]]
        return places.suggester(caret.settled).suggest(caret.typed, k, capitals, expansions)

    def phrase(self, text: str, *, capitals: bool = True) -> Suggestion | None:
        """Two or more words as one suggestion, if they are likely enough to come next."""
        return Phraser(self.places, self.picked, capitals).phrase(text)

    def pick(
        self,
        suggestion: Suggestion,
        before: str,
        after: str = "",
        *,
        space: bool = True,
        typed: int | None = None,
    ) -> Edit:
        """The edit that picking `suggestion` makes, given the text on each side of the caret.

        `typed` is how many characters before the caret were typed there just now, if that is
        known. A word begun among them leaves the text after the caret alone.
        """
        word, replaces, place = suggestion.word, suggestion.replaces, Place(before, after, typed)
        return edit_for(word, replaces, place, space, self.tokenizer, self._frequency)

    def picked(self, text: str, suggestion: Suggestion) -> str:
        """`text`, once `suggestion` has been picked at its end."""
        edit = self.pick(suggestion, text)
        return text.removesuffix(edit.delete_before) + edit.insert

    def score(self, text: str, word: str) -> float:
        """The probability that the tables give `word` as the next word after `text`."""
        return score_word(self.tokenizer.tokens(text[-WINDOW:]), word, self._resources).probability

    def score_sentence(self, text: str) -> list[WordScore]:
        """The score of each word of `text` after those before it. The whole's is their product."""
        return score_words(self.tokenizer.tokens(text), self._resources)

    def is_known(self, word: str) -> bool:
        """Whether the model's vocabulary has `word`."""
        return self.vocabulary.id(self.language.fold(word)) != UNKNOWN_ID

    @property
    def places(self) -> Places:
        """What has been worked out for the user's words and the neural model as they now are."""
        places, words = self._places, self.words
        if not (places and places.serves(words, self.neural)):
            places = self._places = Places(self._resources, words, self.neural, self.conceal)
        return places

    def _frequency(self, key: str) -> float:
        return self.vocabulary.frequency(key) if self.is_known(key) else 0.0
