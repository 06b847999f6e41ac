"""On any server the site works, or names the cause and the fix. What was typed is kept."""

import threading
import time

import pytest
from playwright.sync_api import expect

from tests.browser.engine.faults import (
    answered_with_a_page,
    cut_off,
    dropped,
    edited,
    missing,
    original,
    sending,
    zeroed,
)
from tests.browser.visiting import expect_offline_state, expect_suggestions, save_for_offline

WASM = "runtime/pyodide.asm.wasm"
MODEL = "model.msgpack"


def expect_failure(page, *phrases):
    page.locator("#text").press_sequentially("Dear Ann")
    for phrase in phrases:
        expect(page.locator("foreword-message[role=alert]")).to_contain_text(phrase)
    expect(page.locator("#text")).to_have_value("Dear Ann")


def test_the_site_works_under_a_sub_path_and_stays_in_it(page, serve, site):
    host = serve({"/caf%C3%A9%20notes/v1.0/": site})
    save_for_offline(page, host.url)
    expect_suggestions(page)
    assert all(path.startswith("/caf%C3%A9%20notes/v1.0/") for path in host.requests)


def test_the_server_need_not_know_the_types_of_the_large_files(page, host):
    host.types |= dict.fromkeys([".wasm", ".whl", ".zip", ".msgpack", ".json"], "text/plain")
    page.goto(host.url)
    expect_suggestions(page)


def test_a_server_that_redirects_index_html_works_offline(page, host):
    def redirect(handler):
        handler.send_response(308)
        handler.send_header("Location", "./")
        handler.end_headers()

    host.faults["index.html"] = redirect
    save_for_offline(page, host.url)
    host.stop()
    page.reload()
    expect_suggestions(page)


@pytest.mark.parametrize(
    ("path", "fault", "phrases"),
    [
        (WASM, missing, [f"{WASM} is missing", "404", "Upload", "MIME type for .wasm"]),
        (WASM, cut_off, [f"{WASM} is cut off", "upload"]),
        (WASM, zeroed, ["Python did not start", "upload"]),
        ("python_stdlib.zip", missing, ["python_stdlib.zip is missing"]),
        ("python_stdlib.zip", zeroed, ["Python did not start"]),
        (".whl", cut_off, [".whl is cut off"]),
        (".whl", zeroed, ["Python did not start"]),
        (MODEL, dropped, [f"{MODEL} failed", "connection"]),
        (MODEL, answered_with_a_page, [f"{MODEL} is cut off or was replaced"]),
        ("pyodide.asm.js", cut_off, ["pyodide.asm.js did not load"]),
        ("foreword-site.json", answered_with_a_page, ["foreword-site.json is missing or damaged"]),
        ("engine/worker.js", missing, ["worker did not start"]),
    ],
)
def test_a_faulty_file_is_named(page, host, path, fault, phrases):
    host.faults[path] = fault
    page.goto(host.url)
    expect_failure(page, *phrases)


def test_scripts_of_the_wrong_type_are_named(page, host):
    host.types[".js"] = "text/plain"
    page.goto(host.url)
    expect(page.get_by_text("sends .js files as text/javascript")).to_be_visible()


def test_a_policy_that_forbids_webassembly_is_named(page, host):
    host.headers["Content-Security-Policy"] = "default-src 'self'"
    page.goto(host.url)
    expect_failure(page, "wasm-unsafe-eval")


def test_typing_works_and_progress_shows_while_python_loads(page, host):
    release = threading.Event()

    def slow(handler):
        release.wait()
        sending(handler, original(handler), len(original(handler)))

    host.faults[MODEL] = slow
    page.goto(host.url)
    page.locator("#text").press_sequentially("See you tomorr")
    progress = page.get_by_role("progressbar", name="Loading suggestions")
    expect(progress).not_to_have_attribute("aria-valuenow", "0")
    expect(progress).to_contain_text("%")
    release.set()
    expect(page.locator("[data-suggestion=tomorrow]")).to_be_visible()


def test_the_listing_may_arrive_after_python_has_begun_to_boot(page, host):
    def late(handler):
        time.sleep(1)
        sending(handler, original(handler), len(original(handler)))

    host.faults["foreword-site.json"] = late
    page.goto(host.url)
    expect_suggestions(page)


def test_a_download_that_stalls_ends_in_a_message(page, host):
    release = threading.Event()
    host.faults[MODEL] = lambda handler: release.wait()
    host.faults["site/download.js"] = edited("STALL_SECONDS = 30", "STALL_SECONDS = 2")
    page.goto(host.url)
    expect_failure(page, "stalled", "Check the connection")
    release.set()


def test_a_file_address_says_that_a_server_is_needed(page, site):
    page.goto((site / "index.html").as_uri())
    expect(page.get_by_text("foreword serve")).to_be_visible()


def test_plain_http_from_another_device_works_but_not_offline(page, host):
    page.goto(host.url.replace("127.0.0.1", "insecure.test"))
    assert not page.evaluate("isSecureContext")
    expect_suggestions(page)
    expect_offline_state(page, "unavailable")
    expect(page.locator("#offline")).to_contain_text("https://")
