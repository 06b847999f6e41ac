"""CSV and JSON Lines."""

import gzip
import json

import pytest

from py_model.errors import BuildError

MESSAGES = ["Hello, Ann", 'Say "when"']


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n1,"Hello, Ann"\n2,"Say ""when"""\n',
        'id;text\r\n1;Hello, Ann\r\n2;"Say ""when"""\r\n',
        'id\ttext\n1\tHello, Ann\n2\tSay "when"\n',
        '\ufeff"text","id"\n"Hello, Ann",1\n"Say ""when""",2\n',
        'sep=;\nid;text\n1;Hello, Ann\n2;"Say ""when"""\n',
        'Messages, May\n,\nid, Text \n1,"Hello, Ann"\n\n,\n3\n2,"Say ""when""",,\n',
        'id,text\n1,"Hello, Ann\nSay ""when"""\n',
        'text\n"Hello, Ann"\nSay "when"\n',
    ],
    ids=["comma", "semicolon", "tab", "BOM", "sep", "untidy", "two-line cell", "one column"],
)
def test_csv_as_spreadsheets_save_it(write, read, content):
    assert read(write("a.csv", content), field="text") == MESSAGES


@pytest.mark.parametrize("row", ["2,Hello, Ann", '2,"Hello'])
def test_a_broken_row_is_located_rather_than_cut_short(write, read, row):
    with pytest.raises(BuildError, match=r"a\.csv is not valid CSV at line 3"):
        read(write("a.csv", f"id,text\n1,fine\n{row}\n"), field="text")


@pytest.mark.parametrize("field", [None, "txet"])
@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "Title\nfrom;body\nAnn;Hi\n"), ("a.jsonl", '{"from": "Ann", "body": "Hi", "n": 1}')],
)
def test_without_a_right_field_the_fields_are_listed(write, read, name, content, field):
    with pytest.raises(BuildError, match=rf"{name} .*--field from: from, body\.$"):
        read(write(name, content), field=field)


def test_json_lines_with_gaps(write, read):
    content = b'{"text": "one\\r\\ntwo"}\n\n{"text": null}\n{"other": "no"}\n{"text": "three"}'
    path = write("a.jsonl.gz", gzip.compress(content))
    assert read(path, field="text") == ["one", "two", "three"]


def test_nested_fields_and_lists(write, read):
    path = write("a.jsonl", '{"turns": [{"who": "Ann", "said": "Hi"}, {"said": "Hello"}]}')
    assert read(path, field="turns.said") == ["Hi", "Hello"]


@pytest.mark.parametrize("line", ['{"text": "cut', "[" * 100_000], ids=["cut off", "deep"])
def test_a_bad_json_line_is_located(write, read, line):
    with pytest.raises(BuildError, match=r"a\.jsonl is not valid JSON at line 2"):
        read(write("a.jsonl", f'{{"text": "fine"}}\n{line}\n'), field="text")


def test_half_an_emoji_does_not_reach_the_builder(write, read):
    assert read(write("a.jsonl", '{"text": "bye \\ud83d"}'), field="text") == ["bye ?"]


def test_a_field_leaves_the_text_files_beside_it_alone(write, read, tmp_path):
    write("a.csv", "id,text\n1,From a table\n")
    write("b.txt", "From a note, too\n")
    assert read(tmp_path, field="text") == ["From a table", "From a note, too"]


def test_html_left_in_a_field_is_dropped_but_comparisons_stay(write, read):
    path = write("a.csv", "text\n<p>Tea &amp; <a href='/x'>cake</a></p>if a<b and c>d\n")
    assert read(path, field="text") == ["Tea & cake", "if a<b and c>d"]


CELLS = ['"Hello," she said', '"Never closed', "press <Enter>, then go", 'a 5" nail', 'ends so"']


@pytest.mark.parametrize(
    ("name", "row"),
    [("a.tsv", "1\t{}"), ("a.tsv", "{}\t1"), ("a.tsv", "1\t{}\t"), ("a.csv", "{}")],
    ids=["last", "first", "trailing tab", "one column"],
)
def test_cells_that_nobody_quoted_are_read_as_written(write, read, name, row):
    content = "".join(row.format(cell) + "\n" for cell in ["text", *CELLS])
    assert read(write(name, content), field="text") == CELLS


@pytest.mark.parametrize("row", ["1\t{}", "{}\t1", "{}"])
def test_cells_that_a_spreadsheet_quoted_in_tsv(write, read, row):
    content = "".join(row.format(cell) + "\n" for cell in ["text", '"Hello, Ann\nSay ""when"""'])
    assert read(write("a.tsv", content), field="text") == MESSAGES


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_array(write, read, indent):
    records = json.dumps([{"n": "x", "text": each} for each in MESSAGES], indent=indent)
    assert read(write("a.json", records), field="text") == MESSAGES
    assert read(write("a.json", json.dumps(MESSAGES, indent=indent))) == MESSAGES
