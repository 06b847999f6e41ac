"""`foreword site` and `foreword serve`, run as a user runs them."""

import gzip
import json
import random
import re
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from py_model import SHIPPED_MODEL, Predictor
from py_model.ngrams import modelfile
from py_model.site.contents import site_contents
from py_model.site.credits import Credit, credits_text
from py_model.site.listing import LARGEST_FILE, LISTING, Site
from tests.site.serving import serving

FOREWORD = [sys.executable, "-m", "py_model"]
AS_THEY_ARE = (".msgpack", ".whl", ".zip")


@pytest.fixture(scope="module")
def contents():
    return site_contents()


def foreword(*args):
    return subprocess.run([*FOREWORD, *args], capture_output=True, text=True)


def test_a_site_carries_its_model_with_its_credits_and_those_of_its_base(tmp_path):
    text, model, site = tmp_path / "notes.txt", tmp_path / "own.msgpack", tmp_path / "site"
    text.write_text("We measured the flux twice.\nThe flux was steady.\n" * 20)
    credit = ["--licence", "CC BY-SA 4.0", "--credit", "Notes of the café", "--base", "english"]
    assert foreword("build", text, "-o", model, "--size", "1MB", *credit).returncode == 0
    result = foreword("site", "--model", model, "-o", site)
    assert (result.returncode, result.stderr) == (0, "")

    assert (site / "model.msgpack").read_bytes() == model.read_bytes()
    page = (site / "credits.txt").read_text("utf-8")
    base_credits = Predictor.load().about["credits"]
    assert base_credits
    for line in ["CC BY-SA 4.0", "Notes of the café", *base_credits]:
        assert line in page


def test_a_site_carries_the_licences_of_its_software(contents):
    licences = contents["runtime/licences.txt"].decode()
    for name in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"):
        assert name in licences
    for name in ("Foreword", "Emscripten", "musl", "libffi", "zlib", "Zstandard", "comlink", "idb"):
        assert f"{name}\n===" in licences
    assert "numpy-" in licences


def test_the_licence_of_python_is_that_of_the_version_that_is_shipped(contents):
    version = json.loads(contents["runtime/pyodide-lock.json"])["info"]["python"]
    assert f"Python {version.rpartition('.')[0]}\n===" in contents["runtime/licences.txt"].decode()


def test_the_credits_link_each_licence_that_they_name():
    sources = ["Sentences (CC BY 2.0 FR)", "A blog (CC0)", "Chats (Apache 2.0)", "Mitch's notes"]
    text = credits_text([Credit("Mine", "CC BY-SA 4.0", sources)])
    assert re.findall(r"https://\S+", text) == [
        "https://www.apache.org/licenses/LICENSE-2.0",
        "https://creativecommons.org/licenses/by/2.0/fr/",
        "https://creativecommons.org/licenses/by-sa/4.0/",
        "https://creativecommons.org/publicdomain/zero/1.0/",
    ]


def test_a_released_model_is_published_with_a_warning_and_without_its_file_names(tmp_path):
    model = tmp_path / "diary.msgpack"
    tables = modelfile.read_file(Path(__file__).parents[1] / "ngrams/fixtures/model-1.msgpack")
    tables["about"]["sources"][0]["name"] = "2024 affair with Quillon.txt"
    model.write_bytes(modelfile.write(tables, 1))
    result = foreword("site", "--model", model, "-o", tmp_path / "site")
    assert result.returncode == 0
    assert "build the model again" in result.stderr
    assert "Quillon" in str(Predictor.load(model).about)
    assert "Quillon" not in str(Predictor.load(tmp_path / "site/model.msgpack").about)


def test_a_site_can_hold_only_some_languages(tmp_path):
    assert foreword("site", "--language", "en-gb", "-o", tmp_path).returncode == 0
    assert json.loads((tmp_path / LISTING).read_text())["languages"] == {"en-GB": "model.msgpack"}
    assert len([*tmp_path.rglob("*.msgpack")]) == 1
    assert "No model is shipped" in foreword("site", "--language", "tlh", "-o", tmp_path).stderr


def test_a_file_above_25_mib_is_cut_into_parts():
    site, data = Site(), random.Random(0).randbytes(LARGEST_FILE + 1)
    parts = site.add("model.msgpack", data)
    assert parts == [f"model.{number}.bin" for number in (1, 2, 3, 4)]
    assert b"".join(site.files[part] for part in parts) == data


def test_the_same_input_gives_the_same_site(contents):
    assert site_contents() == contents


def test_a_first_visit_is_under_16_mb_on_a_host_that_compresses_no_zip(contents):
    groups = json.loads(contents[LISTING])["groups"]
    paths = contents.keys() - {path for group in groups.values() for path in group}
    sizes = [
        len(contents[path] if path.endswith(AS_THEY_ARE) else gzip.compress(contents[path], 5))
        for path in [*paths, *groups["language:en"]]
    ]
    assert sum(sizes) < 16_000_000


def test_a_bad_model_is_refused_and_nothing_is_written(tmp_path):
    model = tmp_path / "cut.msgpack"
    model.write_bytes(SHIPPED_MODEL.read_bytes()[:1000])
    result = foreword("site", "--model", model, "-o", tmp_path / "site")
    assert result.returncode == 1
    assert "cut.msgpack is cut off" in result.stderr
    assert not (tmp_path / "site").exists()


def test_serve_prints_its_address_and_serves_the_site():
    with serving(FOREWORD) as address, urlopen(f"{address}runtime/pyodide.asm.wasm") as reply:
        assert reply.headers["Content-Type"] == "application/wasm"
        assert reply.read(4) == b"\0asm"


def test_serve_says_what_to_do_when_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = foreword("serve", "--port", str(taken.getsockname()[1]))
    assert result.returncode == 1
    assert "--port" in result.stderr
    assert "Traceback" not in result.stderr
