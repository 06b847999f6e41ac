"""Ways in which a server can spoil a file, for `Host.faults`."""

from pathlib import Path


def missing(handler):
    handler.send_error(404)


def sending(handler, body, length):
    handler.send_response(200)
    handler.send_header("Content-Type", handler.guess_type(handler.path))
    handler.send_header("Content-Length", length)
    handler.end_headers()
    handler.wfile.write(body)


def original(handler):
    return Path(handler.translate_path(handler.path)).read_bytes()


def cut_off(handler):
    sending(handler, original(handler)[:1000], 1000)


def dropped(handler):
    sending(handler, original(handler)[:1000], len(original(handler)))


def zeroed(handler):
    sending(handler, bytes(len(original(handler))), len(original(handler)))


def answered_with_a_page(handler):
    sending(handler, b"<!doctype html>", 15)


def edited(old, new):
    """Changes a script, so that a test need not wait out a real delay."""

    def fault(handler):
        source = original(handler).decode()
        assert old in source
        body = source.replace(old, new).encode()
        sending(handler, body, len(body))

    return fault
