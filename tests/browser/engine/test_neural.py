"""The neural model in the browser: its download, its answers, and the tables when it has none."""

import json
import threading

import pytest

from py_model import Predictor
from py_model.errors import NeuralError
from py_model.site import write_site
from py_model.site.listing import LARGEST_FILE, LISTING
from tests.browser.engine.driver import Engine
from tests.browser.engine.faults import dropped, edited, sending, zeroed
from tests.browser.visiting import expect_offline_state, save_for_offline
from tests.neural.tiny import tiny_model

TEXTS = [
    "Could you open the ",
    "Could you open the window, because it is very ",
    "Could you open the window, because it is very h",
    "My café is closed 👍🏽 so I will make a cup of ",
    "She planted tomatoes in the ",
]
PATIENT = edited("WAIT_MS = 120", "WAIT_MS = 60_000")
FINAL = """async (before) => {
    const explain = () => engine.call("ask", "explore.explain", [before, 5]);
    await engine.call("arrive", { before, count: 5 });
    while (!(await engine.call("ask", "neural.ready", [before]))) await new Promise(setTimeout);
    return (await explain()).suggestions;
}"""


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return tiny_model(tmp_path_factory.mktemp("tiny"))


@pytest.fixture(scope="module")
def site(tmp_path_factory, tiny):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder, languages=["en"], neural=tiny)
    return folder


def words(predictor, text):
    return [found.word for found in predictor.suggest(text)]


def group_of(folder):
    return json.loads((folder / LISTING).read_text())["groups"]["neural"]


def fetched(host, paths):
    return [path for path in paths if any(each.endswith(path) for each in host.requests)]


def stored(page):
    return page.evaluate("""async () => {
        const cache = await caches.open(`foreword-optional:${new URL(".", location)}`);
        return (await cache.keys()).map(({ url }) => url.split("?")[0].split("/").at(-1));
    }""")


def test_it_is_fetched_when_asked_for_resumed_used_and_removed(page, host, site, tiny, english):
    group = group_of(site)
    host.faults["neural/passes.js"] = PATIENT
    engine = Engine(page, host.url)
    assert engine.neural("off")["bytes"] == sum((site / path).stat().st_size for path in group)
    assert fetched(host, group) == []

    broken = "neural/weights.1.bin"
    for fault, reason in (dropped, "failed"), (zeroed, "was replaced"):
        host.faults[broken] = fault
        engine.call("useNeural", True)
        assert reason in engine.neural("failed")["reason"]
        assert engine.words(TEXTS[0]) == words(english, TEXTS[0])

    del host.faults[broken]
    host.requests.clear()
    engine.call("useNeural", True)
    engine.neural("on")
    assert fetched(host, group) == group[group.index(broken) :]
    shares = [event["status"]["share"] for event in page.evaluate("events") if "status" in event]
    assert any(0 < share < 1 for share in shares)

    native = Predictor.load(neural=tiny)
    assert [engine.words(text) for text in TEXTS] == [words(native, text) for text in TEXTS]
    assert any(words(native, text) != words(english, text) for text in TEXTS)
    picked = f"{TEXTS[-1]}{words(native, TEXTS[-1])[0]} "
    assert engine.words(picked, guess=True) == words(native, picked)

    engine.call("removeNeural")
    assert not engine.neural("off")["stored"]
    assert stored(page) == []
    assert [engine.words(text) for text in TEXTS] == [words(english, text) for text in TEXTS]


def test_a_late_model_leaves_the_tables_list_and_a_slow_one_is_stopped(page, host, english):
    release = threading.Event()

    def held_back(handler):
        release.wait()
        sending(handler, b"", 0)

    host.faults["/gate"] = held_back
    host.faults["neural/worker.js"] = edited(
        "async function run({ keep, tokens, positions, mask, rows }) {",
        "async function run({ keep, tokens, positions, mask, rows }) {"
        "if (self.gated) await fetch('gate');",
    )
    host.faults["neural/passes.js"] = edited("> TOO_SLOW_MS", "> (self.tooSlow ?? Infinity)")
    engine = Engine(page, host.url)
    with page.expect_worker() as started:
        engine.call("useNeural", True)
    engine.neural("on")

    started.value.evaluate("self.gated = true")
    assert [engine.words(text) for text in TEXTS] == [words(english, text) for text in TEXTS]
    page.evaluate("void (guess = engine.call('offer', { before: 'Or ', count: 5, guess: true }))")
    assert engine.words("And ") == words(english, "And ")
    assert page.evaluate("guess") is None
    release.set()

    page.workers[0].evaluate("self.tooSlow = 0")
    for number in range(200):
        engine.words(f"There are {number} more ")
        if engine["neural"]["state"] != "on":
            break
    assert "too slow" in engine.neural("slow")["reason"]
    assert engine.words(TEXTS[0]) == words(english, TEXTS[0])


def test_a_device_that_is_short_of_memory_keeps_the_tables(page, host, english):
    """A tab that the system kills leaves its start unfinished, as closing it there does."""
    host.faults["neural/worker.js"] = edited("expose(runner);", "")
    for _ in range(2):
        engine = Engine(page, host.url)
        host.requests.clear()
        page.evaluate("engine.send('useNeural', true)")
        while not fetched(host, ["neural/worker.js"]):
            page.wait_for_timeout(20)
    host.faults["neural/worker.js"] = edited("width = shape.width", "new ArrayBuffer(2 ** 45)")
    engine = Engine(page, host.url)
    host.requests.clear()
    engine.call("useNeural", True)
    assert "short of memory" in engine.neural("memory")["reason"]
    assert fetched(host, ["neural/worker.js"]) == []

    engine.call("useNeural", True)  # The user may insist.
    assert "short of memory" in engine.neural("memory")["reason"]
    assert fetched(host, ["neural/worker.js"])
    assert engine.words(TEXTS[0]) == words(english, TEXTS[0])


def test_the_real_model_works_offline_and_agrees_with_native_python(page, serve, tmp_path):
    try:
        write_site(tmp_path, languages=["en"], neural=True)
    except NeuralError as error:
        pytest.skip(str(error))
    sizes = [(tmp_path / path).stat().st_size for path in group_of(tmp_path)]
    assert max(sizes) <= LARGEST_FILE
    assert sum(sizes) <= 150_000_000
    assert "SmolLM2" in (tmp_path / "credits.txt").read_text("utf-8")

    host = serve({"/": tmp_path})
    host.headers["Content-Security-Policy"] = (
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
    )
    save_for_offline(page, host.url)
    engine = Engine(page)
    page.evaluate("engine.send('useNeural', true)")
    engine.neural("starting")
    host.stop()
    page.reload()
    expect_offline_state(page, "ready")
    engine = Engine(page)
    engine.call("useNeural", True)
    engine.neural("on")

    # Eight-bit arithmetic rounds a little differently on each kind of processor.
    native = Predictor.load(neural=True)
    for text in TEXTS:
        answer = {found["word"]: found["probability"] for found in page.evaluate(FINAL, text)}
        best = native.suggest(text)[0]
        assert answer[best.word] == pytest.approx(best.probability, rel=0.3), text
        assert len(answer.keys() & set(words(native, text))) >= 4, text
