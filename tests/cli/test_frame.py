"""What every command shares: help, errors, exit codes and recipes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from py_model.cli import COMMANDS, expand_recipes, predict
from py_model.cli.terminal import printable, table

ROOT = Path(__file__).parents[2]


def python(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": ROOT} | options
    return subprocess.run([sys.executable, *arguments], text=True, **options)


@pytest.mark.parametrize("arguments", [[], ["--help"]])
def test_the_overview_lists_every_command(foreword, arguments):
    code, out, _ = foreword(*arguments)
    assert code == 0
    assert all(f"\n  {command} " in out for command in COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(foreword, command):
    code, out, _ = foreword(command, "--help")
    assert code == 0
    assert out.startswith(f"usage: foreword {command}")
    assert sys.modules[f"py_model.cli.{command}"].__doc__.strip() in out


@pytest.mark.parametrize(
    "arguments",
    [
        ["guess"],
        *([command, "--no-such-flag"] for command in COMMANDS),
        ["predict"],
        ["predict", "a", "-k", "0"],
        ["inspect", "--top", "many"],
        ["evaluate"],
        ["evaluate", "a.txt", "--encoding", "klingon"],
        ["build", "a.txt"],
    ],
    ids=" ".join,
)
def test_misuse_exits_with_2_and_points_to_the_help(foreword, arguments):
    code, out, err = foreword(*arguments)
    assert (code, out) == (2, "")
    assert err.endswith("--help)\n")
    assert err.count("\n") == 1


@pytest.mark.parametrize(
    "content", [None, b"", b"not a model"], ids=["missing", "empty", "foreign"]
)
@pytest.mark.parametrize(
    "arguments",
    [
        ["predict", "a", "--model"],
        ["inspect"],
        ["evaluate", "chores.txt", "--model"],
        ["build", "chores.txt", "-o", "new.msgpack", "--base"],
        ["site", "-o", "site", "--model"],
        ["serve", "--port", "0", "--model"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_bad_model_exits_with_1_and_is_named(foreword, chores, arguments, content):
    if content is not None:
        Path("bad.msgpack").write_bytes(content)
    code, out, err = foreword(*arguments, "bad.msgpack")
    assert (code, out) == (1, "")
    assert err.startswith("foreword: ")
    assert "bad.msgpack" in err
    assert err.count("\n") == 1


def test_an_interruption_exits_with_130(foreword, monkeypatch):
    def interrupt(args):
        raise KeyboardInterrupt

    monkeypatch.setattr(predict, "run", interrupt)
    assert foreword("predict", "a") == (130, "", "foreword: interrupted\n")


def test_a_closed_pipe_is_not_an_error_to_report():
    reader, writer = os.pipe()
    os.close(reader)
    done = python("-m", "py_model", "inspect", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


def test_a_terminal_that_cannot_show_a_word_gets_its_escape():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = python("-m", "py_model", "predict", "--score", "café", env=environment)
    assert (done.returncode, done.stderr) == (0, "")
    assert r"caf\xe9" in done.stdout


def test_predict_does_not_load_the_builders_libraries():
    imports = python("-X", "importtime", "-m", "py_model", "predict", "a").stderr
    assert "msgpack" in imports
    assert "numpy" not in imports
    assert "polars" not in imports


def test_build_tables_is_foreword_build(build, chores, tmp_path):
    (tmp_path / "again").mkdir()
    again = tmp_path / "again" / "chores.msgpack"
    arguments = tmp_path / chores, "--public-text", "-o", again
    assert python("build_tables.py", *arguments).returncode == 0
    assert again.read_bytes() == Path(build()).read_bytes()


def test_a_recipe_stands_for_its_arguments(foreword, build):
    Path("recipe").write_text(
        "# Who it's for\n--name 'Élise at home'  # shown\n--order 2\n", "utf-8"
    )
    about = json.loads(foreword("inspect", build("@recipe"), "--json").out)
    assert (about["name"], len(about["orders"])) == ("Élise at home", 2)


@pytest.mark.parametrize("content", [None, b"--name 'unclosed", b"\xff"])
def test_a_bad_recipe_is_named(foreword, content):
    if content:
        Path("recipe").write_bytes(content)
    code, _, err = foreword("build", "@recipe")
    assert code == 1
    assert err.startswith("foreword: recipe")


@pytest.mark.parametrize("arguments", [["inspect"], ["inspect", "--top"], ["evaluate"], []])
def test_control_sequences_in_arguments_do_not_reach_the_terminal(foreword, arguments):
    err = foreword(*arguments, "\x1b[2J\x9b\u202e\n").err
    assert err[:-1].isprintable()


def test_printable_spells_out_controls_and_keeps_every_script():
    assert printable("a\x1b[2J\n\u202e\udcff") == r"a\x1b[2J\n\u202e\udcff"
    assert printable("می\u200cروم किताब 👩\u200d🔬") == "می\u200cروم किताब 👩\u200d🔬"


def test_columns_line_up_whatever_the_script():
    assert table([["한국", "1"], ["e\u0301", "22"]], "<>") == "한국   1\ne\u0301     22"


def test_a_recipe_keeps_backslashes_and_a_hash_inside_a_word(tmp_path):
    recipe = tmp_path / "recipe.txt"
    recipe.write_text("# Ann's\nC:\\Users\\me --name C#  # it's a name\n\n# more\n'#one two'\n")
    assert list(expand_recipes([f"@{recipe}"])) == ["C:\\Users\\me", "--name", "C#", "#one two"]
