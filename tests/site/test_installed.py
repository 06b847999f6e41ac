"""Foreword installed outside the checkout, from a wheel and from git. Needs the registries."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from urllib.request import urlopen

import pytest

from py_model.site.contents import site_contents
from tests.neural.tiny import tiny_model
from tests.site.serving import serving

CHECKOUT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="needs a git checkout")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def pip(*args):
    run(sys.executable, "-m", "pip", *args)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a clone would hold if the working tree were committed: nothing that is built."""
    folder = tmp_path_factory.mktemp("repository")
    listing = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=CHECKOUT)
    for name in listing.split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """The programs of an empty environment. Both installs use it, to fetch dependencies once."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=os.name != "nt")
    return folder / ("Scripts" if os.name == "nt" else "bin")


@pytest.fixture(scope="module", params=["wheel", "git"])
def foreword(request, repository, environment, tmp_path_factory):
    if request.param == "wheel":
        wheels = tmp_path_factory.mktemp("wheels")
        pip("wheel", "--no-deps", "--wheel-dir", wheels, repository)
        (source,) = wheels.iterdir()
    else:
        source = f"git+{repository.as_uri()}"
    pip("--python", environment.parent, "install", "--no-compile", source)
    yield environment / "foreword"
    pip("--python", environment.parent, "uninstall", "--yes", "foreword")


@pytest.fixture
def outside(environment, tmp_path):
    """Options that run a command far from the checkout, with no Node to be found."""
    return {"cwd": tmp_path, "env": os.environ | {"PATH": str(environment), "PYTHONPATH": ""}}


def test_predict_uses_the_shipped_model(foreword, outside):
    assert "you" in run(foreword, "predict", "Thank ", **outside).split()


def test_serve_has_the_page(foreword, outside):
    with serving([foreword], **outside) as address, urlopen(address) as reply:
        assert b"<textarea" in reply.read()


def test_a_folder_of_text_becomes_a_complete_site(foreword, outside, tmp_path):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/day.md").write_text("We measured the **flux** twice.\n\n" * 20)
    run(foreword, "build", "notes", "-o", "own.msgpack", **outside)
    assert "flux" in run(foreword, "predict", "--model", "own.msgpack", "the ", **outside).split()

    run(foreword, "site", "--model", "own.msgpack", "-o", "site", **outside)
    site = tmp_path / "site"
    written = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    assert written == site_contents(tmp_path / "own.msgpack").keys()
    assert (site / "model.msgpack").read_bytes() == (tmp_path / "own.msgpack").read_bytes()


def test_the_neural_model_needs_the_extra_and_works_with_it(
    foreword, environment, outside, tmp_path
):
    command = [
        foreword,
        "site",
        "--language",
        "en",
        "--neural-model",
        tiny_model(tmp_path / "tiny"),
    ]
    command += ["-o", "site"]
    if not [*environment.parent.rglob("onnxruntime")]:  # The second install finds it there.
        refusal = subprocess.run(command, capture_output=True, text=True, **outside)
        assert "foreword[neural]" in refusal.stderr
        assert not (tmp_path / "site").exists()
    pip("--python", environment.parent, "install", "--no-compile", "foreword[neural]")
    run(*command, **outside)
    assert (tmp_path / "site/neural/onnxruntime.js").is_file()
    assert run(foreword, "predict", "--neural-model", tmp_path / "tiny", "Thank ", **outside)
