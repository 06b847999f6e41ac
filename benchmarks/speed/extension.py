"""Typing in someone else's page, through the extension, with typo repair and learning on."""

from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from benchmarks.speed.keys import GAP_MS, KEYS, keys_of, press, times
from benchmarks.speed.results import Row, spread
from benchmarks.speed.visitor import PROBES, serving
from benchmarks.speed.workload import Workload
from scripts.driving.extension import build_extension, installed
from scripts.driving.visitor import Visitor

FRAME_MS = 1000 / 60
FIELDS = {
    "a textarea": '<textarea rows="20" cols="80" spellcheck="false"></textarea>',
    "rich text": '<div contenteditable spellcheck="false" style="height: 20em"></div>',
}
# The probes cannot see into the list, so an element that they can see follows its state.
EXPOSE = """list => {
    const copy = document.head.appendChild(document.createElement("foreword-list"));
    const follow = () => (copy.ariaBusy = list.ariaBusy);
    document.querySelectorAll("foreword-list").forEach(each => each === copy || each.remove());
    new MutationObserver(follow).observe(list, { attributeFilter: ["aria-busy"] });
}"""


def measure(workload: Workload) -> Iterator[Row]:
    folder = build_extension(workload.site, workload.scratch / "extension") / "chromium"
    pages = workload.scratch / "pages"
    pages.mkdir()
    (pages / "index.html").write_text("<!doctype html>" + "".join(FIELDS.values()))
    script = folder / "extension/content/watch.js"
    yield Row("Script in a page where nobody types", script.stat().st_size / 1000, "kB", 50)

    with (
        serving(pages, []) as url,
        sync_playwright() as playwright,
        installed(playwright, folder, workload.scratch / "profile") as extension,
    ):
        page = extension.context.new_page()
        page.add_init_script(path=PROBES)
        page.goto(url)
        extension.switch(page, on=True)
        visitor = Visitor(page)
        for number, name in enumerate(FIELDS):
            page.locator("textarea, [contenteditable]").nth(number).focus()
            visitor.type("Thank yo", expecting="you")
            visitor.ask_list(EXPOSE)
            keys = press(page, keys_of(workload.typed[2 * KEYS * number :], KEYS), GAP_MS)
            yield from spread(f"Key to suggestions in {name}", times(keys), (None, FRAME_MS))
            yield from spread("Of which key to input event", times(keys, "input"))
            yield from spread("Key to the first possible message", times(keys, "message"))
