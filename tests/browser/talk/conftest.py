"""Talk in a browser, with stand-ins for the devices."""

import pytest

from tests.browser.talk.talker import Finger, Talker


@pytest.fixture(scope="session")
def talk_url(serve, site):
    return serve({"/": site}).url


@pytest.fixture(scope="session")
def kept_talker(browser, talk_url):
    """One page for most tests, because Python is slow to start."""
    context = browser.new_context(service_workers="block", has_touch=True)
    talker = Talker(context, talk_url)
    talker.wait_for_python()
    yield talker
    context.close()


@pytest.fixture
def talker(kept_talker):
    """Talk by touch, as if for the first time."""
    size = kept_talker.page.viewport_size
    kept_talker.reset()
    yield kept_talker
    kept_talker.page.set_viewport_size(size)
    errors, kept_talker.errors = kept_talker.errors, []
    assert not errors


@pytest.fixture
def finger(talker):
    return Finger(talker)


@pytest.fixture
def without_python(new_context, talk_url):
    """Opens Talk in a new profile where Python cannot start, which is quick."""

    def make(**options):
        context = new_context(service_workers="block", **options)
        context.route("**/engine/worker.js", lambda route: route.abort())
        return Talker(context, talk_url)

    return make
