"""A plain file server for trying a site out."""

import contextlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves files quietly, with types that do not depend on the system's own table."""

    extensions_map = {  # noqa: RUF012 (the base class declares it so)
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab was closed in mid-download.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    """Serves one folder. Port 0 takes any free port."""

    request_queue_size = 64  # A page asks for its modules all at once.

    def __init__(self, folder: Path, host: str, port: int) -> None:
        super().__init__((host, port), partial(SiteHandler, directory=str(folder)))
