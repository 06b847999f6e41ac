"""Waiting for what Playwright cannot see."""

import time
from collections.abc import Callable
from typing import TypeVar

Seen = TypeVar("Seen")
PATIENCE = 60  # Seconds. Python is slow to start on a busy machine.


def until(look: Callable[[], Seen], is_wanted: Callable[[Seen], object] = bool) -> Seen:
    deadline = time.monotonic() + PATIENCE
    while not is_wanted(seen := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still {seen!r}")
        time.sleep(0.05)
    return seen
