"""What a host chooses: where the files are, the model, and when it loads. And `suggest`."""

import shutil

import pytest
from playwright.sync_api import Error, expect

from py_model.site import write_site
from tests.neural.tiny import tiny_model

PAGE = """<!doctype html><html lang="{language}"><meta charset="utf-8"><title>Host</title>
<textarea></textarea>
<script type="module">
  import * as foreword from "./foreword/foreword.js";
  const field = document.querySelector("textarea");
  const outcome = (options) => new Promise((resolve) => {{
    const onError = ({{ code }}) => resolve({{ code }});
    foreword.attach(field, {{ preload: true, onReady: resolve, onError, ...options }});
  }});
  Object.assign(window, foreword, {{ field, outcome }});
</script>"""


@pytest.fixture
def open_host(page, serve, site, tmp_path):
    def open_host(language="en"):
        (tmp_path / "index.html").write_text(PAGE.format(language=language), "utf-8")
        host = serve({"/": tmp_path, "/foreword/": site, "/elsewhere/": site})
        page.goto(host.url)
        return host

    return open_host


def test_a_preloaded_field_and_suggest_share_a_worker_from_other_assets(page, open_host):
    host = open_host()
    assert page.evaluate("outcome({ assets: '/elsewhere' })")["language"].startswith("en")
    found = page.evaluate("suggest('See you tomorr', { assets: 'elsewhere/', count: 2 })")
    assert len(found) == 2
    assert found[0] == {"word": "tomorrow", "replaces": "tomorr"}
    assert len(page.workers) == 1
    assert not [path for path in host.requests if path.startswith("/foreword/runtime/")]
    assert "/elsewhere/field/bar.css" in host.requests


def test_a_model_of_the_hosts_own_is_used_and_not_stored(page, open_host, build_file, tmp_path):
    shutil.copy(build_file("Hoist the mizzen topsail.\n" * 5), tmp_path / "ship.msgpack")
    host = open_host()
    found = page.evaluate("suggest('Hoist the ', { model: 'ship.msgpack' })")
    assert found[0]["word"] == "mizzen"
    assert "/foreword/model.msgpack" not in host.requests
    assert page.evaluate("indexedDB.databases()") == []


def test_the_neural_model_is_fetched_once_the_field_is_focused(page, open_host, tmp_path_factory):
    host = open_host()
    host.mounts["/neural/"] = tmp_path_factory.mktemp("site")
    model = tiny_model(tmp_path_factory.mktemp("tiny"))
    write_site(host.mounts["/neural/"], languages=["en"], neural=model)
    page.evaluate("attach(field, { assets: '/neural/', neural: true })")
    assert not page.workers
    with page.expect_worker(lambda worker: "neural/worker" in worker.url, timeout=120_000):
        page.focus("textarea")


def test_the_language_is_the_pages(page, open_host):
    open_host("en-GB")
    assert page.evaluate("suggest('My favourite colo')")[0]["word"] == "colour"


def test_a_language_that_the_folder_lacks_is_an_error(page, open_host):
    open_host()
    assert page.evaluate("outcome({ language: 'tlh' })") == {"code": "language-not-on-site"}
    refusal = page.evaluate("suggest('a', { language: 'tlh' }).catch(error => error.message)")
    assert refusal == "This site has no model for tlh."


def test_a_failure_is_told_to_the_host_and_shown_in_the_pages_language(page, open_host):
    open_host("de-AT")
    assert page.evaluate("outcome({ assets: '/nothing/' })") == {"code": "no-worker"}
    page.reload()
    assert "file-missing" in page.evaluate("outcome({ model: 'absent.msgpack' })")["code"]
    page.focus("textarea")
    expect(page.get_by_role("alert")).to_contain_text("Keine Vorschläge.")


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("attach(field, { assets: 3 })", '"assets" must be a URL'),
        ("attach(field, { onReady: 'go' })", '"onReady" must be a function'),
        ("attach(field).update({ language: 'es' })", '"language", attach it again'),
        ("await suggest(field)", "takes a string"),
        ("await suggest('a', { count: 0 })", '"count" must be'),
    ],
)
def test_a_bad_call_is_refused_before_anything_loads(call, named, page, open_host):
    open_host()
    attempt = f"async () => {{ try {{ {call} }} catch (error) {{ return String(error) }} }}"
    refusal = page.evaluate(attempt)
    assert refusal.startswith("TypeError") and named in refusal
    assert not page.workers


def test_a_new_container_is_refused_by_name(page, open_host):
    open_host()
    with pytest.raises(Error, match='"container"'):
        page.evaluate("attach(field).update({ container: document.body })")
