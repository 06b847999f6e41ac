import json
import re
from pathlib import Path

from py_model import Predictor


def rows(out):
    return [re.split(r"  +", line.strip()) for line in out.splitlines()]


def test_it_shows_sources_options_tables_and_commonest_ngrams(foreword, build):
    model = build("--order", 3, "--licence", "CC0", "--credit", "The household")
    code, out, _ = foreword("inspect", model, "--top", 1)
    table = Predictor.load(model).about["orders"][1]
    assert code == 0
    for row in [
        ["Text 1", "5", "32", "1"],
        ["option", "order: 3"],
        ["licence", "CC0"],
        ["credit", "The household"],
        ["2", str(table["rows"]), str(table["entries"]), str(table["bytes"])],
        ["5", "the"],
        ["3", "feed the cat"],
    ]:
        assert row in rows(out)
    assert ["3", "cat"] not in rows(out)


def test_json_holds_everything(foreword, build):
    model = build()
    size = Path(model).stat().st_size
    printed = json.loads(foreword("inspect", model, "--json").out)
    assert printed == {**Predictor.load(model).about, "bytes": size}


def test_the_shipped_model_is_the_default(foreword):
    assert ["language", "en"] in rows(foreword("inspect").out)


def test_control_sequences_in_a_model_stay_text(foreword, build):
    model = build("--name", "\x1b]0;title\x07", "--credit", "\x9b2J\u202e")
    for flags in ([], ["--json"]):
        out = foreword("inspect", model, *flags).out
        assert "]0;title" in out
        assert out.replace("\n", "").isprintable()
