"""After one visit the site works with no server, and an update never mixes two versions."""

import shutil

import pytest
from playwright.sync_api import expect

from py_model.site import contents, write_site
from tests.browser.visiting import expect_offline_state, expect_suggestions, save_for_offline

# A file loaded at once, one loaded by the worker, and one loaded only when it is needed.
MARKED = ("index.html", "engine/worker.js", "app/explore/explore.js")


@pytest.fixture
def deploy(tmp_path, monkeypatch):
    """Writes a site whose marked files end with the name of a version, and returns its folder."""
    original, web = contents.WEB, tmp_path / "web"
    monkeypatch.setattr(contents, "WEB", web)

    def deploy(version):
        shutil.copytree(original, web, dirs_exist_ok=True)
        for name in MARKED:
            mark = f"self.deployed = '{version}'"
            with (web / name).open("a") as file:
                file.write(f"<!-- {mark} -->" if name.endswith(".html") else mark)
        write_site(tmp_path / "site")
        return tmp_path / "site"

    return deploy


def versions(page):
    """The versions that the page gets its files from."""
    fetch = "path => fetch(path).then(response => response.text())"
    return {page.evaluate(fetch, name).split("'")[-2] for name in MARKED}


def cache_names(page):
    names = page.evaluate("caches.keys()")
    return [name for name in names if not name.startswith("foreword-optional:")]


def test_one_visit_is_enough_to_work_with_the_server_stopped(context, page, host):
    save_for_offline(page, host.url)
    expect(page.locator("#offline")).to_have_text("Ready offline")
    host.stop()
    context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.reload()
    expect_suggestions(page)
    expect_offline_state(page, "ready")

    page.goto(f"{host.url}index.html?from=home-screen")
    expect(page.locator("#text")).to_have_value("See you tomorrow ")


def test_an_update_is_whole_and_keeps_the_draft_and_words(context, page, serve, deploy):
    host = serve({"/": deploy("one")})
    save_for_offline(page, host.url)
    page.locator("#text").fill("Dear Zorv")
    page.evaluate(
        "import('./engine/client.js').then(m => m.engine.call('changeWords', 'add', 'Zorvik'))"
    )

    deploy("two")
    host.requests.clear()
    page.reload()
    expect_offline_state(page, "update")
    assert versions(page) == {"one"}
    assert "/model.msgpack" not in host.requests, "an unchanged file was downloaded again"

    host.stop()
    page.reload()
    expect_offline_state(page, "ready")
    assert versions(page) == {"two"}
    expect(page.locator("#text")).to_have_value("Dear Zorv")
    expect(page.locator("[data-suggestion=Zorvik]")).to_be_visible()
    assert len(cache_names(page)) == 1


def test_an_update_waits_while_another_tab_runs_the_old_version(context, page, serve, deploy):
    host = serve({"/": deploy("one")})
    save_for_offline(page, host.url)
    deploy("two")
    other = context.new_page()
    other.goto(host.url)
    expect_offline_state(other, "update")

    other.reload()
    expect_offline_state(other, "update")
    assert versions(page) == versions(other) == {"one"}


def test_a_half_uploaded_update_leaves_the_old_version_working(page, serve, deploy):
    folder = deploy("one")
    host = serve({"/": folder})
    save_for_offline(page, host.url)
    old = (folder / MARKED[-1]).read_bytes()
    deploy("two")
    (folder / MARKED[-1]).write_bytes(old)

    outcome = page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
    }""")
    assert outcome == "redundant"
    host.stop()
    page.reload()
    expect_offline_state(page, "ready")
    assert versions(page) == {"one"}
    assert len(cache_names(page)) == 1


def test_a_page_that_embeds_the_site_gets_one_version_too(page, serve, deploy, tmp_path):
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages/index.html").write_text("<!doctype html><textarea></textarea>")
    host = serve({"/foreword/": deploy("one"), "/": tmp_path / "pages"})
    save_for_offline(page, host.url)
    deploy("two")

    page.goto(host.origin)
    with page.expect_worker() as started:
        page.evaluate("""async () => {
            const { attach } = await import("./foreword/foreword.js");
            attach(document.querySelector("textarea"));
        }""")
        page.locator("textarea").fill("See you tomorr")
    expect(page.locator("[data-suggestion=tomorrow]")).to_be_visible()
    assert started.value.evaluate("self.deployed") == "two"
    assert page.evaluate("navigator.serviceWorker.controller") is None


def test_two_sites_of_one_origin_keep_their_caches_apart(page, serve, site, deploy):
    host = serve({"/": deploy("one"), "/inner/": site})
    save_for_offline(page, host.url)
    page.evaluate("caches.open('of another app').then(() => {})")
    save_for_offline(page, f"{host.url}inner/")

    deploy("two")
    page.goto(host.url)
    expect_offline_state(page, "update")
    page.reload()
    expect_offline_state(page, "ready")
    assert len(cache_names(page)) == 3
    assert "of another app" in cache_names(page)

    host.stop()
    page.goto(f"{host.url}inner/")
    expect_suggestions(page)


def test_a_saved_site_that_was_cleared_is_saved_again(page, host):
    save_for_offline(page, host.url)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    save_for_offline(page, host.url)
    host.stop()
    page.reload()
    expect_suggestions(page)


def test_a_file_that_cannot_be_saved_is_named_and_suggestions_work(page, host):
    host.faults["credits.txt"] = lambda handler: handler.send_error(404)
    page.goto(host.url)
    expect_offline_state(page, "unavailable")
    expect(page.locator("#offline")).to_contain_text("credits.txt")
    expect_suggestions(page)


def test_full_storage_is_named_and_suggestions_work(context, page, host):
    quota = {"origin": host.origin, "quotaSize": 1_000_000}
    context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(host.url)
    expect(page.locator("#offline")).to_contain_text("storage is full")
    expect_suggestions(page)


BLOCKS_PYTHON = "default-src 'self'"
ALLOWS_PYTHON = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"


def test_a_site_that_cannot_start_is_not_ready_and_its_repair_reaches_the_visitor(page, host):
    host.headers["Content-Security-Policy"] = BLOCKS_PYTHON
    page.goto(host.url)
    expect_offline_state(page, "unavailable")
    assert cache_names(page) == []

    host.headers.clear()  # The browser's own cache still has the header.
    save_for_offline(page, host.url)
    host.stop()
    page.reload()
    expect_suggestions(page)


def test_an_update_that_was_saved_under_a_wrong_policy_is_repaired(page, serve, deploy):
    host = serve({"/": deploy("one")})
    save_for_offline(page, host.url)
    deploy("two")
    host.headers["Content-Security-Policy"] = BLOCKS_PYTHON
    page.reload()
    expect_offline_state(page, "update")
    page.reload()
    expect_offline_state(page, "unavailable")

    host.headers["Content-Security-Policy"] = ALLOWS_PYTHON
    page.reload()
    expect_offline_state(page, "ready")
    expect_suggestions(page)


def test_a_host_that_adds_to_each_page_works_offline(page, serve, site, tmp_path):
    for path in shutil.copytree(site, tmp_path / "site").glob("*.html"):
        path.write_bytes(path.read_bytes().replace(b"<head>", b"<head><!-- Hosted here -->"))
    host = serve({"/": tmp_path / "site"})
    save_for_offline(page, host.url)
    host.stop()
    page.reload()
    expect_suggestions(page)
