import copy
import zlib
from pathlib import Path

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_model import MAX_MODEL_BYTES, ModelError, Predictor
from py_model.cli.terminal import printable
from py_model.ngrams import modelfile
from py_model.ngrams.modelfile import deflate
from tests.babble import babble

FIXTURES = Path(__file__).parent / "fixtures"
TEXT = babble(80, size=20)
PROBES = [line[:n] for line in TEXT.splitlines()[:12] for n in (3, 8, 14)]


@pytest.fixture(scope="module")
def data(build_file):
    return build_file(TEXT).read_bytes()


def answers_or_refuses(data):
    try:
        predictor = Predictor.from_bytes(data, "model")
        for text in PROBES:
            assert all(printable(each.word) == each.word for each in predictor.suggest(text))
    except ModelError as error:
        assert str(error).startswith("model is ")


@pytest.mark.parametrize("name", ["model-1.msgpack", "model-2.msgpack"])
def test_each_released_version_still_opens(name):
    assert Predictor.load(FIXTURES / name).suggest("salt and ")[0].word == "pepper"


def test_what_is_read_is_what_was_written(data):
    assert modelfile.write(modelfile.read(data, "model")) == data


def test_a_file_cut_off_anywhere_says_so(data):
    for length in [*range(80), len(data) // 2, len(data) - 1]:
        with pytest.raises(ModelError, match="model is cut off"):
            Predictor.from_bytes(data[:length], "model")


@given(st.data())
def test_any_changed_byte_is_noticed(data, choose):
    place, flip = choose.draw(st.integers(1, len(data) - 1)), choose.draw(st.integers(1, 255))
    with pytest.raises(ModelError):
        Predictor.from_bytes(data[:place] + bytes([data[place] ^ flip]) + data[place + 1 :])


def test_a_damaged_file_says_so(data):
    with pytest.raises(ModelError, match="model is damaged"):
        Predictor.from_bytes(data[:-9] + bytes(9)[:-1] + b"x", "model")


@pytest.mark.parametrize("foreign", [b"<!doctype html>", b"%PDF-1.7", msgpack.packb({"a": 1})])
def test_a_foreign_file_says_so(foreign):
    with pytest.raises(ModelError, match="is not a Foreword model"):
        Predictor.from_bytes(foreign)


def test_a_newer_file_says_so():
    with pytest.raises(ModelError, match="from a newer Foreword"):
        Predictor.from_bytes(msgpack.packb({"format": "foreword", "version": 3, "new": [1]}))


def test_a_missing_or_oversized_file_says_so(tmp_path):
    with pytest.raises(ModelError, match=r"big\.msgpack cannot be read"):
        Predictor.load(tmp_path / "big.msgpack")
    with (tmp_path / "big.msgpack").open("wb") as file:
        file.truncate(MAX_MODEL_BYTES + 1)
    with pytest.raises(ModelError, match="too large"):
        Predictor.load(tmp_path / "big.msgpack")


@pytest.mark.parametrize("blob", ["words", "forms", "costs", "rarities", "offensive"])
def test_a_blob_cannot_inflate_without_limit(data, blob):
    contents = modelfile.read(data, "model") | {blob: deflate(b"a\n" * 21_000_000)}
    with pytest.raises(ModelError, match="damaged"):
        Predictor.from_bytes(modelfile.write(contents))


@pytest.mark.parametrize("evil", [b"\x1b[2J", b"<img>", "\u202e".encode(), b"\xff"])
@pytest.mark.parametrize("blob", ["words", "forms"])
def test_a_word_cannot_hold_markup_or_a_control_sequence(data, blob, evil):
    contents = modelfile.read(data, "model")
    contents[blob] = deflate(zlib.decompress(contents[blob], -15) + evil)
    with pytest.raises(ModelError, match="damaged"):
        Predictor.from_bytes(modelfile.write(contents))


@settings(max_examples=300)
@given(st.data())
def test_a_crafted_file_with_a_right_checksum_answers_or_is_refused(data, choose):
    contents = copy.deepcopy(modelfile.read(data, "model"))
    holder, name = choose.draw(
        st.sampled_from(
            [(contents, name) for name in ("words", "costs", "rarities", "capitals")]
            + [(table, name) for table in contents["tables"][:3] for name in table]
        )
    )
    raw = bytearray(zlib.decompress(holder[name], -15))
    changes = st.tuples(st.integers(0, len(raw) - 1), st.sampled_from([0, 1, 10, 97, 127, 255]))
    for place, byte in choose.draw(st.lists(changes, min_size=1, max_size=4)):
        raw[place] = byte
    holder[name] = deflate(raw)
    if name == "pages":  # these tables have one page each, whose end is in the directory
        directory = zlib.decompress(holder["directory"], -15)
        holder["directory"] = deflate(directory[:-4] + len(holder[name]).to_bytes(4, "little"))
    answers_or_refuses(modelfile.write(contents))


@given(st.data())
def test_a_field_of_the_wrong_type_is_refused(data, choose):
    contents = copy.deepcopy(modelfile.read(data, "model"))
    holder = choose.draw(st.sampled_from([contents, contents["about"], contents["tables"][0]]))
    holder[choose.draw(st.sampled_from(sorted(holder)))] = choose.draw(
        st.sampled_from([None, 1.5, [[None]], {"a": []}])
    )
    with pytest.raises(ModelError, match="damaged"):
        Predictor.from_bytes(modelfile.write(contents))
