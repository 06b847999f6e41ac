"""Text to numbered tokens.

Polars splits the text at spaces and numbers the distinct chunks. The predictor's own tokenizer
then sees each chunk once, however often it occurs.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np
import polars as pl

from py_model.build.arrays import Ints
from py_model.build.cores import CORES, in_parallel
from py_model.build.corpus.secrets import conceal_after_cues
from py_model.build.spill import Extent
from py_model.ngrams.vocabulary import MARK_IDS
from py_model.text.secrets import looks_secret
from py_model.text.tokenizer import ADDRESS, LINE, MARKS, Tokenizer, is_word

LINE_ID = MARK_IDS[LINE]
MAX_CHUNKS = 3_000_000  # remembered at once
MAX_AHEAD = 4  # texts being split: more would only wait for the tokenizer
UNSEEN = -1


class Block(NamedTuple):
    """Some lines of one source, as spilled tokens, with LINE before, between and after them."""

    source: int
    tokens: Extent


class Encoder:
    """Numbers each distinct form of a word ("The", "the"), after the marks, as it is first met."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._form_ids = _FormIds()
        self._table = _ChunkTable()

    @property
    def forms(self) -> list[str]:
        """Each form, by its number."""
        return self._form_ids.forms

    def encode_all(self, texts: Iterable[tuple[int, str]]) -> Iterator[tuple[int, Ints]]:
        """The tokens of each labelled text. Later texts are split while one is tokenized."""

        def split(labelled: tuple[int, str]) -> tuple[int, _ChunkTable, pl.Series]:
            table = self._table
            text = conceal_after_cues(labelled[1], self._tokenizer.language)
            return labelled[0], table, table.split(text)

        for label, table, chunks in in_parallel(split, texts, min(CORES, MAX_AHEAD)):
            yield label, without_empty_lines(table.tokens(chunks, self._tokenize))
            if len(self._table) > MAX_CHUNKS:
                self._table = _ChunkTable()

    def encode(self, text: str) -> Ints:
        """The tokens of `text`."""
        return without_empty_lines(self._table.tokens(self._table.split(text), self._tokenize))

    def _tokenize(self, chunk: str) -> list[int]:
        if chunk == "\n":
            return [LINE_ID]
        return [self._form_ids[token] for part in chunk.split() for token in self._tokens(part)]

    def _tokens(self, chunk: str) -> tuple[str, ...]:
        tokens = self._tokenizer.chunk(chunk)
        if looks_secret(chunk) and any(map(is_word, tokens)):
            return (ADDRESS,) if is_word(tokens[-1]) else (ADDRESS, tokens[-1])
        return tokens


class _FormIds(dict[str, int]):
    """Gives a form the next number when it is first looked up."""

    def __init__(self) -> None:
        super().__init__(MARK_IDS)
        self.forms = list(MARKS)

    def __missing__(self, form: str) -> int:
        self[form] = form_id = len(self.forms)
        self.forms.append(form)
        return form_id


class _ChunkTable:
    """The tokens of each distinct chunk that has been met."""

    def __init__(self) -> None:
        # Polars keeps a numbering only while some series uses it.
        self._numbering = pl.Series(dtype=pl.Categorical(pl.Categories.random()))
        self._tokens = array("i")  # of all the chunks, end to end
        self._spans = np.zeros((0, 2), np.int32)  # each chunk's start and length there, or UNSEEN

    def __len__(self) -> int:
        return len(self._spans)

    def split(self, text: str) -> pl.Series:
        """The numbered chunks of `text`, with "\\n" around each line. Any thread may call this."""
        spaced = f"\n{text}\n".replace("\n", " \n ")
        return pl.Series([spaced]).str.split(" ").explode().cast(self._numbering.dtype)

    def tokens(self, chunks: pl.Series, tokenize: Callable[[str], list[int]]) -> Ints:
        """The tokens of `chunks`, end to end."""
        numbers = chunks.to_physical().to_numpy()
        more = max(int(numbers.max()) + 1 - len(self), 0)
        self._spans = np.concatenate([self._spans, np.full((more, 2), UNSEEN, np.int32)])
        new = chunks.filter(self._spans[numbers, 0] == UNSEEN).unique()
        found = list(map(tokenize, new.cast(pl.String).to_list()))
        sizes = np.fromiter(map(len, found), np.int32, len(found))
        starts = len(self._tokens) + np.cumsum(sizes) - sizes
        self._spans[new.to_physical().to_numpy()] = np.column_stack([starts, sizes])
        self._tokens.extend(chain.from_iterable(found))

        first, lengths = self._spans.take(numbers, axis=0).T
        ends = np.cumsum(lengths)
        places = np.arange(ends[-1]) + np.repeat(first + lengths - ends, lengths)
        tokens: Ints = np.frombuffer(self._tokens, np.int32)[places]
        return tokens


def without_empty_lines(tokens: Ints) -> Ints:
    """`tokens` with each run of LINE cut to one."""
    is_line = tokens == LINE_ID
    is_line[1:] &= is_line[:-1]
    is_line[0] = False
    return np.compress(~is_line, tokens)
