import json
from pathlib import Path

import pytest


@pytest.fixture
def evaluate(foreword):
    def evaluate(*arguments):
        code, out, err = foreword("evaluate", *arguments, "--json")
        assert code == 0, err
        return json.loads(out)

    return evaluate


def value(result, measure):
    return result["figures"][measure]["value"]


def test_each_model_on_each_text_and_overall(evaluate, build, chores):
    Path("other.txt").write_text("Please feed the zebra\nZebras wander\n")
    long, short = build(), build("--order", 1, name="short.msgpack")
    results = evaluate(chores, "other.txt", "-m", long, "-m", short)
    assert [(each["model"], each["text"], each["words"]) for each in results] == [
        (model, text, words)
        for model in (long, short)
        for text, words in [(chores, 32), ("other.txt", 6), (None, 38)]
    ]
    seen, other, overall, seen_by_short, *_ = results
    assert [value(each, "unknown") for each in (seen, other)] == [0, 50]
    assert value(overall, "unknown") == pytest.approx(100 * 3 / 38)
    assert value(seen, "top1") > value(seen_by_short, "top1")
    assert value(seen, "perplexity") < value(seen_by_short, "perplexity")
    assert seen["bytes"] == Path(long).stat().st_size
    assert all(f["low"] <= f["value"] <= f["high"] for f in overall["figures"].values())


def test_the_tables_show_the_same_figures(foreword, evaluate, build, chores):
    arguments = [chores, "-m", build(), "--letters", 2]
    [result] = evaluate(*arguments)
    out = foreword("evaluate", *arguments).out
    for measure in ("top1", "top10_after2", "saved3", "saved5", "perplexity"):
        assert f" {value(result, measure):.1f} " in out
    assert "top1_after3" not in result["figures"]


def test_learning_helps_and_starts_afresh_with_each_text(evaluate, build):
    for name in ("a.txt", "b.txt"):
        Path(name).write_text("Goodnight dear Zorvik\n" * 8)
    arguments = ["a.txt", "b.txt", "-m", build()]
    first, second, _ = evaluate(*arguments, "--learn")
    assert value(first, "saved5") == value(second, "saved5")
    assert value(first, "saved5") > value(evaluate(*arguments)[0], "saved5")


def test_typos_are_repaired_but_not_by_the_tables_alone(evaluate, build):
    Path("typos.tsv").write_text("water the \tgadren\tgarden\n")
    arguments = ["--typos", "typos.tsv", "-m", build()]
    assert value(evaluate(*arguments)[0], "top1") == 100
    assert value(evaluate(*arguments, "--tables-alone")[0], "top5") == 0


def test_slips_are_made_in_the_texts_long_words(evaluate):
    Path("a.txt").write_text("see you tomorrow\n" * 10)
    _, slips = evaluate("a.txt", "--slips")
    assert (slips["test"], slips["text"]) == ("typos", "slips in a.txt")
    assert value(slips, "top5") > 50


def test_a_sample_of_lines_from_a_field(evaluate, build):
    Path("a.csv").write_text("n,say\n1,one\n2,two two\n3,three three three\n4,four\n")
    [result] = evaluate("a.csv", "--field", "say", "--lines", 2, "-m", build())
    assert result["words"] == 1 + 3


@pytest.mark.parametrize("flags", [[], ["--typos"]])
def test_a_file_with_nothing_to_score_is_an_error(foreword, flags):
    Path("blank.txt").write_text("\n\n")
    code, out, err = foreword("evaluate", *flags, "blank.txt")
    assert (code, out) == (1, "")
    assert "There are no" in err
    assert "blank.txt" in err


def test_several_cores_give_the_figures_of_one(foreword, build, tmp_path, monkeypatch):
    (tmp_path / "held.txt").write_text("Please feed the cat\nWater the garden please\n" * 8)
    arguments = ["evaluate", tmp_path / "held.txt", "-m", build(), "--json"]
    monkeypatch.setattr("os.cpu_count", lambda: 2)

    def figures():
        found = json.loads(foreword(*arguments).out)[0]["figures"]
        return {name: figure for name, figure in found.items() if not name.endswith("_ms")}

    alone = figures()
    monkeypatch.setattr("py_model.cli.evaluate.WORTH_A_CORE", 1)
    assert figures() == alone
