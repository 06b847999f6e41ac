"""Chromium with a profile on disk, as a user has, and a server that compresses as hosts do."""

import gzip
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, sync_playwright

from py_model.site.server import SiteHandler
from scripts.chromium import find_chromium

PROBES = Path(__file__).with_name("probes.js")
AS_THEY_ARE = {".bin", ".gguf", ".msgpack", ".whl", ".zip"}  # Many hosts do not compress these.


class CompressingHandler(SiteHandler):
    """Appends the size of each body that it sends to `sent`."""

    protocol_version = "HTTP/1.1"  # Chromium ignores an ETag from an older one.
    disable_nagle_algorithm = True

    def __init__(self, sent: list[int], *args: Any, directory: str) -> None:
        self.sent = sent
        super().__init__(*args, directory=directory)

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(HTTPStatus.NOT_FOUND)
        elif "If-None-Match" in self.headers:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            self.end_headers()
        else:
            body = compressed(path)
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", self.guess_type(path))
            if path.suffix not in AS_THEY_ARE:
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("ETag", '"unchanging"')
            self.end_headers()
            self.sent.append(len(body))
            self.wfile.write(body)


@cache
def compressed(path: Path) -> bytes:
    data = path.read_bytes()
    return data if path.suffix in AS_THEY_ARE else gzip.compress(data, 6)


@contextmanager
def serving(folder: Path, sent: list[int]) -> Iterator[str]:
    """Serves a folder, and yields its address."""
    for path in filter(Path.is_file, folder.rglob("*")):
        compressed(path)
    handler = partial(CompressingHandler, sent, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.socket.listen(64)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@dataclass(frozen=True)
class Visitor:
    context: BrowserContext
    url: str
    sent: list[int]

    def open(self) -> Page:
        """The writing page in a new tab, once it has suggestions and is saved for offline use."""
        page = self.context.new_page()
        page.goto(self.url)
        page.evaluate("probes.firstSuggestion")
        page.wait_for_selector("#offline[data-state=ready]")
        return page


@contextmanager
def visiting(site: Path) -> Iterator[Visitor]:
    """Someone who has never seen the site."""
    sent: list[int] = []
    with (
        serving(site, sent) as url,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(playwright)
        ) as context,
    ):
        context.set_default_timeout(120_000)
        context.add_init_script(path=PROBES)
        yield Visitor(context, url, sent)


def learn_all(page: Page, text: str) -> None:
    page.evaluate("text => probes.learn(text)", text)
