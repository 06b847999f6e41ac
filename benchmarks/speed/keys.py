"""Typing in the page, with typo repair and learning on: delay, the worst call, and memory."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page, Route

from benchmarks.speed.results import Row, p99, spread, worst_calls
from benchmarks.speed.visitor import learn_all, visiting
from benchmarks.speed.workload import MILLION, Workload

KEYS = 600
MEMORY_KEYS = 300_000  # enough to fill the store of learned words, and to evict from it
GAP_MS = 100  # 120 words a minute
REPEAT_GAP_MS = 30  # a key held down
LIMITS = (2, 5)
FILL = """text => {
    const field = document.querySelector("textarea");
    field.value = text;
    field.focus();
    field.scrollTop = field.scrollHeight;
}"""
# Pyodide's own memory is private to the worker, so it is caught on its way there.
CATCH_MEMORY = """
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const result = await instantiateStreaming(source, imports);
  self.heap ??= result.instance.exports.memory ?? imports.env.memory;
  return result;
};
"""


def measure(workload: Workload) -> Iterator[Row]:
    texts = (keys_of(workload.typed[start:], KEYS) for start in range(0, 10**5, 2 * KEYS))
    with visiting(workload.site) as visitor:
        page = visitor.open()
        keys = press(page, next(texts), GAP_MS)
        yield from spread(f"Key to suggestions, a key each {GAP_MS} ms", times(keys), LIMITS)
        yield from spread("Of which key to input event", times(keys, "input"))
        late = [key["list"] for key in keys if key["list"] >= key["message"]]
        yield Row("Keys whose list was not ready in advance", 100 * len(late) / len(keys), "%")
        yield from spread("Those keys alone", late)
        keys = press(page, next(texts), REPEAT_GAP_MS)
        yield from spread(f"Key to suggestions, a key each {REPEAT_GAP_MS} ms", times(keys))

        draft, text = workload.words(100_000), next(texts)
        page.evaluate(FILL, draft)
        ours = times(press(page, text, GAP_MS))
        bare = press_in_bare_textarea(page, draft, text)
        yield from spread("After 100,000 words", ours)
        yield from spread("Bare textarea, key to input event", own := times(bare, "input"))
        yield from spread("Bare textarea, key to a message", turn := times(bare, "message"))
        yield Row("Median less the bare input event's", median(ours) - median(own), limit=LIMITS[0])
        yield Row("p99 less the bare message's", p99(ours) - p99(turn), limit=LIMITS[1])

        def time_call(text: str) -> float:
            answer = page.evaluate("args => probes.call('ask', 'explore.explain', args)", [text, 5])
            return float(answer["milliseconds"])

        page.bring_to_front()
        page.evaluate(FILL, "")
        yield from worst_calls(time_call, workload.keystrokes(3000), workload.awkward())

        learn_all(page, workload.words(MILLION))
        keys = press(page, next(texts), GAP_MS)
        yield from spread("Key to suggestions, a million words learned", times(keys), LIMITS)


def keys_of(text: str, count: int) -> str:
    """The first characters that a US keyboard has keys for."""
    return "".join(filter(str.isascii, text))[:count]


def press(page: Page, text: str, gap_ms: int) -> list[dict[str, float]]:
    page.wait_for_timeout(1000)
    page.evaluate("probes.watchKeys()")
    page.keyboard.type(text, delay=gap_ms)
    page.wait_for_timeout(1000)
    keys: list[dict[str, float]] = page.evaluate("probes.keys")
    return keys


def press_in_bare_textarea(page: Page, draft: str, text: str) -> list[dict[str, float]]:
    """The same keys, in a textarea of the same size and font on a page with no script."""
    style = page.evaluate("""() => {
        const { font, width, height, padding } = getComputedStyle(document.getElementById("text"));
        return { font, width, height, padding, boxSizing: "border-box" };
    }""")
    with page.context.new_page() as bare:
        bare.goto("data:text/html,<textarea spellcheck=false></textarea>")
        bare.locator("textarea").evaluate(
            "(field, style) => { Object.assign(field.style, style) }", style
        )
        bare.evaluate(FILL, draft)
        return press(bare, text, GAP_MS)


def times(keys: list[dict[str, float]], until: str = "list") -> list[float]:
    return [key[until] for key in keys]


def measure_memory(workload: Workload) -> Iterator[Row]:
    def add_probe(route: Route) -> None:
        script = (workload.site / "engine/worker.js").read_text("utf-8")
        route.fulfill(body=script + CATCH_MEMORY, content_type="text/javascript")

    with visiting(workload.site) as visitor:
        visitor.context.route("**/engine/worker.js", add_probe)
        page = visitor.context.new_page()
        page.goto(visitor.url)
        page.evaluate("probes.firstSuggestion")
        text = (workload.typed + workload.bulk)[:MEMORY_KEYS]
        for typed in range(0, len(text) + 1, 1000):
            if typed % 50_000 == 0:
                size = page.workers[0].evaluate("heap.buffer.byteLength")
                yield Row(f"Wasm heap after {typed:,} keys", size / MILLION, "MB", 100)
            page.evaluate("text => probes.type(text)", text[typed : typed + 1000])
