"""A build that fails leaves the old model and no litter."""

import errno
import os

import msgpack
import pytest

from py_model import Predictor
from py_model.build import Options, build_model
from py_model.build.progress import Progress
from py_model.build.read import ReadOptions, find_sources
from py_model.errors import BuildError
from tests.babble import babble

OLD = msgpack.packb({"format": "foreword", "version": 1, "damaged": True})


@pytest.fixture
def sources(tmp_path):
    (tmp_path / "text.txt").write_text(babble(200))
    (tmp_path / "old.msgpack").write_bytes(OLD)
    return find_sources([str(tmp_path / "text.txt")], ReadOptions()).sources


def assert_untouched(folder):
    assert sorted(path.name for path in folder.iterdir()) == ["old.msgpack", "text.txt"]
    assert (folder / "old.msgpack").read_bytes() == OLD


@pytest.mark.parametrize("stage", ["Reading", "Sorting", "Counting", "Pruning"])
def test_an_interrupted_build(sources, tmp_path, stage):
    class Interrupter(Progress):
        def show(self, now, detail=""):
            if now == stage:
                assert_untouched(tmp_path)  # so even being killed here leaves nothing
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_model(sources, tmp_path / "old.msgpack", Options(split=(8, 1, 1)), Interrupter())
    assert_untouched(tmp_path)


def test_a_full_disk(sources, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BuildError, match=r"old\.msgpack.*No space left"):
        build_model(sources, tmp_path / "old.msgpack")
    assert_untouched(tmp_path)


def test_the_users_own_text_is_never_overwritten(sources, tmp_path):
    with pytest.raises(BuildError, match="is read by this build"):
        build_model(sources, tmp_path / "text.txt")
    assert (tmp_path / "text.txt").read_text() == babble(200)


def test_a_finished_build_replaces_the_old_model(sources, tmp_path):
    build_model(sources, tmp_path / "old.msgpack")
    assert Predictor.load(tmp_path / "old.msgpack").suggest("")
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    "option",
    [{"order": 6}, {"size": 10}, {"continuations": 11}, {"split": (1, 1)}, {"language": "../x"}],
)
def test_an_option_out_of_range_is_named(option):
    with pytest.raises(BuildError, match=f"--{next(iter(option))}"):
        Options(**option)


@pytest.mark.parametrize("method", ["kneser-ney", "katz", "interpolation", "longest-match"])
@pytest.mark.parametrize("text", ["hello", "one more line\n" * 500, "a <s> b </s> c\n"])
def test_the_least_of_texts_gives_a_usable_model(tables_of, method, text):
    assert tables_of(text, method=method).suggest("")[0].word.lower() in text.split()


def test_text_without_words_is_an_error(build_file):
    with pytest.raises(BuildError, match=r"no words in text\.txt"):
        build_file("12 34 :-)\n")


def test_a_split_overwrites_its_own_files_and_no_others(sources, tmp_path):
    model, split = tmp_path / "new.msgpack", Options(split=(8, 1, 1))
    (tmp_path / "new.test.txt").write_text("mine")
    with pytest.raises(BuildError, match=r"would overwrite .*new\.test\.txt"):
        build_model(sources, model, split)
    (tmp_path / "new.test.txt").unlink()
    assert build_model(sources, model, split) == build_model(sources, model, split)


@pytest.mark.parametrize("name", ["theirs.msgpack", "notes.txt"])
@pytest.mark.parametrize("data", [msgpack.packb({"scores": [1, 2, 3]}), b"x"])
def test_a_file_of_another_kind_is_not_overwritten(sources, tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(BuildError, match="exists and is not a model"):
        build_model(sources, tmp_path / name)
    assert (tmp_path / name).read_bytes() == data


def test_the_base_is_not_overwritten_even_by_another_name(sources, tmp_path):
    build_model(sources, tmp_path / "base.msgpack")
    (tmp_path / "link.msgpack").symlink_to("base.msgpack")
    with pytest.raises(BuildError, match="is read by this build"):
        build_model(sources, tmp_path / "link.msgpack", Options(base=f"{tmp_path}/base.msgpack"))


def test_a_split_spares_its_own_file_once_that_is_read_or_edited(sources, tmp_path):
    model, test = tmp_path / "new.msgpack", tmp_path / "new.test.txt"
    build_model(sources, model, Options(split=(8, 1, 1)))
    build_model(sources, model, Options(split=(8, 1, 1), seed=1))
    with pytest.raises(BuildError, match=r"new\.test\.txt is read by this build"):
        build_model(find_sources([str(tmp_path)]).sources, model, Options(split=(8, 1, 1)))
    test.write_text(edited := test.read_text() + "a line of mine\n")
    with pytest.raises(BuildError, match=r"would overwrite .*new\.test\.txt"):
        build_model(sources, model, Options(split=(8, 1, 1)))
    assert test.read_text() == edited


def test_a_rebuilt_model_keeps_its_permissions_and_its_links(sources, tmp_path):
    (tmp_path / "old.msgpack").chmod(0o600)
    (tmp_path / "link.msgpack").symlink_to("old.msgpack")
    build_model(sources, tmp_path / "link.msgpack")
    assert (tmp_path / "link.msgpack").is_symlink()
    assert (tmp_path / "old.msgpack").stat().st_mode & 0o777 == 0o600
    assert Predictor.load(tmp_path / "old.msgpack").suggest("")
