"""The sources read through once and spilled as tokens, ready to be counted."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import IO

import numpy as np

from py_model.build.arrays import Ints
from py_model.build.corpus.copies import UNCOUNTED_COPIES, hide_copies
from py_model.build.corpus.encode import LINE_ID, Block, Encoder
from py_model.build.corpus.forms import Forms
from py_model.build.corpus.language_guess import SAMPLE, guess_language, require_spaces
from py_model.build.corpus.mask import MaskedWords
from py_model.build.corpus.repeats import thin_repeats
from py_model.build.corpus.selection import training_blocks
from py_model.build.options import Options
from py_model.build.progress import Progress
from py_model.build.read import ReadOptions, Source, find_sources
from py_model.build.spill import SpillFile
from py_model.errors import BuildError
from py_model.ngrams.vocabulary import FIRST_WORD
from py_model.text.language import Language
from py_model.text.tokenizer import Tokenizer

MAX_TUNING = 500_000  # characters of held-out text; more would not change what is fitted on it


@dataclass(frozen=True)
class Corpus:
    language: Language  # that it was read in
    seems: str  # the language that its stop words point to
    forms: Forms
    blocks: Sequence[Block]
    tuning: Ints | None  # the tokens of the held-out text to fit on
    names: Sequence[str]  # of the sources
    lines: Ints  # in each source
    words: Ints  # in each source, repeated passages included
    unmet_masks: Sequence[str]  # words to hide that it does not have


def read_corpus(
    sources: Sequence[Source],
    options: Options,
    held_out: list[IO[bytes]],
    spill: SpillFile,
    progress: Progress,
) -> Corpus:
    """Read `sources` in the language that `options` name, or else in the one they seem to be in."""
    fit_to = _start_of(options.fit_to, sources[0].options) if options.fit_to else None
    texts = _texts(sources, options, held_out, progress)
    opening = _opening(texts)
    seems = guess_language("".join(text for _, text in opening))
    language = Language(options.language or seems)
    tokenizer = Tokenizer(language)
    encoder, masked = Encoder(tokenizer), MaskedWords(options.mask, tokenizer)
    names = [source.name for source in sources]
    lines, words = np.zeros((2, len(sources)), np.int64)
    blocks = []
    for source, tokens in encoder.encode_all(chain(opening, texts)):
        lines[source] += np.count_nonzero(tokens == LINE_ID) - 1
        words[source] += np.count_nonzero(tokens >= FIRST_WORD)
        blocks.append(Block(source, spill.put(masked.apply(tokens, names[source], encoder.forms))))
    if not words.any():
        where = names[0] if len(names) == 1 else "the text"
        raise BuildError(f"There are no words in {where} to build from.")
    tuning_text = fit_to if fit_to is not None else _validation_text(held_out)
    tuning = None if tuning_text is None else encoder.encode(tuning_text)
    forms = Forms.of(encoder.forms, language)
    if options.private:
        progress.show("Hiding copies")
        blocks = hide_copies(blocks, forms, spill)
    if not options.keep_repeats:
        progress.show("Thinning repeats")
        blocks = thin_repeats(blocks, spill, UNCOUNTED_COPIES if options.private else 0)
    return Corpus(language, seems, forms, blocks, tuning, names, lines, words, masked.unmet)


def _texts(
    sources: Sequence[Source], options: Options, held_out: list[IO[bytes]], progress: Progress
) -> Iterator[tuple[int, str]]:
    characters = 0
    for number, source in enumerate(sources):
        for text in training_blocks(source, options, held_out):
            require_spaces(text, source.name)
            characters += len(text)
            progress.show("Reading", f"{number + 1} of {len(sources)}, {characters:,} characters")
            yield number, text


def _opening(texts: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    """The first texts: enough to tell the language by."""
    opening, length = [], 0
    for source, text in texts:
        opening.append((source, text))
        if (length := length + len(text)) >= SAMPLE:
            break
    return opening


def _start_of(path: str, options: ReadOptions) -> str:
    """The text to fit to, read as the sources are. It need not have their members or writers."""
    text = ""
    for source in find_sources(path, replace(options, members=None, writers=())).sources:
        for block in replace(source, options=options).blocks():
            if len(text := text + block) >= MAX_TUNING:
                return text[:MAX_TUNING]
    return text


def _validation_text(held_out: list[IO[bytes]]) -> str | None:
    if not held_out:
        return None
    held_out[0].seek(0)
    return held_out[0].read(MAX_TUNING).decode(errors="ignore")
