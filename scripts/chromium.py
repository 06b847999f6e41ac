"""Finds a Chromium: the one named by FOREWORD_CHROMIUM, one on PATH, or Playwright's own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium(playwright: Playwright) -> str:
    found = os.environ.get("FOREWORD_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), "")
    if found:
        return found
    if not Path(playwright.chromium.executable_path).exists():
        command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(command, check=True)
    return playwright.chromium.executable_path
