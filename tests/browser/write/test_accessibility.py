"""Screen readers, small screens, zoom, steady targets and installing."""

import pytest
from playwright.sync_api import expect

from scripts.chromium import find_chromium
from tests.browser.axe import violations
from tests.browser.writer import STORED

PANELS = ["texts", "words", "settings", "explore", "help"]
BOXES = "elements => elements.map((element) => element.getBoundingClientRect().toJSON())"
TOO_SMALL = """elements => elements
    .map((element) => element.closest("label") ?? element)
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
    .map((element) => element.outerHTML)"""


def go_to(writer, selector, key):
    for _ in range(20):
        writer.keyboard.press(key)
        if writer.page.locator(f"{selector}:focus").count():
            return
    pytest.fail(f"{key} does not reach {selector}.")


def each_view(writer):
    """Show every view in turn, with something in each of its lists."""
    writer.give_file("#import-file", "words.json", (STORED / "export-1.json").read_bytes())
    writer.close()
    writer.type("I would ")
    writer.press("ArrowDown")
    yield "text"
    for panel in PANELS:
        writer.open(panel)
        if panel == "explore":
            expect(writer.page.locator("#explore-top tbody tr")).to_have_count(10)
        yield panel


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
def test_axe_finds_nothing_in_any_view(writer, theme):
    # axe judges contrast only where it can see, so the window shows each panel whole.
    writer.page.set_viewport_size({"width": 1000, "height": 2400})
    writer.choose(theme=theme, numberKeys=True)
    found = {view: violations(writer.page) for view in each_view(writer)}
    assert found == {view: [] for view in ["text", *PANELS]}


def test_on_a_phone_axe_finds_nothing_and_targets_are_large(phone):
    targets = phone.page.locator("button:not(.link), input, summary, [data-suggestion]")
    for view in each_view(phone):
        assert (view, violations(phone.page), targets.evaluate_all(TOO_SMALL)) == (view, [], [])


def test_axe_finds_nothing_when_there_are_no_suggestions(writer):
    writer.type("ann@exa")
    assert writer.suggestions() == []
    writer.button("Clear").click()
    writer.press("Escape")
    assert violations(writer.page) == []


@pytest.mark.parametrize(("width", "height"), [(640, 360), (320, 256)], ids=["200%", "400%"])
def test_zoomed_in_nothing_scrolls_sideways_and_all_can_be_reached(writer, width, height):
    writer.page.set_viewport_size({"width": width, "height": height})
    too_wide = "all => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.id)"
    for view in each_view(writer):
        assert (
            writer.page.locator("#desk, #tools, #panel-head, #panel-body").evaluate_all(too_wide)
            == []
        )
        if view == "text":
            expect(writer.bar).to_be_in_viewport(ratio=1)


def test_a_long_notice_leaves_the_suggestions_on_a_short_screen(writer):
    writer.page.set_viewport_size({"width": 320, "height": 256})
    writer.page.evaluate(
        "import('./app/shared/notices.js').then((n) => n.notify('long', 'A notice. '.repeat(40)))"
    )
    expect(writer.bar).to_be_in_viewport(ratio=1)
    writer.button("Dismiss").click()


@pytest.mark.parametrize("count", [3, 5, 10])
def test_targets_stay_put_and_above_the_keyboard(phone, count):
    phone.choose(count=count)
    slots = phone.page.locator("foreword-slot, #tools button:visible")
    for height in 640, 360:
        phone.page.set_viewport_size({"width": 360, "height": height})
        expect(phone.page.locator("body")).to_have_css("height", f"{height}px")
        boxes = slots.evaluate_all(BOXES)
        for text in "I ", "telecommunic", "ann@exa", "line\n" * 40:
            phone.put(text)
            assert slots.evaluate_all(BOXES) == boxes
        assert all(box["bottom"] <= height and box["height"] >= 44 for box in boxes)


@pytest.mark.parametrize("count", [5, 10])
def test_two_lines_and_the_caret_show_on_the_smallest_screen(phone, count):
    phone.choose(count=count, size="largest", lineSpacing="widest")
    phone.page.set_viewport_size({"width": 360, "height": 340})
    expect(phone.page.locator("body")).to_have_css("height", "340px")
    phone.type("I ")
    phone.press(*["Tab"] * 14)
    height, line, below = phone.field.evaluate(
        """(field) => [
            field.clientHeight,
            parseFloat(getComputedStyle(field).lineHeight),
            field.scrollHeight - field.clientHeight - field.scrollTop,
        ]"""
    )
    assert height >= 2 * line
    assert below < line / 2
    expect(phone.field).to_be_in_viewport(ratio=1)
    expect(phone.bar).to_be_in_viewport(ratio=0.99)


