"""In a host's form, the defaults never change a finished word or get in the way of the form."""

import pytest
from playwright.sync_api import expect

from tests.browser.field.driver import Field

FORM = """<form onsubmit="return false">
    <p><label for="name">Name</label><br><input id="name" size="40"></p>
    <p><label for="note">Note</label><br><textarea id="note" rows="8" cols="50"></textarea></p>
    <button id="send">Send</button> <button type="reset">Reset</button>
</form>"""


def show(page, html=FORM, selector="#name", **options):
    page.evaluate("(given) => show(...given)", [html, "input, textarea", options])
    field = Field(page, selector)
    field.field.click()
    field.settle()
    return field


@pytest.mark.parametrize(
    "text",
    ["Hello", "John Smith", "Thanks, Ann", "Zorv", "ask the", "hi sam", "see zorvik", "annabe"],
)
def test_tab_leaves_a_finished_word_or_a_name_alone(host_page, text):
    name = show(host_page)
    name.type(text)
    expect(name.bar).not_to_have_attribute("data-tab", "")
    name.press("Tab")
    expect(host_page.locator("#note")).to_be_focused()
    expect(name.field).to_have_value(text)


def test_tab_finishes_the_first_word_of_a_sentence(host_page):
    name = show(host_page)
    name.type("tomorr")
    name.press("Tab")
    assert name.text == "Tomorrow ‸"


def test_tab_can_be_set_to_pick_only_what_is_highlighted(host_page):
    name = show(host_page, tab="highlighted")
    name.type("see you tomor")
    name.press("ArrowDown", "Tab")
    name.type("morni")
    name.press("Tab")
    expect(name.field).to_have_value("see you tomorrow morni")


def test_a_held_tab_picks_once_and_stays(host_page):
    name = show(host_page)
    name.type("see you tomor")
    for _ in range(3):
        host_page.keyboard.down("Tab")
    host_page.keyboard.up("Tab")
    assert name.text == "see you tomorrow ‸"
    expect(name.field).to_be_focused()


def test_tabbing_through_picks_nothing_even_where_tab_always_picks(host_page):
    name = show(host_page, tab="always")
    name.press("Escape", "Tab")
    note = Field(host_page, "#note")
    assert note.suggestions()
    note.press("Tab")
    expect(host_page.locator("#send")).to_be_focused()
    assert note.text == "‸"


def test_a_double_tap_picks_once(host_page):
    name = show(host_page)
    name.type("see you tomor")
    name.suggestion("tomorrow").hover()
    session = host_page.context.new_cdp_session(host_page)
    box = name.suggestion("tomorrow").bounding_box()
    point = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
    start = host_page.evaluate("Date.now() / 1000")
    for delay, kind in zip(
        (0, 0.02, 0.11, 0.13), ("mousePressed", "mouseReleased") * 2, strict=True
    ):
        session.send(
            "Input.dispatchMouseEvent", {"type": kind, "timestamp": start + delay, **point}
        )
        name.settle()
    assert name.text == "see you tomorrow ‸"


def test_hover_does_not_look_like_the_suggestion_that_tab_picks(host_page):
    name = show(host_page, tab="always")
    first, second, third = (name.suggestion(word) for word in name.suggestions()[:3])
    second.hover()
    outline = "(e) => ['borderColor', 'boxShadow', 'color'].map((p) => getComputedStyle(e)[p])"
    assert second.evaluate(outline) == third.evaluate(outline) != first.evaluate(outline)


def test_the_bar_covers_no_control_or_label(host_page):
    name = show(host_page)
    name.type("see you tom")
    bar = host_page.locator("foreword-bar:popover-open").bounding_box()
    for each in host_page.locator("label, input, textarea, button").all():
        box = each.bounding_box()
        apart = [
            a[start] + a[size] <= b[start]
            for a, b in ((box, bar), (bar, box))
            for start, size in (("x", "width"), ("y", "height"))
        ]
        assert any(apart), each
    host_page.locator("#note").click(position={"x": 10, "y": 5})
    expect(host_page.locator("#note")).to_be_focused()


def test_a_hosts_popover_stays_open_on_a_pick(host_page):
    html = "<button popovertarget='reply'>Reply</button><div id='reply' popover><input></div>"
    host_page.evaluate("(html) => show(html, 'input')", html)
    host_page.get_by_role("button", name="Reply").click()
    reply = Field(host_page, "input")
    reply.field.click()
    reply.type("see you tomor")
    reply.pick("tomorrow")
    expect(reply.field).to_be_visible()
    assert reply.text == "see you tomorrow ‸"


def test_a_word_goes_in_when_only_its_space_does_not_fit(host_page):
    name = show(host_page, "<input id='name' maxlength='16'>")
    name.type("see you tomor")
    name.pick("tomorrow")
    assert name.text == "see you tomorrow‸"


def test_enter_sends_no_space_after_a_pick(host_page):
    name = show(host_page)
    name.type("see you tomor")
    name.press("Tab", "Enter")
    assert name.text == "see you tomorrow‸"


def test_the_suggestions_follow_a_reset(host_page):
    name = show(host_page)
    opening = name.suggestions()
    name.type("see you tom")
    host_page.evaluate("document.forms[0].reset()")
    expect(name.bar.get_by_role("option")).to_have_text(opening)


@pytest.mark.parametrize("after", ["", "\n\nYours, Ann" * 9])
def test_the_caret_stays_in_view_pick_after_pick(mount, after):
    field = mount(tab="always")
    field.page.evaluate("Object.assign(host.element, { rows: 2, cols: 16 })")
    field.put(f"I ‸{after}")
    field.page.evaluate("host.element.scrollTop = 0")
    field.press(*["Tab"] * 20)
    scrolled = field.page.evaluate("host.element.scrollTop")
    field.press("Shift+ArrowLeft")  # The browser now scrolls, if the caret was out of sight.
    assert field.page.evaluate("host.element.scrollTop") == pytest.approx(scrolled, abs=8)
    assert scrolled > 20


def test_a_hosts_styles_do_not_reach_the_suggestions(host_page):
    rude = """<style>
        main *, body > *, body > * * { margin: 9px; font-size: 40px; color: red; float: left }
        [popover], [role=option] { padding: 50px; opacity: .2; display: inline }
    </style>"""
    looks = """(e) => ["height", "margin", "fontSize", "color", "opacity", "float", "padding"]
        .map((name) => getComputedStyle(e)[name])"""
    plain, styled = (
        show(host_page, f"{style}<input id='name' style='all: revert'>")
        .bar.get_by_role("option")
        .first.evaluate(looks)
        for style in ("", rude)
    )
    assert styled == plain


def test_a_second_press_that_is_held_picks_no_second_word(host_page):
    name = show(host_page)
    name.type("see you tomor")
    name.suggestion("tomorrow").evaluate(
        """async (slot) => {
            const send = (type) => slot.dispatchEvent(new PointerEvent(type, { bubbles: true }));
            ["pointerdown", "pointerup", "click", "pointerdown"].forEach(send);
            await new Promise((resolve) => setTimeout(resolve, 200));
            ["pointerup", "click"].forEach(send);
        }"""
    )
    name.settle()
    assert name.text == "see you tomorrow ‸"
