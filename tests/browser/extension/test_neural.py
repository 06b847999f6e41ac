"""An extension with the neural model built in."""

from playwright.sync_api import expect

from py_model.site import write_site
from scripts.driving.extension import build_extension, installed
from scripts.driving.visitor import Visitor
from scripts.driving.waiting import until
from tests.neural.tiny import tiny_model


def test_it_is_on_from_the_start_and_can_be_turned_off(playwright, mocks, tmp_path_factory):
    site, built, profile, model = map(tmp_path_factory.mktemp, ["s", "built", "profile", "tiny"])
    write_site(site, languages=["en"], neural=tiny_model(model))
    with installed(playwright, build_extension(site, built) / "chromium", profile) as extension:
        options = extension.options("settings")
        expect(options.get_by_text("Neural model on")).to_be_visible(timeout=120_000)
        assert extension.workers() == 2

        chat = Visitor(extension.context.new_page())
        chat.page.goto(f"http://on.test:{mocks.port}/chat.html")
        extension.switch(chat.page, on=True)
        chat.type("See you tomorr", expecting="tomorrow")

        options.get_by_role("switch", name="Use the neural model").uncheck()
        until(lambda: extension.workers() == 1)
