"""The built site, servers for it, and real Chromium."""

import shutil
import subprocess
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from py_model.site import write_site
from scripts.chromium import find_chromium
from tests.browser.host import Host
from tests.browser.writer import NODE_MODULES, PHONE, Writer

expect.set_options(timeout=30_000)  # Python is slow to start on a busy machine.


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a site with the shipped model. Copy it before changing it."""
    folder = tmp_path_factory.mktemp("site")
    write_site(folder)
    return folder


@pytest.fixture(scope="session")
def editors(tmp_path_factory):
    """The folders of some real rich-text editors, by the path at which to serve each."""
    bundled = tmp_path_factory.mktemp("editors")
    source = "tests/browser/field/hosts/editors.js"
    command = [shutil.which("npx"), "esbuild", source, "--bundle", "--format=esm"]
    subprocess.run([*command, f"--outdir={bundled}"], check=True, cwd=NODE_MODULES.parent)
    return {"/bundled/": bundled, "/quill/": NODE_MODULES / "quill" / "dist"}


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(
        executable_path=find_chromium(playwright),
        # A name that is not localhost stands in for plain HTTP from another device.
        args=["--host-resolver-rules=MAP insecure.test 127.0.0.1", "--no-proxy-server"],
    )
    yield browser
    browser.close()


@pytest.fixture
def new_context(browser):
    """Makes browser profiles with empty storage. Takes the options of `browser.new_context`."""
    contexts = []

    def make(**options):
        contexts.append(browser.new_context(**options))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture(scope="session")
def serve():
    """Makes a Host, each on an origin of its own, from a mapping of paths to folders."""
    hosts = []

    def make(mounts):
        hosts.append(Host(mounts))
        return hosts[-1]

    yield make
    for host in hosts:
        host.stop()


@pytest.fixture
def host(serve, site):
    """The site under a sub-path, at `host.url`."""
    return serve({"/some/path/": site})


@pytest.fixture
def new_writer(new_context, host):
    """Opens the writing page in a new profile, after running `script` in it."""

    def make(script="", **options):
        context = new_context(service_workers="block", **options)
        context.add_init_script(script)
        return Writer(context.new_page(), host.url)

    return make


@pytest.fixture(scope="session")
def kept_writers(browser, serve, site):
    """One writing page for each kind of device, shared because Python is slow to start."""
    url = serve({"/": site}).url

    @cache
    def kept(device):
        context = browser.new_context(service_workers="block", **PHONE if device == "phone" else {})
        return Writer(context.new_page(), url)

    def borrow(device):
        writer = kept(device)
        size = writer.page.viewport_size
        writer.reset()
        yield writer
        writer.page.set_viewport_size(size)
        errors, writer.errors = writer.errors, []
        assert not errors

    return borrow


@pytest.fixture
def writer(kept_writers):
    """The writing page on a desktop, with no text, no words and the default settings."""
    yield from kept_writers("desktop")


@pytest.fixture
def phone(kept_writers):
    """As `writer`, on a small touch screen."""
    yield from kept_writers("phone")
