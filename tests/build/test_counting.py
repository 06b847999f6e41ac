from collections import Counter

import pytest

from py_model.build.corpus import encode
from py_model.build.count import counts as count
from tests.babble import babble
from tests.build import reference
from tests.build.arrays import by_ngram, counted

TEXT = babble(1500)


@pytest.mark.parametrize("order", [1, 2, 3, 5])
@pytest.mark.parametrize("min_count", [None, 1, 3])
def test_counts_agree_with_the_reference(tmp_path, monkeypatch, order, min_count):
    monkeypatch.setattr(count, "PARTITION", 1000)
    counts, keys = counted(TEXT, tmp_path, order=order, min_count=min_count)
    expected = reference.count(TEXT, order)

    found = {ngram: n for ngram, n in by_ngram(counts.trie, keys, counts.count).items() if n}
    assert found == {
        ngram: n
        for ngram, n in expected.items()
        if len(ngram) == 1 or n >= (min_count or (1 if len(ngram) == 2 else 2))
    }
    for n, spectrum in enumerate(counts.spectrum, 1):
        with_dropped = Counter({r: int(times) for r, times in enumerate(spectrum) if r and times})
        assert with_dropped == reference.spectrum(expected, n)


def test_only_the_commonest_ngrams_are_kept_when_memory_is_short(tmp_path, monkeypatch):
    monkeypatch.setattr(count, "BYTES_PER_CANDIDATE", 3_000_000_000 // 500)
    counts, keys = counted(TEXT, tmp_path)
    found = {g: n for g, n in by_ngram(counts.trie, keys, counts.count).items() if len(g) > 1}
    least = min(found.values())
    assert 300 < len(found) <= 500
    assert found == {g: n for g, n in reference.count(TEXT, 5).items() if len(g) > 1 and n >= least}


def test_the_bytes_do_not_depend_on_how_the_work_was_divided(build_file, monkeypatch):
    texts = {"a": TEXT, "b": babble(500, seed=1)}
    whole = build_file(texts, weights={"b": 2.7}).read_bytes()
    monkeypatch.setattr(count, "PARTITION", 700)
    monkeypatch.setattr(encode, "MAX_CHUNKS", 10)
    assert build_file(texts, weights={"b": 2.7}).read_bytes() == whole


def test_words_keep_their_identity_from_one_file_to_the_next(tables_of):
    model = tables_of({"a": "red fox\n", "b": "blue hen\n", "c": "green owl\n", "d": "blue hen\n"})
    assert [model.suggest(f"{each} ")[0].word for each in ("red", "blue", "green")] == [
        "fox",
        "hen",
        "owl",
    ]


def test_a_vocabulary_beyond_sixteen_bits(tables_of):
    letters = "bcdfghjklmnpqrstvwxz"
    words = [
        f"o{a}{b}{c}{d}" for a in letters[:9] for b in letters for c in letters for d in letters
    ]
    model = tables_of(" ".join(words) + f"\nfinally {words[-1]}\n")
    assert model.about["vocabulary"] > 65_535
    assert model.suggest("finally ")[0].word == words[-1]
    assert model.suggest(f"{words[70_000]} ")[0].word == words[70_001]
