import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from py_model.build.corpus.encode import Encoder
from py_model.ngrams.vocabulary import is_word_list
from py_model.text.language import Language
from py_model.text.tokenizer import LINE, MARKS, Tokenizer, is_word

ENGLISH = Tokenizer(Language("en"))
AWKWARD = "ablIİıßΣé\u0301किा中7²'’\"-.,@#</ \t\n\r\xa0\xad\u200c\u200d\u202e\0\x1b´·ʼﬁ👍🏽"
texts = st.text(AWKWARD, max_size=40) | st.text(max_size=40)
languages = st.sampled_from(["en", "fr", "tr"]).map(Language).map(Tokenizer)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        (
            "Dr. Lee paid $12, didn’t she?",
            "Dr <dot> Lee paid <number> <comma> didn't she <question>",
        ),
        ('"Hi," (ok)', "<quote> Hi <comma> <close> <bracket> ok <close>"),
        ("e.g. so do I.", "e <symbol> g <dot> so do I <stop>"),
        (
            "a 10-year-old -- wait...no",
            "a <number> <hyphen> year <hyphen> old <dash> wait <ellipsis> no",
        ),
        (
            "see example.org. <s> [NAME]",
            "see <address> <stop> <address> <symbol> <bracket> <address> <close>",
        ),
        ("👍🏽🎉 yes\n\n\nno", "<symbol> yes <line> no"),
    ],
)
def test_examples(text, tokens):
    assert ENGLISH.tokens(text)[1:] == tokens.split()


@given(languages, texts)
def test_every_token_is_a_mark_or_a_word_that_a_file_can_hold(tokenizer, text):
    tokens = tokenizer.tokens(text)
    words = [token for token in tokens if token not in MARKS]
    assert all(map(is_word, words))
    assert is_word_list(words + tokenizer.language.fold_all(words))
    assert tokenizer.language.fold_all(words) == list(map(tokenizer.language.fold, words))


@given(languages, texts)
def test_the_builder_sees_the_tokens_that_the_predictor_does(tokenizer, text):
    encoder = Encoder(tokenizer)
    numbers = encoder.encode(text)
    assert [encoder.forms[number] for number in numbers] == tokenizer.tokens(text + "\n")


@given(languages, texts)
def test_the_caret_cuts_the_text_without_loss(tokenizer, text):
    if caret := tokenizer.at_caret(text):
        assert caret.settled + caret.typed == text
        assert not any(map(str.isspace, caret.typed))


@given(st.text("aeéñüçİ '’.", max_size=20))
def test_decomposed_text_has_the_same_words(text):
    words = [
        list(filter(is_word, ENGLISH.tokens(unicodedata.normalize(form, text))))
        for form in ("NFC", "NFD")
    ]
    assert words[0] == words[1]


def test_a_runaway_word_is_unknown():
    assert ENGLISH.tokens("a" * 10_000) == [LINE, "<unknown>"]
    assert ENGLISH.at_caret("a" * 10_000) is None


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("col·lecció", "col·lecció"),
        ("coŀlecció", "col·lecció"),
        ("ג׳ירפה", "ג׳ירפה"),
        ("בארה״ב", "בארה״ב"),
        ("don´t", "don't"),
        ("don`t", "don't"),
        ("ﬁnd", "find"),
        ("oﬃce", "office"),
    ],
)
def test_a_sign_inside_a_word_does_not_split_it(text, word):
    assert ENGLISH.tokens(text) == [LINE, word]
    assert all(ENGLISH.at_caret(text[:end]).typed == text[:end] for end in range(len(text)))


def test_such_signs_between_words_are_marks():
    assert ENGLISH.tokens("a · `b` :D")[1:] == ["a", *["<symbol>"] * 2, "b", *["<symbol>"] * 2]
