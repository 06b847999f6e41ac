"""From the model's probabilities of tokens to probabilities of words, mixed with the tables'.

The model gives only a word's first token. That token's probability is divided among the words
that begin with it, in proportion to their probabilities in the tables:

    p_neural(word) = sum over its spellings of
                     p_model(first token) * p_tables(spelling) / p_tables(all with that token)

    p(word) = share * p_neural(word) + (1 - share) * p_tables(word)

The user's habits revise p_tables first, so they too decide among the words that share a token.
One pass serves every letter of a word, and no word outside the vocabulary can appear.
"""

from collections.abc import Collection
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from py_model.neural.lexicon import NO_TOKEN, Lexicon
from py_model.ngrams.costs import NO_SCORE, STEPS_PER_NAT, probability
from py_model.ngrams.tables import NO_LIMIT, Backoff, Match, Tables
from py_model.ngrams.vocabulary import FIRST_WORD, UNKNOWN_ID, Vocabulary

Floats = NDArray[np.float32]

RAREST_SPELLING = 0.03  # the least share of a word that is written with a capital, or without
OPENING_CAPITALS = 0.95  # the share of capitals at the start of a sentence
TINY = 1e-30

_PROBABILITIES = np.array([probability(cost) for cost in range(NO_SCORE + 1)], np.float32)


class Setting(NamedTuple):
    """What the text says about the next word."""

    share: float  # of the model in the mixture
    spaced: bool  # its first token begins with a space
    opening: bool  # it opens a sentence
    shunned: Collection[int]  # the words to which the model must give nothing


class Blender:
    """What stays the same from one word to the next. Each array has an element for each word."""

    def __init__(self, vocabulary: Vocabulary, tables: Tables, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._root = _PROBABILITIES[np.frombuffer(tables.root.costs, np.uint8)]
        capitals = np.fromiter(map(vocabulary.capital_share, range(len(self._root))), np.float32)
        self.capitals = capitals.clip(RAREST_SPELLING, 1 - RAREST_SPELLING)

    def by_the_tables(self, backoff: Backoff) -> Floats:
        """The backoff loop, for all words at once."""
        found = self._root.copy()
        for context in reversed(backoff.contexts[:-1]):
            costs = np.frombuffer(context.costs, np.uint8)
            scored = costs != NO_SCORE
            found *= probability(context.backoff)
            found[np.asarray(context.word_ids)[scored]] = _PROBABILITIES[costs[scored]]
        return found


class Blend:
    """The mixture after one text, as an `Estimate`."""

    def __init__(
        self, blender: Blender, tokens: Floats, backoff: Backoff, setting: Setting
    ) -> None:
        """`tokens` has the model's probability of each token."""
        self._blender, self._backoff, self.setting = blender, backoff, setting
        # For each word.
        self._tables = tables = blender.by_the_tables(backoff)
        unknown = tables[UNKNOWN_ID]
        tables[:FIRST_WORD] = 0
        large = tables * (OPENING_CAPITALS if setting.opening else blender.capitals)
        small = tables - large
        first_small, first_large = blender.lexicon.tokens[int(setting.spaced)]

        # For each token: its probability by the tables, and by the model given that a word comes.
        size = len(tokens)
        expected = np.bincount(first_small, small, size) + np.bincount(first_large, large, size)
        self._expected = expected.astype(np.float32)
        begins_word = self._expected > 0
        begins_word[NO_TOKEN] = False
        self.word_next = float(tokens[begins_word].sum()) + TINY  # and not a mark
        self._found = tokens * ((1 - unknown) / self.word_next)
        self._found[NO_TOKEN] = self._expected[NO_TOKEN]

        ratios = setting.share * self._found / (self._expected + TINY)
        self._mixed = small * ratios[first_small] + large * ratios[first_large]
        self._mixed[[*setting.shunned]] = 0
        self._mixed += (1 - setting.share) * tables
        self._mixed[UNKNOWN_ID] = unknown

    def match(self, word_id: int) -> Match:
        cost = -STEPS_PER_NAT * log(self._mixed.item(word_id) + TINY)
        return cost, self._backoff.match(word_id)[1]

    def best(self, span: range, k: int, worst: float = NO_LIMIT) -> dict[int, Match]:
        within = self._mixed[span.start : span.stop]
        places = np.argpartition(within, -k)[-k:] if len(span) > k else np.arange(len(span))
        places = places[within[places] > probability(worst)]
        return {word_id: self.match(word_id) for word_id in (places + span.start).tolist()}

    def neural(self, key: str, word_id: int, revised: float) -> tuple[float, float]:
        """The model's probability of a word without a capital and with one, if its probability
        by the tables is `revised`. The word may be one that only the user knows."""
        blender, setting = self._blender, self.setting
        if word_id in setting.shunned:
            return 0.0, 0.0
        small, large = blender.lexicon.first_tokens(key, word_id, setting.spaced)
        capitals = OPENING_CAPITALS if setting.opening else blender.capitals.item(word_id)
        gain = max(revised - self._tables.item(word_id), 0.0)

        def spelled(token: int, part: float) -> float:
            expected = self._expected.item(token) + part * gain + TINY
            return float(self._found.item(token) * part * revised / expected)

        return spelled(small, 1 - capitals), spelled(large, capitals)
