"""The list of a site's files, which the site itself carries.

    {
      "format": 1,
      "version": "sha256-...",
      "files": {"index.html": {"size": 5120, "digest": "sha256-..."}, ...},
      "groups": {"language:es": ["models/es.msgpack", "locales/es/page.json"], ...},
      "packed": {"neural/weights.bin": {"parts": ["neural/weights.1.bin", ...], "gzipped": false}},
      "languages": {"en": "model.msgpack", "es": "models/es.msgpack"},
      "packages": {"numpy": "runtime/packages/numpy.zip", ...},
      "neural": {"languages": ["en"], ...}
    }

A file in a *group* is optional: it is fetched and saved only when that group is chosen. A *packed*
file is cut into parts, perhaps after gzip. The first of the *languages* is the default.
*Packages* says which archive holds each Python module that the start-up leaves out.

The page reads the listing to find and check its downloads, the service worker to save one whole
version, and the next `foreword site` to tell its own files from the user's.
"""

import base64
import gzip
import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from py_model import ForewordError

LISTING = "foreword-site.json"
FORMAT = 1
LARGEST_FILE = 25 * 2**20  # Cloudflare Pages refuses more.
PART = 8 * 2**20  # A download that breaks off loses no more than this.


@dataclass
class Site:
    """A site's files by their paths, and what its listing says about them."""

    files: dict[str, bytes] = field(default_factory=dict)
    groups: dict[str, list[str]] = field(default_factory=dict)
    packed: dict[str, object] = field(default_factory=dict)
    languages: dict[str, str] = field(default_factory=dict)
    packages: dict[str, str] = field(default_factory=dict)
    neural: object = None

    def add(self, path: str, data: bytes, *, pack: bool = False) -> list[str]:
        """Add a file, packed if it is too large for some hosts. Returns the paths written."""
        if not pack and len(data) <= LARGEST_FILE:
            self.files[path] = data
            return [path]
        # What is larger is weights or tables. gzip would save a tenth at most, and slow each start.
        if gzipped := len(data) <= LARGEST_FILE:
            data = gzip.compress(data, 6, mtime=0)
        stem = PurePosixPath(path).with_suffix("")
        starts = enumerate(range(0, len(data), PART), 1)
        # Every server knows ".bin".
        parts = {f"{stem}.{number}.bin": data[start : start + PART] for number, start in starts}
        self.files |= parts
        self.packed[path] = {"parts": list(parts), "gzipped": gzipped}
        return list(parts)

    def listing(self, version: str) -> bytes:
        files = {path: {"size": len(d), "digest": digest(d)} for path, d in self.files.items()}
        listing = {"format": FORMAT, "version": version} | vars(self) | {"files": files}
        return json.dumps(listing, indent=1).encode()


def digest(data: bytes) -> str:
    """A hash in the form that browsers check (subresource integrity)."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def read_listing(path: Path) -> dict[str, str]:
    """The digest of each file that is listed."""
    try:
        listing = json.loads(path.read_bytes())
        if listing["format"] == FORMAT:
            return {name: entry["digest"] for name, entry in listing["files"].items()}
        cause = "is from another version of Foreword"
    except (ValueError, LookupError, TypeError, AttributeError):
        cause = "is damaged"
    raise ForewordError(f"{path} {cause}. Write the site to an empty folder.")
