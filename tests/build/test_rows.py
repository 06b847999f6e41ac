from collections import Counter

import pytest

from tests.babble import babble
from tests.build import reference
from tests.build.arrays import stored

TEXT = babble(6000, size=300)


def better(costs, word, typed):
    return sum(other.startswith(typed) and costs[other] < costs[word] for other in costs)


@pytest.mark.parametrize("width", [1, 5, 10])
def test_no_context_has_more_than_its_continuations(tables_of, width):
    model = tables_of(TEXT, continuations=width)
    contexts = stored(model)
    assert max(map(len, contexts.values())) > 10  # typed letters make contexts of their own
    for context, costs in contexts.items():
        # Deal the words out, best first, to the row of the fewest letters that has room.
        rows = Counter()
        for word in sorted(costs, key=lambda each: (costs[each], len(each))):
            typed = next((word[:n] for n in range(len(word) + 1) if rows[word[:n]] < width), None)
            assert typed is not None, (context, word)
            rows[typed] += 1
            assert better(costs, word, word) < width
    for order in model.about["orders"][1:]:
        assert order["entries"] <= width * order["rows"]


@pytest.mark.parametrize(("width", "expected"), [(1, False), (10, True)])
def test_a_word_outside_the_row_waits_for_its_letters(tables_of, width, expected):
    text = babble(3000, size=300) + "hot soup\n" * 9 + "hot quiche\n" * 2
    model = tables_of(text, continuations=width, order=2)
    assert ("quiche" in [each.word for each in model.suggest("hot ")]) == expected
    assert model.suggest("hot q")[0].context[-1] == "hot"


def test_next_word_only_keeps_exactly_the_classic_top_ten(tables_of):
    model = tables_of(TEXT, next_word_only=True, method="stupid-backoff", min_count=1, order=3)
    contexts = stored(model)
    for context, counts in reference.followers(reference.count(TEXT, 3)).items():
        counts = {word: n for word, n in counts.items() if word.isalpha()}
        if context and counts:
            kept = sorted((counts[word] for word in contexts[context]), reverse=True)
            assert kept == sorted(counts.values(), reverse=True)[:10]


@pytest.mark.parametrize("size", [20_000, 8_000_000])
def test_next_word_only_has_no_word_context_beyond_ten(tables_of, size):
    model = tables_of(TEXT, next_word_only=True, size=size)
    assert max(map(len, stored(model).values())) == 10


@pytest.mark.parametrize("size", [20_000, 30_000])
def test_the_budget_is_kept_and_used(build_file, size):
    assert 0.9 * size < build_file(babble(20_000, size=300), size=size).stat().st_size <= size


def test_pruning_keeps_what_predicts(tables_of):
    model = tables_of(babble(20_000, size=300) + "salt and pepper\n" * 9, size=20_000)
    assert model.suggest("salt and ")[0].word == "pepper"
