"""How much each source should count, fitted on a sample of the text that the user will type.

A trigram model of the weighted sources is cheap to score for any weights, because it needs only
each source's counts of the sample's own n-grams. The weights are nudged one at a time for as long
as the sample grows more likely.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from py_model.build.arrays import Floats, Ints, ratio, sums
from py_model.build.cores import in_parallel
from py_model.build.corpus.reading import Corpus
from py_model.build.options import MAX_WEIGHT_RATIO
from py_model.build.spill import SpillFile
from py_model.build.trie import ABSENT, lookup, pair, search, unpair
from py_model.errors import BuildError
from py_model.ngrams.vocabulary import FIRST_WORD, MAX_TOKENS

ORDER = 3
DISCOUNT = 0.8
MAX_SOURCES = 200
STEPS = (4.0, 4.0, 2.0, 2.0, 2.0, 1.4, 1.4, 1.2, 1.2)
DAMPING = 0.65  # a power: pruning drops the one-off n-grams that extreme weights would rely on
CAUTION = 2.0  # in nats: what it must gain to move a weight by a factor of e


@dataclass(frozen=True)
class Evidence:
    """For one order: a row for each source and a column for each word of the sample."""

    kept: Floats  # the discounted count of the word in its context
    spare: Floats  # what the context's discounts add up to
    total: Floats  # the count of the context


def fit_corpus_weights(corpus: Corpus, sample: Ints, spill: SpillFile) -> Floats:
    """A weight for each source of `corpus`, given the forms of a sample."""
    if len(corpus.words) > MAX_SOURCES:
        raise BuildError(
            f"--fit-to weighs at most {MAX_SOURCES} files. Join those of a kind into one file."
        )
    # Words are numbered without their capitals. Beyond the sample's own, only their variety counts.
    ranks = corpus.forms.key.rank("dense").to_numpy().astype(np.int64)
    own = search(np.unique(ranks[sample]), ranks)
    numbers = FIRST_WORD + np.where(own == ABSENT, len(sample) + ranks % (MAX_TOKENS // 2), own)
    numbers[:FIRST_WORD] = np.arange(FIRST_WORD)

    def blocks_of(source: int) -> Iterable[Ints]:
        return (numbers[spill.get(b.tokens)] for b in corpus.blocks if b.source == source)

    sources = [blocks_of(source) for source in range(len(corpus.words))]
    return fit_weights(numbers[sample], sources, len(numbers))


def fit_weights(sample: Ints, sources: Sequence[Iterable[Ints]], tokens: int) -> Floats:
    """A weight for each source, given as blocks of tokens, of which there are `tokens` kinds."""
    wanted: list[Ints] = []  # the sample's distinct n-grams of each order but the highest
    for _ in range(ORDER - 1):
        ngrams = _ngrams(sample, wanted)[-1]
        wanted.append(np.unique(ngrams[ngrams >= 0]))
    columns = list(in_parallel(lambda blocks: _evidence(sample, wanted, blocks), sources))
    evidence = [
        Evidence(
            *(np.array([source[n][part] for source in columns], np.float32) for part in range(3))
        )
        for n in range(ORDER)
    ]
    weights = np.ones(len(sources), np.float32)
    best = _merit(weights, evidence, tokens)
    for step in STEPS:
        for source in range(len(sources)):
            for factor in (step, 1 / step):
                trial = weights.copy()
                trial[source] *= factor
                if (merit := _merit(trial, evidence, tokens)) > best:
                    weights, best = trial, merit
                    break
    return np.array(
        [
            float(f"{w:.2g}")
            for w in np.clip(weights**DAMPING, 1 / MAX_WEIGHT_RATIO, MAX_WEIGHT_RATIO)
        ]
    )


def _merit(weights: Floats, evidence: list[Evidence], tokens: int) -> float:
    """The sample's log likelihood, less a penalty that keeps weights near 1 without good cause."""
    p: Floats = np.full(evidence[0].total.shape[1], 1 / tokens)
    for order in evidence:
        total = weights @ order.total
        p = np.where(total > 0, ratio(weights @ order.kept + weights @ order.spare * p, total), p)
    return float(np.log(p).sum() - CAUTION * (np.log(weights) ** 2).sum())


def _evidence(
    sample: Ints, wanted: list[Ints], blocks: Iterable[Ints]
) -> list[tuple[Floats, Floats, Floats]]:
    """One source's row of each array of `Evidence`, order by order."""
    seen: list[tuple[Ints, Floats]] = [
        (np.zeros(0, np.int64), np.zeros(0))
    ] * ORDER  # n-grams in the sample's contexts; counts
    for block in blocks:
        for n, ngrams in enumerate(_ngrams(block, wanted)):
            new, times = np.unique(ngrams[ngrams >= 0], return_counts=True)
            merged, places = np.unique(np.concatenate([seen[n][0], new]), return_inverse=True)
            seen[n] = (
                merged,
                sums(places, np.concatenate([seen[n][1], times], dtype=float), len(merged)),
            )
    rows = []
    for ngrams, (keys, counts) in zip(_ngrams(sample, wanted), seen, strict=True):
        ngrams = ngrams[sample >= FIRST_WORD]
        contexts, own_contexts = unpair(keys)[0], unpair(ngrams)[0]
        count = lookup(counts, search(keys, ngrams), 0)
        kinds = np.bincount(contexts, minlength=len(sample))[own_contexts]
        total = sums(contexts, counts, len(sample))[own_contexts]
        rows.append((np.maximum(count - DISCOUNT, 0), DISCOUNT * kinds, total))
    return rows


def _ngrams(tokens: Ints, wanted: list[Ints]) -> list[Ints]:
    """For each order, the n-gram that ends at each token: negative if its context is not wanted."""
    found = [pair(np.zeros(len(tokens), np.int64), tokens)]
    for contexts in wanted:
        found.append(pair(np.concatenate([[ABSENT], search(contexts, found[-1][:-1])]), tokens))
    return found
