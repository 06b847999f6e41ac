"""A pruned model as the bytes that `modelfile` and `pages` in `py_model.ngrams` describe."""

import zlib
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from py_model.build.arrays import Floats, Ints, place_in_run, run_starts
from py_model.build.cores import in_parallel
from py_model.build.options import Options
from py_model.build.prune.budget import Pruned
from py_model.build.vocabulary.lexicon import Lexicon
from py_model.build.vocabulary.respellings import respellings
from py_model.ngrams import modelfile
from py_model.ngrams.about import About, OrderFacts
from py_model.ngrams.costs import BACKOFF_ZERO, CAPITAL_STEPS, NO_SCORE, STEPS_PER_NAT
from py_model.ngrams.modelfile import Contents, Table
from py_model.ngrams.pages import WIDTH, Listing
from py_model.ngrams.vocabulary import FIRST_WORD, regular_form
from py_model.text.language import Language

PAGE = 2048  # n-grams: larger pages deflate a little better, and take longer to open


class Packer:
    """Packs one vocabulary with tables of any size."""

    def __init__(self, lexicon: Lexicon, about: About, options: Options) -> None:
        self._about = about
        self._options = options
        language = Language(about["language"])
        capitals = np.rint(lexicon.capital_share * CAPITAL_STEPS)
        self._words = _word_list(lexicon.keys[FIRST_WORD:])
        self._forms = _word_list(_irregular(lexicon, capitals, language))
        self._rarities = _deflate(_costs(lexicon.frequency))
        self._capitals = _deflate(capitals)
        self._offensive = _word_list(sorted(lexicon.offensive))
        self._stop_words = _word_list(sorted(lexicon.stop_words))
        self._variants = {
            tag: _word_list(respellings(lines, lexicon.keys, language))
            for tag, lines in options.variants.items()
        }

    def pack(self, pruned: Pruned) -> bytes:
        """The whole file."""
        costs = _deflate(_costs(pruned.model.probability[0]))
        tables = list(in_parallel(lambda n: _table(pruned, n), range(1, len(pruned.rows))))
        sizes = [
            sum(map(len, [self._words, self._forms, self._rarities, self._capitals, costs])),
            *(len(table["directory"]) + len(table["pages"]) for table in tables),
        ]
        entries = [
            int((level.word_id[stored] >= FIRST_WORD).sum())
            for level, stored in zip(pruned.model.trie, pruned.stored, strict=True)
        ]
        orders = [
            OrderFacts(order=n + 1, rows=rows, entries=entries[n], bytes=sizes[n])
            for n, rows in enumerate(pruned.rows)
        ]
        about = self._about.copy()
        about["orders"], about["probabilities"] = orders, pruned.model.normalised
        return modelfile.write(
            Contents(
                about=about,
                continuations=self._options.continuations,
                words=self._words,
                forms=self._forms,
                costs=costs,
                rarities=self._rarities,
                capitals=self._capitals,
                offensive=self._offensive,
                stop_words=self._stop_words,
                tables=tables,
                separate_sentences=self._options.separate_sentences,
                variants=self._variants,
            )
        )


def _irregular(lexicon: Lexicon, capitals: Floats, language: Language) -> Iterable[str]:
    words = zip(lexicon.keys, lexicon.forms, capitals.tolist(), strict=True)
    return (form for key, form, share in words if form != regular_form(key, share, language))


def _table(pruned: Pruned, n: int) -> Table:
    """Level `n` in pages. Pages break only between contexts."""
    level, below = pruned.model.trie[n], pruned.model.trie[n - 1]
    opens = run_starts(level.context)
    starts = np.append(np.flatnonzero(opens), len(level))
    contexts = level.context[opens]
    sizes = np.diff(starts)
    backoffs = _costs(pruned.model.backoff[n][contexts], BACKOFF_ZERO)
    places = place_in_run(below.context)[level.suffix]
    gaps = np.where(opens, places, np.diff(places, prepend=0))
    costs = np.where(pruned.stored[n], _costs(pruned.model.probability[n]), NO_SCORE)

    breaks = run_starts(starts[:-1] // PAGE) | run_starts(contexts >> 8 * WIDTH)
    bounds = np.append(np.flatnonzero(breaks), len(contexts))
    pages, directory = bytearray(), []
    for first, last in pairwise(bounds):
        ngrams = slice(starts[first], starts[last])
        page = _deflate(
            *_planes(np.diff(contexts[first:last], prepend=contexts[first])),
            *_planes(sizes[first:last]),
            backoffs[first:last],
            *_planes(gaps[ngrams]),
            costs[ngrams],
        )
        end = len(pages) + len(page)
        directory.append(Listing(contexts[first], ngrams.start, last - first, len(pages), end))
        pages += page
    return Table(
        directory=modelfile.deflate(np.array(directory, "<u4").tobytes()), pages=bytes(pages)
    )


def _costs(probability: Floats, zero: int = 0) -> Ints:
    cost = np.rint(zero - STEPS_PER_NAT * np.log(np.maximum(probability, 1e-300)))
    costs: Ints = np.clip(cost, 0, NO_SCORE - 1).astype(np.uint8)
    return costs


def _planes(numbers: Ints) -> list[Ints]:
    return [numbers >> 8 * i & 0xFF for i in range(WIDTH)]


def _deflate(*columns: Ints | Floats) -> bytes:
    """Columns of bytes, each with a Huffman code of its own. They have no phrases to look for."""
    deflater = zlib.compressobj(wbits=-zlib.MAX_WBITS, memLevel=9, strategy=zlib.Z_RLE)
    parts = [
        deflater.compress(column.astype(np.uint8).tobytes()) + deflater.flush(zlib.Z_BLOCK)
        for column in columns
    ]
    return b"".join(parts) + deflater.flush()


def _word_list(words: Iterable[str]) -> bytes:
    return modelfile.deflate("\n".join(words).encode())
