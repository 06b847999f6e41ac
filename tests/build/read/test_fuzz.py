"""Spoilt and hostile files give text or a clear refusal, within a cap on memory and time.

The files are read in a process of their own, which the system stops if it passes either cap.
"""

import io
import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from py_model.bridge import files
from py_model.errors import BuildError
from tests.build.read.samples import every_format, zipped

MEMORY = 1 << 30  # bytes
SECONDS = 40  # on the processor, so that other work on the machine does not count
ROUNDS = 300  # for each format
RUN = 30_000  # copies of a sign: enough that quadratic time would pass the cap

SAMPLES = every_format(["Élise’s café is open today.", "Come in and sit down!"])
SIGNS = [
    *(sign.encode() for sign in "\n\t\0 \"'<>[]{}()$%*_=:,-\\\u200e\u2068"),
    *(
        b"a",
        b"1",
        b"a-\n",
        b"a ",
        b"<a ",
        b"<div>",
        b"<!--",
        b"<![",
        b"&#",
        b"[[",
        b"$a ",
        b"$$a\n",
    ),
    *(b"\xff", b"\\ud83d", b"=?utf-8?b?", b"From: a\n", b"null", b"> ", b"1/2/24, 9:15 "),
]


def spoilt(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 1, 1, 8, 100])
        data[start:end] = rng.choice(
            [b"", rng.randbytes(1), rng.choice(SIGNS), data[start:end] * 2]
        )
    return bytes(data)


def spoilt_within(data, rng):
    """A zip that is whole, but for what one member says."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name = rng.choice(sorted(members))
    return zipped({**members, name: spoilt(members[name], rng)})


def cases(seed, rounds):
    rng = random.Random(seed)
    for name, data in SAMPLES.items():
        for _ in range(rounds):
            within = data.startswith(b"PK") and rng.random() < 0.5
            yield name, (spoilt_within if within else spoilt)(data, rng)
        for sign in rng.sample(SIGNS, min(len(SIGNS), rounds // 30)):
            yield name, data.replace(b"open", sign * RUN)


def read_all(seed, rounds):
    outcomes = set()
    for name, data in cases(seed, rounds):
        try:
            for file in files.read(None, data, name, {"field": "text"})["files"]:
                "".join(each["text"] + (each["writer"] or "") for each in file["texts"]).encode()
            outcomes.add("read")
        except BuildError as error:
            assert str(error).startswith(name)
            outcomes.add(error.code)
    return outcomes


def test_no_file_crashes_or_stalls_a_reader():
    pytest.importorskip("resource")
    command = [sys.executable, "-m", "tests.build.read.test_fuzz"]
    result = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    assert {"read", "file-damaged", "file-encoding"} <= {*result.stdout.split()}


if __name__ == "__main__":
    import resource

    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    if sys.platform == "linux":  # macOS refuses this limit
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    print(*read_all(seed=1, rounds=ROUNDS))
