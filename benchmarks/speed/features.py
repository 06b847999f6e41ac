"""The page's other features, each from the user's action until its result shows."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.speed.keys import GAP_MS, keys_of, times
from benchmarks.speed.results import Row, milliseconds, spread
from benchmarks.speed.visitor import learn_all, visiting
from benchmarks.speed.workload import MILLION, Workload
from py_model import SHIPPED_MODEL


def measure(workload: Workload) -> Iterator[Row]:
    with visiting(workload.site) as visitor:
        page = visitor.open()
        yield Row(
            "Open My words", milliseconds(open_panel, page, "words", "#known-note:not(:empty)")
        )
        yield from learning_while_typing(page, workload)
        yield Row("Open Explore", milliseconds(open_panel, page, "explore", "#explore svg"))
        page.keyboard.press("Escape")

        learn_all(page, workload.words(MILLION))
        open_panel(page, "words", "#known li")
        export = workload.scratch / "words.json"
        yield Row("A million words: search", milliseconds(search, page, "tomorrow"))
        yield Row("A million words: export", milliseconds(export_words, page, export))
        yield Row(
            "A million words: import", milliseconds(choose, page, "import", export, "Imported")
        )
        page.keyboard.press("Escape")

        open_panel(page, "settings", "#models li")
        yield Row(
            "Open a model file", milliseconds(choose, page, "model", SHIPPED_MODEL, "is in use")
        )


def learning_while_typing(page: Page, workload: Workload) -> Iterator[Row]:
    file, done = workload.file(MILLION), page.locator("#words .outcome:not(:empty)")
    began = time.perf_counter()
    page.set_input_files("#learn-file", file)
    page.keyboard.press("Escape")
    page.focus("#text")
    page.evaluate("probes.watchKeys()")
    for key in keys_of(workload.typed, 5000):
        if done.count():
            break
        page.keyboard.type(key, delay=GAP_MS)
    seconds = time.perf_counter() - began
    if "Learned from" not in (outcome := str(done.text_content())):
        sys.exit(f"The page did not learn from the file: {outcome}")
    yield Row("Learn from a 1 MB file, typing meanwhile", seconds, "s", 5)
    page.wait_for_selector("foreword-list[aria-busy=false]")
    yield from spread(
        "Key to suggestions meanwhile", times(page.evaluate("probes.keys")), (None, 16)
    )


def appear(page: Page, selector: str) -> None:
    """Unlike Playwright's own waiting, which backs off, this looks at every frame."""
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector)


def open_panel(page: Page, name: str, sign: str) -> None:
    page.dispatch_event(f"header [data-panel={name}]", "click")
    appear(page, sign)


def search(page: Page, word: str) -> None:
    page.fill("#word", word)
    shown = "word => document.querySelector('#known li').textContent.toLowerCase().includes(word)"
    page.wait_for_function(shown, arg=word)


def export_words(page: Page, path: Path) -> None:
    with page.expect_download() as download:
        page.dispatch_event("#export", "click")
    download.value.save_as(path)


def choose(page: Page, kind: str, file: Path, outcome: str) -> None:
    page.set_input_files(f"#{kind}-file", file)
    shown = "outcome => document.getElementById('panels').textContent.includes(outcome)"
    page.wait_for_function(shown, arg=outcome)
