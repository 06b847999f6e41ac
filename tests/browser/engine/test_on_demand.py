"""Languages and Python packages are downloaded only when they are used, and then work offline."""

import json
import shutil

import pytest

from py_model import models
from py_model.bridge import files
from py_model.site import listing, write_site
from tests.browser.engine.driver import Engine, Refused
from tests.browser.visiting import expect_offline_state, save_for_offline
from tests.build.read.samples import every_format

TEXTS = {"en": "See you this evening.", "es": "Nos vemos por la tarde.", "fr": "Merci à vous."}
READ = """([[name, options], bytes]) =>
    engine.call("readFile", new File([new Uint8Array(bytes)], name), options)"""


@pytest.fixture
def deploy(tmp_path, monkeypatch, build_file):
    """Writes a site whose shipped languages are tiny ones, and returns its folder."""
    monkeypatch.setattr(models, "FOLDER", tmp_path / "models")

    def deploy(**changes):
        for code, text in (TEXTS | changes).items():
            (models.FOLDER / code).mkdir(parents=True, exist_ok=True)
            if code in changes or not (models.FOLDER / code / "model.msgpack").exists():
                shutil.copy(build_file(f"{text}\n" * 9, language=code), models.FOLDER / code)
        write_site(tmp_path / "site")
        return tmp_path / "site"

    return deploy


def models_fetched(host):
    return sorted({path for path in host.requests if path.endswith(".msgpack")})


def test_the_engine_starts_in_the_nearest_language_and_switches(page, serve, deploy):
    host = serve({"/": deploy()})
    engine = Engine(page, host.url, language=["fi", "es-MX", "en"])
    assert engine["languages"] == ["en", "en-GB", "es", "fr"]
    assert engine["language"] == engine["model"]["shipped"] == "es"
    assert engine.words("por la tar") == ["tarde"]
    assert models_fetched(host) == ["/models/es.msgpack"]

    host.faults["fr.msgpack"] = lambda handler: handler.send_error(503)
    for code, refusal in ("fr", "site-file-missing"), ("fi", "language-not-on-site"):
        with pytest.raises(Refused, match=refusal):
            engine.call("useLanguage", code)
    assert engine.words("por la tar") == ["tarde"]

    host.faults.clear()
    page.evaluate("Promise.all(['fr', 'en', 'es'].map((code) => engine.call('useLanguage', code)))")
    assert engine["language"] == "es", "a slow download undid a later choice"
    engine.call("useLanguage", "en")
    assert engine.words("this eve") == ["evening"]
    assert page.evaluate("caches.keys()") == [], "an engine stored files unasked"


def test_the_languages_used_work_offline_also_after_an_update(page, serve, deploy):
    host = serve({"/": deploy()})
    save_for_offline(page, host.url)
    engine = Engine(page)
    engine.call("useLanguage", "es")
    engine.call("keepLanguage")
    engine.call("useLanguage", "en")

    deploy(es="Nos vemos por la noche.", fr="Merci beaucoup.")
    page.reload()
    expect_offline_state(page, "update")
    assert models_fetched(host) == ["/model.msgpack", "/models/es.msgpack"]
    host.stop()
    page.reload()
    expect_offline_state(page, "ready")

    engine = Engine(page)
    engine.call("useLanguage", "es")
    assert engine.words("por la no")[0] == "noche"
    with pytest.raises(Refused, match="download-failed"):
        engine.call("useLanguage", "fr")
    assert page.evaluate("""async () => {
        const keys = await (await caches.open(`foreword-optional:${location.origin}/`)).keys();
        return keys.filter(({ url }) => url.includes("es.msgpack")).length;
    }""") == 1  # fmt: skip


def test_a_model_in_parts_opens_and_engines_are_independent(page, serve, deploy, monkeypatch):
    monkeypatch.setattr(listing, "PART", 200)
    add = listing.Site.add

    def add_with_models_packed(site, path, data):
        return add(site, path, data, pack=path.endswith(".msgpack"))

    monkeypatch.setattr(listing.Site, "add", add_with_models_packed)
    site = deploy()
    shutil.copy(models.model_file("fr"), site / "mine.msgpack")
    host = serve({"/": site})
    engine = Engine(page, host.url)
    assert engine.words("this eve") == ["evening"]
    assert "/model.2.bin" in host.requests

    outcome = page.evaluate("""async () => {
        const { Engine } = await import("./engine/client.js");
        const other = new Engine({ assets: location.origin });
        other.start({ modelUrl: `${location.origin}/mine.msgpack` });
        const { language } = await other.call("ask", "models.describe");
        const unanswered = other.call("ask", "models.describe").catch(({ code }) => code);
        other.stop();
        return [language, await unanswered];
    }""")
    assert outcome == ["fr", "engine-stopped"]
    assert engine.words("this eve") == ["evening"]


def test_each_reader_is_installed_when_a_file_needs_it(page, host):
    samples = every_format(["We met at the cafe on Tuesday.", "It rained all day."])
    samples["old.txt"] = "Grüße aus Köln, schöne Tage".encode("cp1252")

    def check(name):
        args = [name, {"encoding": "cp1252"} if name == "old.txt" else {"field": "text"}]
        native = json.loads(json.dumps(files.read(None, samples[name], *args)))
        assert page.evaluate(READ, [args, list(samples[name])]) == native, name

    save_for_offline(page, host.url)
    Engine(page)
    assert not [path for path in host.requests if "markdown" in path or "pypdf" in path]
    for name in samples:
        check(name)

    host.stop()
    page.reload()
    Engine(page)
    check(next(name for name in samples if name.endswith(".md")))
