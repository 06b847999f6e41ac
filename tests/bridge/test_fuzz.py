"""Nothing that a user can type or open makes the bridge fail in a way that it cannot explain."""

import re
import subprocess
import sys


def test_each_call_is_answered_or_refused_within_a_cap_on_memory_and_time():
    command = [sys.executable, "-m", "tests.bridge.fuzz", "0", "1500"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    answered, refused = map(int, re.findall(r"\d+", result.stdout))
    assert answered > refused > 0
