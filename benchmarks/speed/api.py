"""The Python API, natively."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from statistics import median

from benchmarks.speed.results import Row, milliseconds, spread, worst_calls
from benchmarks.speed.workload import MILLION, Workload, keystrokes_in
from py_model import WINDOW, Predictor, UserWords
from py_model.models import shipped_languages

KEYS = 5000


def measure(workload: Workload) -> Iterator[Row]:
    yield Row(
        "`Predictor.load()`", median(milliseconds(Predictor.load) for _ in range(5)), limit=150
    )
    yield from suggesting(workload)
    yield from languages()
    yield from scoring(workload)
    yield from learning(workload)
    yield from neural(workload)


def suggesting(workload: Workload) -> Iterator[Row]:
    texts = workload.keystrokes(KEYS)
    suggest = partial(milliseconds, Predictor.load().suggest)
    yield from worst_calls(suggest, texts, workload.awkward())

    draft, suggest = workload.words(100_000), partial(milliseconds, Predictor.load().suggest)
    yield from spread("`suggest` after 100,000 words", [suggest(draft + text) for text in texts])
    suggest = partial(milliseconds, workload.learned.suggest)
    yield from spread("`suggest` with a million words learned", [suggest(text) for text in texts])


def languages() -> Iterator[Row]:
    for language in shipped_languages():
        suggest = partial(milliseconds, Predictor.load(language=language).suggest)
        yield from spread(
            f"`suggest` in {language}", [*map(suggest, keystrokes_in(language, 1000))]
        )


def neural(workload: Workload) -> Iterator[Row]:
    predictor, texts = Predictor.load(neural=True), workload.keystrokes(600)
    yield Row("`Predictor.load(neural=True)`", milliseconds(lambda: Predictor.load(neural=True)))
    times = {text: milliseconds(predictor.suggest, text) for text in texts}
    yield from spread("Neural: after a word", [times[t] for t in texts if t[-1] == " "])
    yield from spread("Neural: within a word", [times[t] for t in texts if t[-1].isalpha()])
    phrases = [milliseconds(predictor.phrase, text) for text in texts if text[-1] == " "]
    yield from spread("Neural: `phrase`", phrases)


def scoring(workload: Workload) -> Iterator[Row]:
    predictor, texts = Predictor.load(), workload.keystrokes(KEYS)
    picks = [(found, text) for text in texts for found in predictor.suggest(text, 1)]
    yield from spread("`pick`", [milliseconds(predictor.pick, *pick) for pick in picks])
    yield from spread("`phrase`", [milliseconds(predictor.phrase, text) for text in texts])
    yield from spread("`score`", [milliseconds(predictor.score, t, s.word) for s, t in picks])
    for count in (20, 20_000):
        time = milliseconds(predictor.score_sentence, workload.words(count))
        yield Row(f"`score_sentence`, {count:,} words", time)


def learning(workload: Workload) -> Iterator[Row]:
    for size, text in (("1 kB", workload.bulk[:1000]), ("1 MB", workload.bulk[:MILLION])):
        yield Row(f"`learn`, {size}", milliseconds(Predictor.load().learn, text))
    small, large = (
        milliseconds(Predictor.load().learn, workload.bulk[:size])
        for size in (MILLION // 2, 5 * MILLION)
    )
    yield Row("`learn`, 5 MB against 0.5 MB", large / small, "×", 11)

    predictor = Predictor.load()
    edits = pairwise(workload.keystrokes(WINDOW))
    yield from spread("`revise`", [milliseconds(predictor.revise, *edit) for edit in edits])

    stored = json.dumps(workload.learned.words.to_data())
    yield Row("A million words learned: size", len(stored) / MILLION, "MB")
    yield Row("A million words: `to_data`", milliseconds(workload.learned.words.to_data))
    yield Row("A million words: `from_data`", milliseconds(UserWords.from_data, json.loads(stored)))
    predictor.words = UserWords.from_data(json.loads(stored))
    yield Row(
        "A million words: `merge`", milliseconds(predictor.words.merge, workload.learned.words)
    )
    yield Row("A million words: `known_words`", milliseconds(predictor.known_words, "a"))
    for change in (predictor.add, predictor.forget, predictor.block):
        yield Row(f"A million words: `{change.__name__}`", milliseconds(change, "time"))
