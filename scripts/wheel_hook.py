"""Puts the page and Pyodide into the wheel, so that an installed Foreword needs no Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout reads web/ where it is.
            return
        if not Path(self.root, "node_modules", "pyodide").exists():
            self.run("npm", "ci", "--include=dev")
        self.run("node", "scripts/vendor.js")
        self.run("node", "scripts/runtime.js", sys.executable)
        build_data["force_include"]["web"] = "py_model/site/web"
        build_data["force_include"]["py_model/site/runtime"] = "py_model/site/runtime"

    def run(self, program: str, *args: str) -> None:
        path = shutil.which(program)
        if path is None:
            sys.exit(f"Building Foreword needs {program}. Install Node 20+, or use a wheel.")
        subprocess.run([path, *args], cwd=self.root, check=True)
