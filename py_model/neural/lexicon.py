"""The first token of each word of a vocabulary, in each way that the word can be written.

    "tomorrow"   " tomorrow"   "Tomorrow"   " Tomorrow"
     tom          ␣tomorrow     Tom          ␣Tom

Tokenizing a whole vocabulary takes a second natively, but much longer in the page. So a site
carries the result as a file: msgpack, deflated, of the words and their four tokens.
"""

import zlib

import msgpack
import numpy as np
from numpy.typing import NDArray

from py_model.neural.prompt import Encode
from py_model.ngrams.vocabulary import UNKNOWN_ID, Vocabulary
from py_model.text.language import Language

NO_TOKEN = 0  # it stands for the end of a text, or the like, so no word begins with it
MOST_MISSING = 10_000  # words that are tokenized because a file lacks them


class Lexicon:
    """`tokens[spaced, capital, word_id]` is a first token, or NO_TOKEN."""

    def __init__(
        self, vocabulary: Vocabulary, language: Language, encode: Encode, file: bytes | None = None
    ) -> None:
        self._keys = keys = vocabulary.keys
        self._language, self._encode = language, encode
        self.tokens: NDArray[np.intp] = np.full((2, 2, len(keys)), NO_TOKEN)
        missing = np.arange(len(keys))
        if file:
            self._read(file)
            missing = np.flatnonzero(self.tokens[0, 0] == NO_TOKEN)
            rarities = np.frombuffer(vocabulary.rarities, np.uint8)[missing]
            missing = missing[np.argsort(rarities, kind="stable")[:MOST_MISSING]]
        small = [keys[word_id] for word_id in missing.tolist()]
        forms = map(vocabulary.form, missing.tolist(), small)
        large = [language.capitalise(form) if form.islower() else form for form in forms]
        self.tokens[:, :, missing] = [
            [[encode(space + word)[0] for word in words] for words in (small, large)]
            for space in ("", " ")
        ]

    def first_tokens(self, key: str, word_id: int, spaced: bool) -> list[int]:
        """Those of any one word, without a capital and with one."""
        if word_id != UNKNOWN_ID:
            found: list[int] = self.tokens[int(spaced), :, word_id].tolist()
            return found
        space = " " * spaced
        return [self._encode(space + word)[0] for word in (key, self._language.capitalise(key))]

    def to_bytes(self) -> bytes:
        return zlib.compress(msgpack.packb([self._keys, self.tokens.astype("<i4").tobytes()]))

    def _read(self, file: bytes) -> None:
        """Take the tokens of the words that the file has, which may be another vocabulary's."""
        keys, packed = msgpack.unpackb(zlib.decompress(file))
        places = {key: place for place, key in enumerate(keys)}
        found = np.array([places.get(key, -1) for key in self._keys])
        tokens = np.frombuffer(packed, "<i4").reshape(2, 2, -1)
        self.tokens[:] = np.where(found >= 0, tokens[:, :, found], NO_TOKEN)
