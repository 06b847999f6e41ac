"""Presage, from Debian's packages, called through its C interface."""

import ctypes
import ctypes.util
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from itertools import count, takewhile
from pathlib import Path
from xml.etree import ElementTree

from benchmarks.cache import cached, digest
from benchmarks.processes import run

SHIPPED = Path("/usr/share/presage/database_en.db")
PROFILE = Path("/etc/presage.xml")
Stream = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)


def install() -> None:
    if not shutil.which("text2ngram"):
        print("Installing the Debian package presage", file=sys.stderr)
        run(*(["sudo"] if os.geteuid() else []), "apt-get", "install", "--yes", "presage")


def retrained(text: Path) -> Path:
    """A database of the 1- to 3-grams in `text`, as Presage's manual says to make one."""

    def train(database: Path) -> None:
        for order in (1, 2, 3):
            run("text2ngram", "-n", order, "-l", "-f", "sqlite", "-o", database, text)

    return cached(f"presage-{digest(text)}.db", train)


def encoding_of(database: Path) -> str:
    """Presage deals in bytes, so it must be asked in the encoding that it was trained in."""
    with closing(sqlite3.connect(f"file:{database}?mode=ro", uri=True)) as connection:
        try:
            connection.execute("SELECT word FROM _1_gram").fetchall()
        except sqlite3.OperationalError:
            return "latin-1"
    return "utf-8"


class Presage:
    """Its default predictors, with learning off and with a word offered again if passed over."""

    def __init__(self, database: Path, scratch: Path, encoding: str = "utf-8") -> None:
        self.encoding = encoding
        self.library = ctypes.CDLL(ctypes.util.find_library("presage"))
        self.handle = ctypes.c_void_p()
        self.past = self.future = ctypes.create_string_buffer(b"")
        # Kept as attributes, because Presage calls them for as long as it lives.
        self.read_past = Stream(lambda _: ctypes.addressof(self.past))
        self.read_future = Stream(lambda _: ctypes.addressof(self.future))
        profile = bytes(write_profile(database, scratch))
        streams = (self.read_past, None, self.read_future, None)
        succeed(self.library.presage_new_with_config(*streams, profile, ctypes.byref(self.handle)))

    def suggest(self, text: str, k: int) -> list[tuple[str, str]]:
        self.past = ctypes.create_string_buffer(text.encode(self.encoding, "replace"))
        words, prefix = ctypes.POINTER(ctypes.c_char_p)(), ctypes.c_char_p()
        succeed(self.library.presage_predict(self.handle, ctypes.byref(words)))
        succeed(self.library.presage_prefix(self.handle, ctypes.byref(prefix)))
        # The prefix comes back in lower case, so only its length says what was typed.
        typed = text[len(text) - len((prefix.value or b"").decode(self.encoding, "replace")) :]
        found = takewhile(bool, (words[i] for i in count()))
        offers = [(typed, word.decode(self.encoding, "replace")) for word in found]
        self.library.presage_free_string_array(words)
        self.library.presage_free_string(prefix)
        return offers[:k]


def succeed(status: int) -> None:
    if status:
        raise RuntimeError(f"Presage failed with status {status}")


def write_profile(database: Path, scratch: Path) -> Path:
    settings = {
        "ContextTracker/ONLINE_LEARNING": "no",
        "Selector/SUGGESTIONS": "10",
        "Selector/REPEAT_SUGGESTIONS": "yes",
        "Predictors/DefaultSmoothedNgramPredictor/DBFILENAME": str(database),
        "Predictors/UserSmoothedNgramPredictor/DBFILENAME": str(scratch / "presage-user.db"),
    }
    profile = ElementTree.parse(PROFILE)
    for setting, value in settings.items():
        next(profile.iterfind(setting)).text = value
    profile.write(scratch / "presage.xml")
    return scratch / "presage.xml"
