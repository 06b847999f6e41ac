"""Generalises from classes of words: "la" is followed by feminine nouns, seen there or not.

A small text lacks most of the pairs that people will type. So where a pair backs off to its single
word, that word is lifted by how well its class follows the word before:

    p(word | previous) = own(previous, word) + backoff(previous) p(word) lift(previous, class)

The predictor knows nothing of classes. The pairs that the lift changes most are added to the
counts, as seen zero times, and then compete with the others for room in the tables.
"""

from dataclasses import dataclass

import numpy as np

from py_model.build.arrays import Floats, Ints, place_in_run, sums
from py_model.build.backoff_model import BackoffModel, renormalise, revise
from py_model.build.count.counts import Counts
from py_model.build.trie import pair
from py_model.build.vocabulary.classes import cluster, table
from py_model.build.vocabulary.lexicon import Lexicon
from py_model.ngrams.vocabulary import FIRST_WORD

TRUST = 0.9  # the classes' share of the lift; the rest leaves a word as it is
OWN_AFTER = 50.0  # distinct followers, from which a word's own say more than its class's do
LEAST_GAIN = 0.03  # in nats, for a pair to be added
SMALL_TEXT = 5_000_000  # tokens; a longer text raises that bar, so as to add no more pairs
DAMPING = 0.3  # a power of each pair's count: unseen pairs are like the rare ones


@dataclass(frozen=True)
class ClassLift:
    classes: Ints  # of each token
    lift: Floats  # a row for each previous token, and a column for each class

    @classmethod
    def learn(cls, counts: Counts, lexicon: Lexicon) -> "ClassLift":
        pairs = counts.trie[1]
        classes = cluster(pairs, np.log1p(counts.count[1]), lexicon)
        size, following = int(classes.max()) + 1, classes[pairs.word_id]
        strength = counts.count[1] ** DAMPING * np.sqrt(counts.weight[1] / counts.count[1])
        strength /= strength.mean()
        overall = sums(following, strength, size) + 1
        overall /= overall.sum()
        by_class = (
            table(classes[pairs.context], following, strength, size, size) + OWN_AFTER * overall
        )
        by_class /= by_class.sum(axis=1, keepdims=True)
        lift = table(pairs.context, following, strength, len(classes), size)
        lift += (OWN_AFTER * by_class).astype(np.float32)[classes]
        lift /= lift.sum(axis=1, keepdims=True)
        lift *= TRUST / overall
        lift += 1 - TRUST
        return cls(classes, lift)

    def unseen_pairs(self, counts: Counts, model: BackoffModel) -> Ints:
        """The pairs that are worth adding to `counts`, given the plain `model` of them."""
        single = model.probability[0]
        contexts = np.flatnonzero(counts.count[0])
        backed_off = (counts.weight[0] * model.backoff[1])[contexts]
        backed_off *= min(counts.count[0].sum(), SMALL_TEXT) / counts.weight[0].sum()
        totals = self._totals(single)[contexts]
        found: list[Ints] = [np.zeros(0, np.int64)]
        for number in range(FIRST_WORD, self.lift.shape[1]):
            members = np.flatnonzero(self.classes == number)
            members = members[np.argsort(-single[members], kind="stable")]
            lift = self.lift[contexts, number] / totals
            # The gain of a pair is this, times its word's probability.
            worth = backed_off * (lift * np.log(lift) - lift + 1)
            taken = np.searchsorted(-single[members], -LEAST_GAIN / np.maximum(worth, 1e-9))
            previous = np.repeat(contexts, taken)
            found.append(pair(previous, members[place_in_run(previous)]))
        return np.concatenate(found)

    def apply(self, model: BackoffModel) -> BackoffModel:
        """An interpolated model with its pairs lifted."""
        pairs = model.trie[1]
        lift = self.lift[pairs.context, self.classes[pairs.word_id]]
        lift = lift / self._totals(model.probability[0])[pairs.context]
        lifted = revise(model, 1, model.backed_off(1) * (lift - 1))
        # What is left for the pairs that are not stored has changed. For longer ones it has not.
        left = renormalise(
            model.trie[:2], lifted.probability, [lifted.probability[0] > 0, lift > 0]
        )
        return BackoffModel(model.trie, lifted.probability, [*left.backoff, *model.backoff[2:]])

    def _totals(self, single: Floats) -> Floats:
        """For each previous token, what the lifted probabilities of all tokens add up to."""
        totals: Floats = self.lift @ sums(self.classes, single, self.lift.shape[1]).astype(
            np.float32
        )
        return totals
