"""The neural model in Chromium: a token beside wllama, and typing with it."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.speed.keys import FILL, keys_of, press, times
from benchmarks.speed.results import Row, spread
from benchmarks.speed.visitor import visiting
from benchmarks.speed.wllama import add_wllama
from benchmarks.speed.workload import MILLION, Workload

WARM_UPS = 3  # The browser compiles the busiest code a second time.
TURNS = 7
KEYS = 250
GAP_MS = 200  # 60 words a minute
PICKS = 30
PICK_GAP_MS = 500  # to read the list and choose
PAUSE_MS = 20_000
WORDS_AN_HOUR = 1200  # of someone who talks by typing


def measure_tokens(workload: Workload) -> Iterator[Row]:
    site = shutil.copytree(workload.neural_site, workload.scratch / "tokens")
    add_wllama(site)
    with visiting(site) as visitor:
        page = visitor.context.new_page()
        page.goto(f"{visitor.url}credits.txt")
        page.add_script_tag(path=Path(__file__).with_name("tokens.js"))
        prompt = workload.words(60).strip()
        turns = [page.evaluate("text => timeTokens(text)", prompt) for _ in range(WARM_UPS + TURNS)]
    ours = median(turn["ours"] for turn in turns[WARM_UPS:])
    theirs = median(turn["theirs"]["milliseconds"] for turn in turns[WARM_UPS:])
    yield Row(f"A token after {turns[0]['theirs']['earlier']} others", ours)
    yield Row("The same in wllama, with 8-bit weights", theirs)
    yield Row("A token beside wllama", ours / theirs, "×", 0.5)


def measure_typing(workload: Workload) -> Iterator[Row]:
    text = keys_of(workload.typed, KEYS)
    with visiting(workload.neural_site) as visitor:
        with visitor.open() as page:
            visitor.sent.clear()
            yield Row("Download and start, on localhost", page.evaluate("probes.startNeural()")[0])
            yield Row("Download", sum(visitor.sent) / MILLION, "MB", 150)
        page = visitor.open()
        start, delay = page.evaluate("probes.startNeural()")
        yield Row("Start on a later visit", start)
        yield Row("The tables' longest delay meanwhile", delay)

        page.focus("#text")
        keys = list(zip(text, times(press(page, text, GAP_MS)), strict=True))
        after_words = [time for key, time in keys if key == " "]
        yield from spread("Finished word to final list", after_words, (50, None))
        yield from spread("A letter within a word", [time for key, time in keys if key.isalpha()])
        page.keyboard.type(" ")
        yield from spread("Pick to final list", picks(page), (10, None))

        unforeseen = []
        for count in range(5, 35):  # With no key before it, the field has not guessed it.
            page.wait_for_timeout(PICK_GAP_MS)
            unforeseen.append(page.evaluate("t => probes.timeOffer(t)", workload.words(count)))
        yield from spread("A word that was not foreseen, to its list", unforeseen, (50, None))

        draft = workload.words(5000)
        jumps = [draft[: word.end()] for word in re.finditer(" ", draft)][400::400]
        delays = [page.evaluate("text => probes.timeOffer(text)", before) for before in jumps]
        yield Row("Slowest caret jump in 5,000 words", max(delays))
        page.evaluate(FILL, draft)
        yield from spread(
            "Any key, past the model's window", times(press(page, text[:100], GAP_MS))
        )
        yield Row("Memory of the tab", tab_megabytes(page), "MB", 600)


def picks(page: Page) -> list[float]:
    page.evaluate("probes.watchKeys()")
    for _ in range(PICKS):
        page.wait_for_timeout(PICK_GAP_MS)
        page.keyboard.press("Tab")
    page.wait_for_timeout(PICK_GAP_MS)
    return times(page.evaluate("probes.keys"))


def measure_conversation(workload: Workload) -> Iterator[Row]:
    """Memory through an hour's talk, in which each turn follows the earlier ones.

    Each ten minutes are typed with no pause, so garbage piles up. The browser clears it in a pause.
    """
    words = workload.typed.split()[:WORDS_AN_HOUR]
    with visiting(workload.neural_site) as visitor:
        with visitor.open() as page:  # Playwright has a page hold on to all that it downloads.
            page.evaluate("probes.startNeural()")
        page = visitor.open()
        page.evaluate("probes.startNeural()")
        for said in range(0, WORDS_AN_HOUR + 1, 10):
            if said % (WORDS_AN_HOUR // 6) == 0:
                minutes = 60 * said // WORDS_AN_HOUR
                yield Row(f"The tab after {minutes} minutes", tab_megabytes(page), "MB", 600)
                page.wait_for_timeout(PAUSE_MS)
                yield Row("And after a pause", tab_megabytes(page), "MB", 600)
            turn = [" ".join([*words[:said], ""]), " ".join(words[said : said + 10]) or "Bye"]
            page.evaluate("turn => probes.say(...turn)", turn)


def tab_megabytes(page: Page) -> float:
    """The private memory of the largest page process, workers included. It needs Linux."""
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    reports = [
        Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"
    ]
    kilobytes = [re.findall(r"RssAnon:\s+(\d+)", report.read_text())[0] for report in reports]
    return max(map(int, kilobytes)) * 1024 / MILLION
