"""Suggestions at the caret: a small list, or grey text ahead of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations


def bar_of(field):
    bar = field.page.locator("foreword-bar")
    expect(bar).to_be_visible()
    return bar


def corner(field):
    """The bar's top left, from the field's."""
    field.evaluate("new Promise(requestAnimationFrame)")
    bar, box = bar_of(field).bounding_box(), field.evaluate("host.element.getBoundingClientRect()")
    return bar["x"] - box["x"], bar["y"] - box["y"]


@pytest.mark.parametrize("kind", ["textarea", "plain"])
def test_the_list_follows_the_caret(mount, kind):
    field = mount(kind, display="list")
    field.put("see‸")
    x, y = corner(field)
    assert 0 < x < 50 and 0 < y < 40
    field.type(" you tomor")
    assert corner(field)[0] > x + 40
    field.type("row\nand ")
    assert corner(field)[1] > y + 10
    assert violations(field.page) == []


def test_a_word_in_the_list_can_be_clicked(mount):
    field = mount(display="list")
    field.put("see you tomor‸")
    bar_of(field).get_by_role("option", name="tomorrow", exact=True).click()
    assert field.text == "see you tomorrow "


def test_grey_text_shows_the_rest_of_the_word_and_down_opens_the_list(mount):
    field = mount(display="inline")
    field.put("see you ‸")
    field.type("tomor")
    options = bar_of(field).get_by_role("option")
    expect(options).to_have_count(1)
    expect(options).to_have_attribute("data-rest", "row")
    assert abs(corner(field)[1]) < 6
    field.press("ArrowDown")
    expect(options.nth(1)).to_be_visible()
    field.press("Tab")
    assert field.text == "see you tomorrow "


@pytest.mark.parametrize("text", ["see you tomor‸ then", "I left becuas‸"])
def test_what_grey_text_cannot_show_is_a_list(mount, text):
    field = mount(display="inline")
    field.put(text)
    expect(bar_of(field).get_by_role("option").first).to_have_css("font-size", "16px")
