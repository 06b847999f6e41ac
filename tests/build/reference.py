"""The five methods as the textbooks give them: dictionaries, recursion, and no care for speed."""

import math
import statistics
from collections import Counter, defaultdict
from functools import cache

from py_model.text.language import Language
from py_model.text.tokenizer import LINE, UNKNOWN, Tokenizer, is_word


def count(text, order):
    """Every n-gram of each line, with LINE at both ends. As a token, LINE counts once a line."""
    tokenizer, counts = Tokenizer(Language("en")), Counter()
    for line in filter(str.strip, text.lower().split("\n")):
        tokens = [*tokenizer.tokens(line), LINE]
        for n in range(1, order + 1):
            counts.update(tuple(tokens[i : i + n]) for i in range(n == 1, len(tokens) - n + 1))
    return counts


def followers(counts):
    table = defaultdict(dict)
    for ngram, n in counts.items():
        table[ngram[:-1]][ngram[-1]] = n
    return dict(table)


def spectrum(counts, order):
    return Counter(n for ngram, n in counts.items() if len(ngram) == order)


def kneser_ney(counts, order):
    preceded = Counter(ngram[1:] for ngram in counts)
    adjusted = {
        ngram: n
        if len(ngram) == order or (len(ngram) > 1 and ngram[0] == LINE)
        else preceded[ngram]
        for ngram, n in counts.items()
    }
    table = followers(adjusted)

    @cache
    def discounts(length):
        n = spectrum(adjusted, length)
        if min(n[1], n[2], n[3]) >= 10:
            y = n[1] / (n[1] + 2 * n[2])
            found = [k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)]
            if all(0 < d < k for k, d in enumerate(found, 1)):
                return [0, *found]
        return [0, 0.5, 1, 1.5]

    @cache
    def p(context, word):
        lower = p(context[1:], word) if context else 1 / (len(table[()]) + 1)
        if context not in table:
            return lower
        seen, d = table[context], discounts(len(context) + 1)
        freed = sum(d[min(n, 3)] for n in seen.values())
        n = seen.get(word, 0)
        return (n - d[min(n, 3)] + freed * lower) / sum(seen.values())

    return p


def katz(counts, order):
    table = followers(counts)

    @cache
    def share(length, r):
        n = spectrum(counts, length)
        rs = sorted(n)
        around = zip([0, *rs], rs, [*rs[1:], 2 * rs[-1] - rs[-2]], strict=False)
        z = [math.log(n[mid] / (0.5 * (after - before))) for before, mid, after in around]
        slope, intercept = statistics.linear_regression([math.log(each) for each in rs], z)

        def smoothed(r):
            return math.exp(intercept + slope * math.log(r))

        if r > 5:
            return 1
        if slope >= -1:
            return 1 - 0.5 / r
        common = 6 * smoothed(6) / smoothed(1)
        return ((r + 1) * smoothed(r + 1) / smoothed(r) / r - common) / (1 - common)

    @cache
    def discounted(context):
        seen = table[context]
        total = sum(seen.values()) + (min(seen.values()) > 5)
        return {word: share(len(context) + 1, n) * n / total for word, n in seen.items()}

    @cache
    def p(context, word):
        if context not in table:
            return p(context[1:], word)
        seen = discounted(context)
        if word in seen:
            return seen[word]
        if not context:
            return 1 - sum(seen.values()) if word == UNKNOWN else 0
        alpha = (1 - sum(seen.values())) / (1 - sum(p(context[1:], other) for other in seen))
        return alpha * p(context[1:], word)

    return p


def relative_frequency(table, context, word):
    return table[context].get(word, 0) / sum(table[context].values())


def interpolation(counts, weights):
    table = followers(counts)

    def p(context, word):
        seen = [context[i:] for i in range(len(context) + 1) if context[i:] in table]
        total = sum(weights[len(each)] * relative_frequency(table, each, word) for each in seen)
        return total / sum(weights[len(each)] for each in seen)

    return p


def stupid_backoff(counts):
    table = followers(counts)

    def score(context, word):
        if context not in table:
            return score(context[1:], word)
        if word in table[context] or not context:
            return relative_frequency(table, context, word)
        return 0.4 * score(context[1:], word)

    return score


def longest_match(counts, context):
    """For each word: the length of the longest context that it follows, and its count there."""
    table = followers(counts)
    found = {}
    for i in range(len(context) + 1):
        for word, n in table.get(context[i:], {}).items():
            found.setdefault(word, (len(context) - i, n))
    return {word: rank for word, rank in found.items() if is_word(word)}


def given_a_word(p, counts, context):
    """The distribution over words and the unknown word, given that one of them comes next."""
    words = [UNKNOWN, *(ngram[0] for ngram in counts if len(ngram) == 1 and is_word(ngram[0]))]
    total = sum(p(context, word) for word in words)
    return {word: p(context, word) / total for word in words}
