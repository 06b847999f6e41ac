"""One browser with the extension, shared because Python is slow to start."""

from pathlib import Path

import pytest

from scripts.driving.extension import build_extension, installed
from scripts.driving.visitor import Visitor

PAGES = Path(__file__).parent / "pages"


@pytest.fixture(scope="session")
def built(site, tmp_path_factory):
    return build_extension(site, tmp_path_factory.mktemp("extension"))


@pytest.fixture(scope="session")
def mocks(serve):
    """The mock sites."""
    return serve({"/": PAGES})


@pytest.fixture(scope="module")
def extension(playwright, built, mocks, tmp_path_factory):
    """Newly installed for each file of tests, and turned on for the site "on.test"."""
    with installed(playwright, built / "chromium", tmp_path_factory.mktemp("profile")) as extension:
        with extension.context.new_page() as page:
            page.goto(f"http://on.test:{mocks.port}/chat.html")
            extension.switch(page, on=True)
        yield extension


@pytest.fixture
def visit(extension, mocks):
    """Opens a mock page in a new tab."""
    before, errors = set(extension.context.pages), []

    def visit(name, site="on.test"):
        page = extension.context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.goto(f"http://{site}:{mocks.port}/{name}")
        for field in page.locator("[autofocus]").all():
            field.focus()  # The browser does so only when it next draws.
        return Visitor(page)

    yield visit
    for page in set(extension.context.pages) - before:
        page.close()
    assert not errors
