"""A host's page that can hold any kind of field, shared because Python is slow to start."""

from pathlib import Path

import pytest

from tests.browser.field.driver import HostField

HOSTS = Path(__file__).parent / "hosts"


@pytest.fixture(scope="session")
def kept_host_page(browser, serve, site, editors):
    host = serve({"/": HOSTS, "/foreword/": site, **editors})
    with browser.new_context(viewport={"width": 800, "height": 600}) as context:
        page = context.new_page()
        page.goto(host.url + "fields.html")
        page.evaluate("engine.start(), engine.settled")
        yield page


@pytest.fixture
def host_page(kept_host_page):
    errors = []

    def note(error):
        errors.append(error.stack)

    kept_host_page.on("pageerror", note)
    yield kept_host_page
    kept_host_page.remove_listener("pageerror", note)
    assert not errors


@pytest.fixture
def mount(host_page):
    """Puts a field of some kind on the host's page, and gives its driver."""
    return lambda *kind, **options: HostField(host_page, *kind, **options)
