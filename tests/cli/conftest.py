import signal
from typing import NamedTuple

import pytest

from py_model.cli import main

TEXT = """\
Please feed the cat before noon.
We must feed the cat every day.
They feed the cat at night.
Please water the garden before noon.
We must water the garden every day.
"""


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def foreword(capsys, monkeypatch, tmp_path):
    """Run the command in `tmp_path`, without the cost of a new process."""
    monkeypatch.chdir(tmp_path)
    handler = signal.getsignal(signal.SIGTERM)

    def foreword(*arguments):
        try:
            code = main(list(map(str, arguments)))
        except SystemExit as stop:
            code = stop.code
        return Outcome(code, *capsys.readouterr())

    yield foreword
    signal.signal(signal.SIGTERM, handler)


@pytest.fixture
def chores(tmp_path):
    (tmp_path / "chores.txt").write_text(TEXT)
    return "chores.txt"


@pytest.fixture
def build(foreword, chores):
    """Build a model of `chores`, and return its name."""

    def build(*flags, name="chores.msgpack"):
        outcome = foreword("build", chores, "-o", name, "--public-text", *flags)
        assert outcome.code == 0, outcome.err
        return name

    return build
