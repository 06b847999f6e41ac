"""Opening, switching and removing models."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from py_model import MAX_MODEL_BYTES
from py_model.build import Options, build_model
from py_model.build.read import find_sources

VERSION_1 = Path(__file__).parents[2] / "ngrams" / "fixtures" / "model-1.msgpack"
MARKUP = "<img src=x onerror=alert(1)>"
FRENCH = "Je vais à la gare demain matin.\nElle habite près de la fenêtre du jardin.\n" * 5
HEBREW = "אני הולך הביתה עכשיו\nהוא אוהב ספרים טובים\n" * 5


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")

    def build(text, **options):
        (folder / "text.txt").write_text(text, "utf-8")
        sources = find_sources(folder / "text.txt").sources
        build_model(sources, folder / "model", Options(public_text=True, **options))
        return (folder / "model").read_bytes()

    return {
        "fr": build(FRENCH, language="fr", name="Gare"),
        "twin": build(FRENCH + "Il pleut.\n", language="fr", name="Gare"),
        "he": build(
            HEBREW, language="he", name=MARKUP, credits=(MARKUP,), method="stupid-backoff", order=2
        ),
    }


def test_a_model_is_kept_and_each_language_has_its_own_words(writer, models):
    writer.type("Zorvik ")
    assert "kept on this device" in writer.give_file("#model-file", "gare.msgpack", models["fr"])
    writer.close()
    writer.put("")
    writer.type("Plougastel ")
    assert writer.learned() == {"plougastel": 1}

    writer.reload()
    expect(writer.field).to_have_attribute("lang", "fr")
    assert writer.offered_after("Je vais à la ")[0] == "gare"
    assert [words["language"] for words in json.loads(writer.export())["languages"]] == ["fr", "en"]

    writer.open("settings")
    writer.page.get_by_label("This site’s model").check()
    expect(writer.field).to_have_attribute("lang", "en")
    assert writer.learned() == {"zorvik": 1}
    writer.open("settings")
    writer.page.get_by_label("Gare").first.check()
    expect(writer.field).to_have_attribute("lang", "fr")
    writer.button("Remove Gare").click()
    expect(writer.page.get_by_label("This site’s model")).to_be_checked()
    expect(writer.field).to_have_attribute("lang", "en")
    writer.undo_in("#models")
    expect(writer.field).to_have_attribute("lang", "fr")


def test_a_model_of_the_same_name_is_kept_beside_the_first(writer, models):
    for model in "fr", "fr", "twin":
        writer.give_file("#model-file", "gare.msgpack", models[model])
    twins = writer.page.locator("#models li", has_text="Gare")
    expect(twins).to_have_count(2)
    expect(twins.last).to_contain_text("opened")


def test_a_model_kept_in_version_1_of_the_database_is_listed_and_opens(writer):
    writer.page.evaluate(
        """async (bytes) => {
            const opening = indexedDB.open("foreword:/", 1);
            await new Promise((resolve) => (opening.onsuccess = resolve));
            const writing = opening.result.transaction("models", "readwrite");
            const id = '["pantry.msgpack","en","Pantry"]';
            const about = { id, name: "Pantry", language: "en", size: bytes.length };
            writing.objectStore("models").put(about, `about:${id}`);
            writing.objectStore("models").put(new Uint8Array(bytes), `bytes:${id}`);
            await new Promise((resolve) => (writing.oncomplete = resolve));
        }""",
        list(VERSION_1.read_bytes()),
    )
    writer.open("settings")
    writer.page.get_by_label("Pantry").first.check()
    writer.close()
    assert writer.offered_after("bread and ")[0] in ("butter", "pepper")
    assert set(writer.suggestions()) <= {"salt", "and", "pepper", "bread", "butter"}


def test_direction_follows_the_model_and_its_name_stays_text(writer, models):
    writer.give_file("#model-file", "he.msgpack", models["he"])
    expect(writer.page.locator("#models")).to_contain_text(MARKUP)
    writer.close()
    expect(writer.field).to_have_attribute("dir", "rtl")
    first, second, *_ = writer.offered_after("אני ")
    assert first == "הולך"
    assert (
        writer.suggestion(first).bounding_box()["x"] > writer.suggestion(second).bounding_box()["x"]
    )
    writer.press("ArrowDown", "ArrowLeft", "Enter")
    assert writer.text == f"אני {second} ‸"

    writer.open("explore")
    expect(writer.page.locator("#explore-storage")).to_contain_text(MARKUP)
    expect(writer.page.get_by_role("columnheader", name="Score")).to_be_visible()
    expect(writer.page.locator("[name=order]")).to_have_count(2)
    expect(writer.page.locator("img")).to_have_count(0)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda model: model[:-40], "cut off"), (lambda _: b"Dear clinic", "not a Foreword model")],
    ids=["cut off", "foreign"],
)
def test_a_bad_model_is_refused_and_the_working_one_stays(writer, models, spoil, cause):
    outcome = writer.give_file("#model-file", "bad.msgpack", spoil(models["fr"]))
    assert "bad.msgpack" in outcome
    assert cause in outcome
    writer.close()
    assert "like" in writer.offered_after("I would ")


def test_an_oversized_model_is_refused(writer, tmp_path):
    with (tmp_path / "huge.msgpack").open("wb") as file:
        file.truncate(MAX_MODEL_BYTES + 1)
    writer.open("settings")
    writer.page.locator("#model-file").set_input_files(file.name)
    assert "huge.msgpack is larger than a model may be" in writer.outcome("#model-file")


def test_a_kept_model_that_has_gone_gives_way_to_the_sites_own(new_writer):
    writer = new_writer(
        """localStorage.setItem("foreword:/some/path/:settings", '{"version": 1, "model": "x"}')"""
    )
    expect(writer.page.locator("#notices")).to_contain_text("no longer on this device")
    assert "like" in writer.offered_after("I would ")

    # Explore's code, too, has waited to be needed.
    loaded = "performance.getEntriesByType('resource').some(({ name }) => name.includes('explore'))"
    assert not writer.page.evaluate(loaded)
    writer.open("explore")
    assert writer.page.evaluate(loaded)
