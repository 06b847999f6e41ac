"""A file server that a test can stop, watch, and make faulty."""

import threading
from functools import partial
from http.server import ThreadingHTTPServer
from urllib.parse import urlsplit

from py_model.site.server import SiteHandler


class Host:
    """Serves folders by path: `Host({"/": pages, "/foreword/": site})`."""

    def __init__(self, mounts):
        self.mounts = mounts
        self.requests = []  # The path of each request, in order.
        self.headers = {}  # Sent with every reply.
        self.types = {}  # The Content-Type to send, by the ending of a path.
        self.faults = {}  # A function of the request's handler, by the ending of a path.
        self.port = 0
        self.start()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + next(iter(mounts))

    def start(self):
        """Listen, on the same port as before."""
        self.server = Server(("127.0.0.1", self.port), partial(Handler, self))
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


class Server(ThreadingHTTPServer):
    request_queue_size = 64


class Handler(SiteHandler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args)

    def do_GET(self):
        path = urlsplit(self.path).path
        self.host.requests.append(path)
        if fault := by_ending(self.host.faults, path):
            fault(self)
        elif path.startswith(tuple(self.host.mounts)):
            super().do_GET()
        else:
            self.send_error(404)

    def end_headers(self):
        for name, value in self.host.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def translate_path(self, path):
        prefix = max((mount for mount in self.host.mounts if path.startswith(mount)), key=len)
        self.directory = str(self.host.mounts[prefix])
        return super().translate_path("/" + path.removeprefix(prefix))

    def guess_type(self, path):
        return by_ending(self.host.types, path) or super().guess_type(path)


def by_ending(table, path):
    return next((value for ending, value in table.items() if path.endswith(ending)), None)
