"""The stages of a build, in order."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import numpy as np
import polars as pl

from py_model.build import output
from py_model.build.arrays import Floats
from py_model.build.backoff_model import BackoffModel, rescale
from py_model.build.base import SHIPPED, Base
from py_model.build.corpus.reading import Corpus, read_corpus
from py_model.build.corpus.weights import fit_corpus_weights
from py_model.build.count.counts import Counts, Stream, count_ngrams
from py_model.build.options import Options, for_source, matches
from py_model.build.pack.facts import describe
from py_model.build.pack.packer import Packer
from py_model.build.progress import Progress
from py_model.build.prune.budget import fit
from py_model.build.prune.candidates import Candidates
from py_model.build.read import Source
from py_model.build.smooth import method_named
from py_model.build.smooth.classes import ClassLift
from py_model.build.smooth.interpolation import DEFAULT_WEIGHTS, tune
from py_model.build.smooth.mixture import mix
from py_model.build.smooth.prior import with_prior
from py_model.build.spill import SpillFile, open_spill_file
from py_model.build.summary import Summary, names_among, warnings
from py_model.build.vocabulary.census import take_census
from py_model.build.vocabulary.settle import SettledWords, settle_words
from py_model.errors import BuildError
from py_model.ngrams import modelfile
from py_model.text.language import well_formed

HELD_OUT_PARTS = ("validation", "test")


def build_model(
    sources: Sequence[Source],
    path: str | Path,
    options: Options | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Build a model of `sources` at `path`, which is untouched unless all goes well."""
    path, options, progress = Path(path), options or Options(), progress or Progress()
    if not path.name:
        raise BuildError(f"{path} is a folder. Give -o the name of a file, such as mine.msgpack.")
    held_out = [path.with_suffix(f".{part}.txt") for part in HELD_OUT_PARTS if options.split]
    inputs = [*(source.location for source in sources), options.base or "", options.fit_to or ""]
    output.require_replaceable(path, held_out, inputs)
    _require_matches(sources, options)
    base = Base.load(options.base, options) if options.base and options.base != SHIPPED else None
    language_named = options.language is not None
    language = options.language or (base.about["language"] if base else None)
    options = replace(options, name=well_formed(options.name or path.stem), language=language)

    with output.naming_failures(path), ExitStack() as stack:
        spill = stack.enter_context(open_spill_file(path.parent))
        files: list[IO[bytes]] = [
            stack.enter_context(TemporaryFile(dir=path.parent)) for _ in held_out
        ]
        corpus = read_corpus(sources, options, files, spill, progress)
        if options.base == SHIPPED:
            base = Base.shipped_for(corpus.language, options)
        if base and base.separate_sentences:
            options = replace(options, separate_sentences=True)
        weights = _weights(corpus, options, spill, progress)

        progress.show("Choosing words")
        census = take_census(corpus.forms, corpus.blocks, weights, spill)
        words = settle_words(corpus, census, base, options)
        counts = _count(corpus, words, weights, options, spill, progress)

        progress.show("Smoothing")
        options = _with_order_weights(options, corpus, words, counts)
        candidates = _candidates(counts, words, base, options)

        about = describe(corpus, weights, census, words.lexicon, counts, base, options)
        if files:
            about["options"][output.HELD_OUT] = " ".join(map(output.checksum, files))
        packer = Packer(words.lexicon, about, options)
        data = fit(candidates, words.lexicon.keys, packer.pack, options, progress)

        for each, file in zip(held_out, files, strict=True):
            output.replace(each, file)
        output.replace(path, BytesIO(data))

    return Summary(
        about=modelfile.read(data, str(path))["about"],
        size=len(data),
        held_out=held_out,
        rare_words=int((census["count"] < options.least_count(1)).sum()),
        names=[] if options.public_text else names_among(words.own, corpus.language),
        warnings=list(warnings(corpus, about, base, options, language_named)),
    )


def _weights(corpus: Corpus, options: Options, spill: SpillFile, progress: Progress) -> Floats:
    """How much each source counts."""
    several = len(corpus.names) > 1
    if options.fit_to and corpus.tuning is not None and not options.weights and several:
        progress.show("Fitting weights")
        return fit_corpus_weights(corpus, corpus.tuning, spill)
    return np.array([for_source(options.weights, name, 1.0) for name in corpus.names])


def _count(
    corpus: Corpus,
    words: SettledWords,
    weights: Floats,
    options: Options,
    spill: SpillFile,
    progress: Progress,
) -> Counts:
    stream = Stream(
        corpus.blocks,
        lambda block: words.renumber(spill.get(block.tokens)),
        len(words.lexicon.keys),
        weights,
    )
    return count_ngrams(stream, options, spill.folder, progress)


def _with_order_weights(
    options: Options, corpus: Corpus, words: SettledWords, counts: Counts
) -> Options:
    """`options` with the weights that interpolation needs, tuned if there is text for that."""
    if options.method != "interpolation" or options.order_weights:
        return options
    tuned = None if corpus.tuning is None else tune(counts, words.renumber(corpus.tuning))
    return replace(options, order_weights=tuned or DEFAULT_WEIGHTS[: options.order])


def _candidates(
    counts: Counts, words: SettledWords, base: Base | None, options: Options
) -> Candidates:
    """The n-grams, what each is worth, and how to smooth any choice of them."""
    method = method_named(options.method, options.order_weights, options.doubt)
    lift = None

    def smooth(chosen: Counts) -> BackoffModel:
        model = with_prior(method(chosen), words.known) if options.fill else method(chosen)
        return lift.apply(model) if lift else model

    if options.classes:
        plain = smooth(counts)
        lift = ClassLift.learn(counts, words.lexicon)
        counts = counts.with_unseen(lift.unseen_pairs(counts, plain))
    if not base:
        return Candidates.of_counts(counts, smooth, words.factor)
    own = rescale(smooth(counts), words.factor)
    model, keys = base.unpack()
    word_ids = words.lexicon.numbers(pl.Series(keys))
    return Candidates.of_model(mix(own, model, word_ids, options.base_weight))


def _require_matches(sources: Sequence[Source], options: Options) -> None:
    """A pattern that names no source is a mistake, and would be ignored without a word."""
    named = {
        "--weight": options.weights,
        "--sample": options.sample,
        "--mask": options.mask,
        "--label": options.labels,
    }
    for flag, patterns in named.items():
        for pattern in patterns:
            if not any(matches(pattern, source.name) for source in sources):
                raise BuildError(
                    f"{flag} {pattern} matches no source. One is named {sources[0].name}."
                )
