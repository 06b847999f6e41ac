"""`foreword site` replaces its own files and nobody else's."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from py_model import ForewordError
from py_model.site import folder as folder_module
from py_model.site.folder import write_folder
from py_model.site.listing import LISTING, Site, digest


def write(folder, files):
    write_folder(folder, files | {LISTING: Site(files).listing("some version")})


def read(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LISTING)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_new_site_replaces_the_old_and_keeps_the_users_files(tmp_path):
    write(tmp_path, {"index.html": b"old", "runtime/old.whl": b"old"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "runtime/notes.txt").write_bytes(b"mine")
    write(tmp_path, {"index.html": b"new"})
    assert read(tmp_path) == {"index.html": b"new", "CNAME": b"mine", "runtime/notes.txt": b"mine"}


@pytest.mark.parametrize("older_site", [False, True])
def test_a_file_that_the_user_made_or_edited_is_not_overwritten(tmp_path, older_site):
    if older_site:
        write(tmp_path, {"index.html": b"old"})
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(ForewordError, match=r"index\.html would be overwritten"):
        write(tmp_path, {"first.js": b"new", "index.html": b"new"})
    assert read(tmp_path) == {"index.html": b"mine"}


def test_a_file_that_the_user_edited_is_not_deleted(tmp_path):
    write(tmp_path, {"old.css": b"old"})
    (tmp_path / "old.css").write_bytes(b"mine")
    write(tmp_path, {})
    assert read(tmp_path) == {"old.css": b"mine"}


def test_a_listing_cannot_reach_outside_its_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "diary.txt").write_bytes(b"mine")
    (tmp_path / "site" / LISTING).write_bytes(Site({"../diary.txt": b"mine"}).listing(""))
    write(tmp_path / "site", {})
    assert read(tmp_path) == {"diary.txt": b"mine"}


def test_a_listing_of_format_1_is_understood(tmp_path):
    files = {"old.js": {"size": 3, "digest": digest(b"old")}}
    (tmp_path / LISTING).write_text(json.dumps({"format": 1, "version": "", "files": files}))
    (tmp_path / "old.js").write_bytes(b"old")
    write(tmp_path, {})
    assert read(tmp_path) == {}


@pytest.mark.parametrize(
    ("listing", "cause"),
    [("{", "damaged"), ("[]", "damaged"), ('{"format": 2}', "another version")],
)
def test_a_listing_that_cannot_be_read_stops_the_writing(tmp_path, listing, cause):
    (tmp_path / LISTING).write_text(listing)
    with pytest.raises(ForewordError, match=cause):
        write(tmp_path, {"index.html": b"new"})
    assert read(tmp_path) == {}


def test_a_full_disk_leaves_the_old_site_and_no_litter(tmp_path, monkeypatch):
    write(tmp_path, {"a.js": b"old", "b.js": b"old"})
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        if data == b"too much":
            raise OSError("No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(OSError, match="No space"):
        write(tmp_path, {"a.js": b"new", "b.js": b"too much"})
    assert read(tmp_path) == {"a.js": b"old", "b.js": b"old"}


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "site").write_bytes(b"mine")
    with pytest.raises(ForewordError, match="is a file"):
        write(tmp_path / "site", {})


@pytest.mark.parametrize("through_link", [False, True])
def test_a_model_in_the_place_of_the_sites_own_is_refused(tmp_path, through_link):
    site, model = tmp_path / "site", tmp_path / "site/model.msgpack"
    site.mkdir()
    model.write_bytes(b"my only copy")
    if through_link:
        (tmp_path / "link").symlink_to(model)
    with pytest.raises(ForewordError, match="Keep your model outside"):
        contents = {"model.msgpack": b"my only copy"}
        write_folder(site, contents, tmp_path / "link" if through_link else model)
    with pytest.raises(ForewordError, match="would be overwritten"):
        write(site, {"model.msgpack": b"English"})
    assert read(site) == {"model.msgpack": b"my only copy"}


KILLED = """
import os, sys
from pathlib import Path
from py_model.site.folder import write_folder
os.replace = lambda *_: os._exit(9)
write_folder(Path(sys.argv[1]), {"model.msgpack": b"private", "b.js": b"new"})
"""


def test_a_killed_run_leaves_nothing_to_upload_and_the_next_tidies_up(tmp_path):
    site = tmp_path / "site"
    write(site, {"b.js": b"old"})
    assert subprocess.run([sys.executable, "-c", KILLED, site]).returncode == 9
    assert {path.name for path in site.iterdir()} == {"b.js", LISTING}
    write(site, {"b.js": b"newer"})
    assert read(tmp_path) == {"site/b.js": b"newer"}


@pytest.mark.skipif(os.name == "nt", reason="a stand-in for Windows")
def test_where_a_move_would_keep_private_permissions_files_are_copied(tmp_path, monkeypatch):
    write_bytes = Path.write_bytes

    def write_privately(path, data):
        write_bytes(path, data)
        path.chmod(0o600)

    (tmp_path / "ordinary").touch()
    monkeypatch.setattr(Path, "write_bytes", write_privately)
    monkeypatch.setattr(folder_module, "MOVING_KEEPS_PERMISSIONS", True)
    write(tmp_path / "site", {"a.js": b"new"})
    assert (tmp_path / "site/a.js").stat().st_mode == (tmp_path / "ordinary").stat().st_mode
