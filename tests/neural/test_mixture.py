import gc
import json
import math
import sys
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest

from py_model import WINDOW, NeuralError, Predictor, UserWords
from py_model.bridge import explore
from py_model.bridge import neural as bridge
from py_model.cli import main
from py_model.neural.lexicon import Lexicon
from py_model.neural.native.files import open_natively, site_files
from py_model.neural.passes import CAPACITY, LONGEST_PASS, Pass
from py_model.neural.prompt import Prompt
from py_model.ngrams.costs import probability
from py_model.ngrams.vocabulary import FIRST_WORD
from tests.babble import babble, words_of

TEXT = (
    "Please feed the cat. Please water the garden. Thank you very much. See you in London.\n" * 6
    + babble(300, size=200)
)


@pytest.fixture(scope="module")
def file(build_file):
    return build_file(TEXT)


@pytest.fixture(scope="module")
def opened(file, tiny):
    return Predictor.load(file, neural=tiny)


@pytest.fixture
def mixed(opened):
    opened.words = UserWords("en")
    return opened


class Page:
    """Drives the bridge as the page's workers do, with the native runner."""

    def __init__(self, file, tiny, monkeypatch):
        encode, self.run = open_natively(tiny)
        lent = SimpleNamespace(encode=lambda text: json.dumps(encode(text)))
        monkeypatch.setitem(sys.modules, "neural_tokenizer", lent)
        self.predictor = Predictor.load(file)
        lexicon = site_files(tiny, self.predictor)["lexicon.bin"].read_bytes()
        assert bridge.start(self.predictor, lexicon)

    def pump(self):
        passes = []
        while run := json.loads(json.dumps(bridge.next_pass(self.predictor))):
            passes.append(Pass(**run))
            bridge.receive(self.predictor, self.run(passes[-1]).tobytes())
        return passes


@pytest.fixture
def page(file, tiny, monkeypatch):
    return Page(file, tiny, monkeypatch)


def test_each_token_is_shared_among_its_words_as_the_formula_says(mixed, tiny):
    text, vocabulary = "Please feed the ", mixed.vocabulary
    encode, _ = open_natively(tiny)
    spellings = []  # (word_id, first token, probability by the tables)
    for word_id, key in list(enumerate(vocabulary.keys))[FIRST_WORD:]:
        p, large = mixed.score(text, key), np.clip(vocabulary.capital_share(word_id), 0.03, 0.97)
        spellings += [
            (word_id, f" {key}", p * (1 - large)),
            (word_id, f" {key.title()}", p * large),
        ]
    expected = dict.fromkeys(range(FIRST_WORD, len(vocabulary.keys)), 0.0)
    for word_id, spelling, p in spellings:
        token = encode(spelling)[0]
        rivals = sum(q for _, other, q in spellings if encode(other)[0] == token)
        if word_id % 20 == 0:
            first = spelling[: len(spelling) - len(encode(spelling)) + 1]
            expected[word_id] += math.exp(-mixed.neural.surprise(text, first)) * p / rivals
    blend = mixed.places.suggester(text).estimate
    keys = vocabulary.keys
    ratios = [
        sum(blend.neural(keys[word_id], word_id, mixed.score(text, keys[word_id]))) / p
        for word_id, p in expected.items()
        if p
    ]
    assert ratios == pytest.approx([1 / blend.word_next] * len(ratios), rel=0.05)


def test_the_mixture_sums_to_one_and_its_best_are_the_best(mixed):
    estimate, words = mixed.places.suggester("See you ").estimate, mixed.vocabulary.span("")
    costs = sorted((estimate.match(word_id)[0], word_id) for word_id in words)
    assert sum(probability(cost) for cost, _ in costs) == pytest.approx(1, abs=0.1)
    assert estimate.best(words, 5).keys() == {word_id for _, word_id in costs[:5]}


def test_the_users_words_capitals_and_repair_work_with_it(mixed):
    mixed.learn("Please feed Zorvik\n" * 3)
    mixed.add("mRNAzole")
    mixed.block("cat")
    assert "Zorvik" in words_of(mixed.suggest("Please feed "))
    assert "mRNAzole" in words_of(mixed.suggest("Take mr"))
    assert "cat" not in words_of(mixed.suggest("Please feed the c"))
    assert "London" in words_of(mixed.suggest("See you in lon"))
    assert "garden" in words_of(mixed.suggest("Please water the gadren"))
    assert "MUCH" in words_of(mixed.suggest("THANK YOU VERY "))