def test_comfort_settings_change_the_text_and_the_toolbar(writer):
    def look():
        return writer.field.evaluate(
            """(field) => {
                const { lineHeight, fontSize, letterSpacing } = getComputedStyle(field);
                return [
                    parseFloat(lineHeight) / parseFloat(fontSize),
                    parseFloat(letterSpacing) || 0,
                    document.getElementById("undo").offsetHeight,
                ];
            }"""
        )

    before = look()
    writer.choose(size="largest", lineSpacing="wide", letterSpacing="wide")
    writer.choose(typeface="legible", tint="blue")
    assert all(now > was for now, was in zip(look(), before, strict=True))
    expect(writer.page.locator("main")).to_have_css("background-color", "rgb(226, 238, 250)")
    writer.wait_until("[...document.fonts].some(({ status }) => status === 'loaded')")
    assert writer.field.evaluate("field => getComputedStyle(field).fontFamily").startswith('"Atk')


def test_the_page_fits_above_a_keyboard_that_covers_it(phone):
    cover = """(height) => {
        const shortened = { value: height, configurable: true };
        if (height) Object.defineProperty(visualViewport, "height", shortened);
        else delete visualViewport.height;
        visualViewport.dispatchEvent(new Event("resize"));
    }"""
    phone.page.evaluate(cover, 340)
    bar = phone.bar.bounding_box()
    phone.page.evaluate(cover, None)
    assert 300 < bar["y"] + bar["height"] <= 340


def test_a_screen_reader_gets_a_text_box_and_hears_suggestions_in_a_pause(writer):
    writer.choose(phrases=False)
    status = writer.page.locator("foreword-status")
    status.evaluate(
        """(status) => {
            window.heard = [];
            const note = () => heard.push(status.textContent);
            new MutationObserver(note).observe(status, { childList: true });
        }"""
    )
    writer.type("I would like to see you tom")
    announcement = "Suggestions: " + ", ".join(writer.suggestions())
    expect(status).to_have_text(announcement)
    assert len(writer.page.evaluate("heard")) <= 2

    session = writer.page.context.new_cdp_session(writer.page)
    nodes = session.send("Accessibility.getFullAXTree")["nodes"]
    (box,) = (node for node in nodes if node.get("name", {}).get("value") == "Your text")
    properties = {found["name"]: found["value"].get("value") for found in box["properties"]}
    assert (box["role"]["value"], properties["multiline"]) == ("textbox", True)

    # While an option is the active one, a screen reader stops echoing letters.
    assert writer.field.get_attribute("aria-activedescendant") is None
    writer.press("ArrowDown")
    active = writer.field.get_attribute("aria-activedescendant")
    expect(writer.page.locator(f"#{active}")).to_have_text(writer.suggestions()[0])
    writer.type("o")
    assert writer.field.get_attribute("aria-activedescendant") is None


def test_settings_can_be_changed_by_keyboard_alone(writer):
    size = "field => parseFloat(getComputedStyle(field).fontSize)"
    before = writer.field.evaluate(size)
    go_to(writer, "header [data-panel=settings]", "Shift+Tab")
    writer.press("Enter")
    expect(writer.page.locator("dialog [data-panel=settings]")).to_be_focused()
    for name in "count", "size":
        go_to(writer, f"[name={name}]", "Tab")
        writer.press("ArrowRight")
    writer.press("Escape")
    expect(writer.field).to_be_focused()
    assert len(writer.suggestions()) == 6
    assert writer.field.evaluate(size) > before


def test_nothing_moves_for_someone_who_asks_for_reduced_motion(writer):
    writer.page.emulate_media(reduced_motion="reduce")
    writer.open("help")
    expect(writer.page.locator("dialog")).to_have_css("animation-name", "none")
    writer.page.emulate_media(reduced_motion="no-preference")


def test_the_browser_finds_the_page_installable(playwright, host, tmp_path):
    # A private profile, which is what a plain context is, can install nothing.
    launch = playwright.chromium.launch_persistent_context
    with launch(tmp_path, executable_path=find_chromium(playwright)) as profile:
        page = profile.new_page()
        page.goto(host.url)
        session = profile.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
