"""Between the builder's arrays and the reference's dictionaries."""

import numpy as np

from py_model.build import Options
from py_model.build.corpus.encode import Block
from py_model.build.count.counts import Stream, count_ngrams
from py_model.build.progress import Progress
from py_model.build.spill import Extent
from py_model.ngrams.costs import NO_SCORE
from py_model.text.language import Language
from py_model.text.tokenizer import MARKS, Tokenizer, is_word


def counted(text, folder, **options):
    """The builder's counts of `text`, and the key of each token."""
    tokens = Tokenizer(Language("en")).tokens(text.lower() + "\n")
    keys = [*MARKS, *sorted(set(filter(is_word, tokens)))]
    numbers = np.array([keys.index(token) for token in tokens], np.int32)
    block = Block(0, Extent(0, len(numbers), numbers.dtype))
    stream = Stream([block], lambda _: numbers, len(keys), np.ones(1))
    return count_ngrams(stream, Options(public_text=True, **options), folder, Progress()), keys


def by_ngram(trie, keys, arrays):
    """The elements of `arrays`, by the tokens of their n-grams."""
    found, contexts = {}, [()]
    for level, values in zip(trie, arrays, strict=True):
        contexts = [
            (*contexts[c], keys[w]) for c, w in zip(level.context, level.word_id, strict=True)
        ]
        found.update(zip(contexts, values.tolist(), strict=True))
    return found


def stored(predictor):
    """For each context in a model file, the cost of each word that is stored there."""
    keys, tables = predictor.vocabulary.keys, predictor.tables
    found, histories = {}, [(word,) for word in range(len(keys))]
    while histories:
        history = histories.pop()
        if len(history) < tables.order and (context := tables.context(history)):
            pairs = zip(context.word_ids, context.costs, strict=True)
            found[tuple(keys[i] for i in history)] = {
                keys[w]: c for w, c in pairs if c < NO_SCORE and is_word(keys[w])
            }
            histories += [(*history, word) for word in context.word_ids]
    return found
