"""Talk, phrases, proofreading, the languages and the file readers, each in the page."""

import base64
from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.files import UNSAFE
from benchmarks.speed.keys import GAP_MS, keys_of, press, times
from benchmarks.speed.results import Row, spread
from benchmarks.speed.visitor import visiting
from benchmarks.speed.workload import Workload, keystrokes_in
from py_model.models import shipped_languages
from tests.build.read.samples import every_format

KEYS = 200
LINES = (10, 2000)  # in a small file and a large one
READ = """([name, encoded]) => {
    const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
    return probes.time("readFile", new File([bytes], name), { field: "text" });
}"""


def measure(workload: Workload) -> Iterator[Row]:
    with visiting(workload.site) as visitor:
        page = visitor.open()
        yield from phrases_and_proofreading(page, workload)
        yield from readers(page, workload)
        yield from languages(page)
        page.goto(f"{visitor.url}talk.html")
        yield from talk(page, workload)


def time_call(page: Page, method: str, *args: object) -> float:
    return float(page.evaluate("call => probes.time(...call)", [method, *args]))


def phrases_and_proofreading(page: Page, workload: Workload) -> Iterator[Row]:
    requests = [page.evaluate("text => probes.request(text)", t) for t in workload.keystrokes(KEYS)]
    yield from spread("A phrase", [time_call(page, "ask", "field.phrase", [r]) for r in requests])
    lines = workload.typed.splitlines()[:100]
    checks = [time_call(page, "ask", "spelling.check", [line, "", False]) for line in lines]
    yield from spread("Proofread a paragraph", checks)


def readers(page: Page, workload: Workload) -> Iterator[Row]:
    """The first file of a kind also loads its reader, and the very first starts Python."""
    lines = [UNSAFE.sub("", line) for line in workload.bulk.splitlines()[: LINES[-1]]]
    samples = [every_format(lines[:count]) for count in LINES]
    for name in samples[0]:
        for count, files in zip(LINES, samples, strict=True):
            time = page.evaluate(READ, [name, base64.b64encode(files[name]).decode()])
            yield Row(f"Read {name}, {count:,} lines", time)


def languages(page: Page) -> Iterator[Row]:
    for language in shipped_languages():
        yield Row(f"Switch to {language}, on localhost", time_call(page, "useLanguage", language))
        page.wait_for_timeout(1000)
        offers = [
            page.evaluate("text => probes.timeOffer(text)", t)
            for t in keystrokes_in(language, KEYS)
        ]
        yield from spread(f"Suggestions in {language}, to the worker and back", offers)


def talk(page: Page, workload: Workload) -> Iterator[Row]:
    page.wait_for_selector("#talk[data-offline=ready]")
    for name in ("Touch or click", "Keep"):
        page.get_by_role("button", name=name, exact=True).click(delay=250)
    page.focus("#message")
    message = keys_of(workload.typed.replace("\n", " "), KEYS)
    yield from spread("Talk: key to suggestions", times(press(page, message, GAP_MS)))
