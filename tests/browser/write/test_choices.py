"""The language, the neural model's offer and the view in which the site opens."""

import pytest
from playwright.sync_api import expect

from tests.browser.writer import PHONE, Writer

TOO_WIDE = "all => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.id)"

# The real model is tested with the engine. Here a stand-in reports each state that it can be in.
NEURAL = """async (status) => {
    const { engine } = await import("./engine/client.js");
    const { settings } = await import("./app/shared/settings.js");
    if (status) {
        const value = { bytes: 142e6, share: 0, stored: false, reason: "", ...status };
        Object.defineProperty(engine, "neural", { value, configurable: true });
        engine.send = (name, wanted) => name === "useNeural" && (window.wanted = wanted);
    } else {
        delete engine.neural;
        delete engine.send;
    }
    settings.change({});
}"""


@pytest.fixture
def report(phone):
    yield lambda **status: phone.page.evaluate(NEURAL, status)
    phone.page.evaluate(NEURAL, None)


def test_the_neural_model_is_offered_once_and_says_how_it_is_doing(phone, report):
    line = phone.page.locator("#neural")
    place = phone.bar.bounding_box()
    report(state="off")
    phone.button("Get better suggestions (142 MB)").tap()
    assert phone.page.evaluate("wanted") is True

    report(state="downloading", share=0.429)
    expect(line).to_contain_text("42%")
    line.get_by_role("button", name="Stop").tap()
    assert phone.page.evaluate("wanted") is False
    report(state="off", stored=True)
    expect(line).to_have_text("")

    report(state="slow", stored=True, reason="This device is too slow for it.")
    assert phone.bar.bounding_box() == place
    line.get_by_role("button", name="Why?").tap()
    expect(phone.page.locator("#notices")).to_contain_text("too slow")
    phone.button("Dismiss").tap()
    phone.open("settings")
    phone.button("Remove it from this device").tap()
    phone.page.locator("#neural-setting .question").get_by_role("button", name="Remove").tap()
    expect(phone.page.locator("#neural-setting .outcome")).to_have_text("Removed.")


def test_suggestions_can_stand_at_the_caret(writer):
    writer.choose(display="list")
    writer.type("See you tom")
    top = writer.field.bounding_box()["y"]
    assert writer.suggestion("tomorrow").bounding_box()["y"] - top < 150
    expect(writer.page.locator("#suggestions")).to_have_css("height", "0px")
    writer.pick("tomorrow")
    assert writer.text == "See you tomorrow ‸"


def test_the_page_starts_in_the_browsers_language_and_a_switch_holds_in_every_tab(
    new_context, host
):
    context = new_context(service_workers="block", locale="de-AT", **PHONE)
    fetched = []
    context.on("request", lambda request: fetched.append(request.url))
    first = Writer(context.new_page(), host.url)
    assert "Dank" in first.offered_after("Vielen ")
    expect(first.page.locator("html")).to_have_attribute("lang", "de")
    expect(first.page.locator("#length")).to_have_text("1 Wort")
    assert {url.split("/")[-2] for url in fetched if "/locales/" in url} == {"de"}
    assert first.page.locator("#desk, #tools, #tools button").evaluate_all(TOO_WIDE) == []

    second = Writer(context.new_page(), host.url)
    second.page.get_by_role("combobox", name="Sprache").select_option(label="Español")
    for writer in second, first:
        expect(writer.button("Deshacer")).to_be_visible()
        assert "tarde" in writer.offered_after("por la tar")

    context.set_offline(True)
    choice = first.page.get_by_role("combobox", name="Idioma")
    choice.select_option("fr")
    expect(first.page.locator("#toast")).not_to_be_empty()
    expect(choice).to_have_value("es")


def test_the_site_reopens_in_the_view_last_used(new_writer, host):
    page = new_writer().page
    page.get_by_role("link", name="Talk").click()
    expect(page.get_by_role("button", name="Touch or click")).to_be_visible()
    page.goto(host.url)
    page.get_by_role("link", name="Talk").click()  # A look at Talk was not yet a use of it.
    for name in "Touch or click", "Keep":
        page.get_by_role("button", name=name).press("Enter")
    expect(page.get_by_role("button", name="Space")).to_be_visible()
    page.goto(host.url, wait_until="commit")
    page.wait_for_url("**/talk.html")
    for address in f"{host.url}?write", host.url:
        page.goto(address)
        expect(page.locator("#text")).to_be_visible()


def test_a_slow_language_does_not_undo_a_later_choice(new_writer):
    writer, held = new_writer(), []
    writer.page.context.route("**/es.msgpack", lambda route: held.append(route))
    choice = writer.page.locator("#language")
    choice.select_option("es")
    choice.select_option("nl")
    expect(writer.field).to_have_attribute("lang", "nl")
    held[0].continue_()
    expect(choice).not_to_have_attribute("aria-busy", "true")
    writer.reload()
    expect(writer.field).to_have_attribute("lang", "nl")


def test_a_page_that_is_kept_for_the_back_button_has_no_worker_until_it_returns(new_writer):
    writer = new_writer()
    writer.page.locator("#language").select_option("en-GB")
    expect(writer.field).to_have_attribute("lang", "en-GB")
    send = "type => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"
    with writer.page.workers[0].expect_event("close"):
        writer.page.evaluate(send, "pagehide")
    writer.page.evaluate(send, "pageshow")
    assert "colour" in writer.offered_after("my favourite col")
    writer.type(" Zorvik ")
    assert "zorvik" in writer.learned()
    assert "zorvik" in writer.stored_words()
