import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_model import WINDOW, Predictor
from py_model.text.tokenizer import is_word
from tests.babble import babble, vocabulary, words_of

WORDS = vocabulary(300)
COMMON = "I you the a to need see thank for Dr. it's Zorvik teh . , \" \n 12 👍"
english_texts = st.builds(
    lambda words, typed: " ".join([*words, typed]),
    st.lists(st.sampled_from(COMMON.split(" ")), max_size=8),
    st.text("aehtsTI'é", max_size=5),
)


@pytest.fixture(scope="module")
def model(tables_of):
    return tables_of(babble(5000, size=300))


@pytest.fixture(scope="module")
def shipped():
    return Predictor.load()


@given(
    st.lists(st.sampled_from(WORDS[:20]), min_size=1, max_size=5),
    st.text("bdg", max_size=2),
    st.integers(1, 15),
)
def test_the_suggestions_are_the_best_of_all_words(model, history, typed, k):
    text = " ".join(history) + " "
    words = [
        w for w in filter(is_word, model.vocabulary.keys) if w.startswith(typed) and w != typed
    ]
    best = sorted((model.score(text, word) for word in words), reverse=True)[:k]
    found = [each for each in model.suggest(text + typed, k) if each.word != typed]
    assert [each.probability for each in found] == pytest.approx(best)
    assert [model.score(text, each.word) for each in found] == pytest.approx(best)


@given(english_texts | st.text(max_size=30), st.integers(0, 12))
def test_suggestions_are_few_distinct_and_replace_the_end_of_the_text(shipped, text, k):
    found = shipped.suggest(text, k)
    assert len({each.word.lower() for each in found}) == len(found) <= k
    assert all(text.endswith(each.replaces) and 0 < each.probability <= 1 for each in found)


@given(english_texts, english_texts)
def test_an_answer_does_not_depend_on_earlier_calls(shipped, text, other):
    first = shipped.suggest(text)
    shipped.suggest(other)
    assert shipped.suggest(text) == first


def test_only_the_window_matters(english):
    near = "We talked for a while about this and that. " * (WINDOW // 40) + "Then Zor"
    assert english.suggest("Zorvik came. " * 100_000 + near) == english.suggest(near[-WINDOW:])


def test_a_suggestion_names_the_context_that_matched(english):
    assert english.suggest("Zorvik, thank you very ")[0].context[-2:] == ("you", "very")


def test_a_word_typed_in_full_comes_last_and_ousts_no_completion(english):
    assert "the" not in words_of(english.suggest("in the"))
    assert words_of(english.suggest("see you tomorrow"))[-1] == "tomorrow"


def test_words_before_the_caret_are_favoured(english):
    assert "parsnips" not in words_of(english.suggest("We need more p"))
    assert "parsnips" in words_of(english.suggest("The parsnips are gone. We need more p"))
    assert english.suggest("I met Zorvik today. I think Z")[0].word == "Zorvik"


def test_typos_and_secrets_before_the_caret_are_not(english):
    assert "becuase" not in words_of(english.suggest("I left becuase of rain and bec", 10))
    found = words_of(english.suggest("It is Plum7!harbor or quill@example.org. Try Plu", 10))
    assert not any("7" in word or "harbor" in word for word in found)
    assert "quill" not in words_of(english.suggest("Write to quill@example.org about the q"))


def test_the_predictor_needs_only_msgpack():
    code = (
        "import sys; before = set(sys.modules); import py_model; "
        "py_model.Predictor.load().suggest('teh'); "
        "print(*{m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name for name in imported if "cython" not in name} == {"py_model", "msgpack"}
