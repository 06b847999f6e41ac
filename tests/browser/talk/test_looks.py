"""Talk on screens of each size and in each theme: WCAG 2.2 AA, and keys that stay put."""

import pytest

from tests.browser.axe import violations

SIZES = {"phone": (360, 640), "tablet": (768, 1024), "sideways": (1024, 768), "wide": (1920, 1080)}
PLACES = """() => [...document.querySelectorAll(".key")].map((key) => {
    const { left, top, right, bottom } = key.getBoundingClientRect();
    return [left, top, right, bottom];
})"""


def resize(talker, width, height):
    talker.page.set_viewport_size({"width": width, "height": height})


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_every_key_is_on_screen_and_stays_put(talker, finger, size):
    resize(talker, *size)
    before = talker.page.evaluate(PLACES)
    for left, top, right, bottom in before:
        assert 0 <= left < left + 30 <= right <= size[0]
        assert 0 <= top < top + 42 <= bottom <= size[1]
    finger.choose("Wait, I am typing")
    talker.message.fill("a very long message " * 30 + "internationalis")
    talker.offers()
    assert talker.page.evaluate(PLACES) == before


@pytest.mark.parametrize(
    ("theme", "screens"),
    [
        ("Light", [["Phrases"], ["Urgent"], ["History"], ["Menu"], ["Voice"], ["Yes", "Show"]]),
        ("Dark", [["Menu", "Access"], ["One switch"]]),
        ("High contrast", [["123 é !"]]),
    ],
)
def test_axe_finds_nothing(talker, finger, theme, screens):
    resize(talker, *SIZES["phone"])
    finger.choose("Menu", "Colours", theme, "Back", "Back")
    talker.offers()
    for keys in [[], *screens]:
        finger.choose(*keys)
        talker.page.clock.resume()  # axe has timers of its own.
        found = violations(talker.page)
        talker.page.clock.pause_at(talker.page.evaluate("Date.now() / 1000") + 5)
        assert found == []