@pytest.mark.parametrize("text", ["", "\n\n", "half \ud83d ", "👍🏽 " * WINDOW, "7 " * WINDOW])
def test_any_text_fits_and_only_words_of_the_vocabulary_come_back(mixed, text):
    found = words_of(mixed.suggest(text, 10))
    assert len(found) == 10
    assert all(map(mixed.is_known, found))


def test_the_start_of_a_long_text_seldom_moves():
    prompt = Prompt("", lambda text: [hash(word) for word in text.split()])
    words = babble(300).replace("\n", ". ").split()[:1500]
    texts = [prompt.tokens(" ".join(words[:end])[-WINDOW:] + " ") for end in range(len(words))]
    moves = sum(new[: len(old)] != old for old, new in pairwise(texts))
    assert 0 < moves < len(words) / 30
    assert max(map(len, texts)) < CAPACITY


def test_a_lexicon_file_serves_another_vocabulary(mixed, tiny, tables_of):
    encode, _ = open_natively(tiny)
    other = tables_of("Please feed the zebra and the aardvark\n" * 3)
    file = Lexicon(mixed.vocabulary, mixed.language, encode).to_bytes()
    read, made = (Lexicon(other.vocabulary, other.language, encode, each) for each in (file, None))
    assert np.array_equal(read.tokens, made.tokens)


def test_a_language_in_which_it_was_not_measured_is_refused(build_file, tiny):
    with pytest.raises(NeuralError, match='not offered for "fi"'):
        Predictor.load(build_file("hyvää päivää\n" * 3, language="fi"), neural=tiny)


def test_in_the_page_the_tables_answer_until_the_model_has(page, file, mixed):
    text = "Thank you very much. Please "
    assert not bridge.focus(page.predictor, text, 5)
    assert page.predictor.suggest(text) == Predictor.load(file).suggest(text)
    assert page.predictor.phrase(text) is None
    assert all(len(run.tokens) <= LONGEST_PASS for run in page.pump())
    assert bridge.ready(page.predictor, text)
    assert words_of(page.predictor.suggest(text)) == words_of(mixed.suggest(text))
    row = explore.explain(page.predictor, text, 1)["suggestions"][0]
    assert min(row["tables"], row["neural"]) > 0


def test_the_page_runs_ahead_on_the_picks_and_needs_no_pass_for_a_letter(page):
    bridge.focus(page.predictor, "Please ", 5)
    page.pump()
    for offer in page.predictor.suggest("Please "):
        assert bridge.ready(page.predictor, f"Please {offer.word} ")
    assert bridge.focus(page.predictor, "Please wa", 5)


def test_the_caret_comes_before_what_was_asked_earlier(page, mixed):
    assert page.predictor.neural.surprise("See you", " in London") is None
    bridge.focus(page.predictor, babble(20) + " ", 5)
    bridge.focus(page.predictor, "Thank ", 5)
    while not bridge.receive(
        page.predictor, page.run(Pass(**bridge.next_pass(page.predictor))).tobytes()
    ):
        assert page.predictor.neural.surprise("See you", " in London") is None
    page.pump()
    assert page.predictor.neural.surprise("See you", " in London") == pytest.approx(
        mixed.neural.surprise("See you", " in London"), rel=0.01
    )


def test_typing_with_it_leaves_nothing_for_the_cycle_collector(mixed):
    text = "Please feed the cat and water the gadren. "
    mixed.phrase(text)
    gc.collect()
    gc.disable()
    try:
        for end in range(1, len(text)):
            mixed.phrase(text[:end])
            mixed.revise(text[: end - 1], text[:end])
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_the_command_line_takes_a_neural_model(file, tiny, mixed, capsys):
    assert main(["predict", "-m", str(file), "--neural-model", str(tiny), "--json", "See "]) == 0
    found = [each["word"] for each in json.loads(capsys.readouterr().out)]
    assert (
        found == words_of(mixed.suggest("See ")) != words_of(Predictor.load(file).suggest("See "))
    )
