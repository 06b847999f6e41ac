"""Seeded nonsense with the statistics of text: a few common words, many rare ones, and habits."""

import itertools
import random


def vocabulary(size, seed=0):
    words = ["".join(w) for n in range(1, 6) for w in itertools.product("bdgkv", repeat=n)]
    return random.Random(seed).sample(words[: max(2 * size, 200)], size)


def babble(lines, size=60, seed=0, dialect=0):
    """Texts of one dialect share their words and habits."""
    words, chance = vocabulary(size, dialect), random.Random(seed)
    zipf = list(itertools.accumulate(1 / rank for rank in range(1, size + 1)))
    text = []
    for _ in range(lines):
        line, shift = [], 0
        for _ in range(chance.randint(1, 8)):
            rank = chance.choices(range(size), cum_weights=zipf)[0]
            word = (rank + shift) % size if chance.random() < 0.6 else rank
            line.append(words[word] + chance.choice([""] * 9 + [","]))
            shift = word * 7
        text.append(" ".join(line) + "\n")
    return "".join(text)


def words_of(suggestions):
    return [suggestion.word for suggestion in suggestions]
