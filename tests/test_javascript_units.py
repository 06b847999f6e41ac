"""Runs the JavaScript unit tests, which need no browser."""

import shutil
import subprocess
from pathlib import Path

import pytest

UNIT_DIRECTORY = Path(__file__).with_name("unit")
TEST_FILES = sorted(path.relative_to(UNIT_DIRECTORY) for path in UNIT_DIRECTORY.rglob("*.test.js"))


@pytest.mark.parametrize("path", TEST_FILES, ids=Path.as_posix)
def test_node_test_file_passes(path):
    command = [shutil.which("node"), "--test", UNIT_DIRECTORY / path]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
