"""Picks in real rich-text editors."""

import pytest

pytestmark = pytest.mark.parametrize("kind", ["plain", "quill", "prosemirror", "lexical"])


def texts_of(field, selector):
    found = field.evaluate(
        f"[...host.element.querySelectorAll('{selector}')].map((e) => e.textContent)"
    )
    return [text.strip() for text in found]


@pytest.mark.parametrize("typed", ["tomor", "tmorro"])
def test_a_pick_keeps_the_formatting(mount, kind, typed):
    field = mount(kind)
    field.put(f"<p>see you <strong>{typed}‸</strong>, Ann</p>")
    field.choose("tomorrow")
    assert field.text == "see you tomorrow, Ann"
    assert texts_of(field, "strong") == ["tomorrow"]


def test_a_pick_is_in_the_editors_own_undo(mount, kind):
    field = mount(kind)
    field.put("see you tomor‸")
    field.page.wait_for_timeout(1100)  # Editors join changes that come closer together.
    field.choose("tomorrow")
    field.press("Control+z")
    assert field.text == "see you tomor"


def test_a_pick_never_crosses_a_block_or_a_link(mount, kind):
    field = mount(kind)
    field.put("<p>see you to‸</p><p>day</p>")
    field.choose("tomorrow")
    assert field.text == "see you tomorrow \nday"

    field.put('<p>see you to‸<a href="https://example.org/">day</a></p>')
    field.choose("tomorrow")
    assert (field.text, texts_of(field, "a")) == ("see you tomorrow day", ["day"])

    field.put('<p>see <a href="https://example.org/">you tom‸or</a></p>')
    assert field.suggestions() == []


def test_the_context_runs_across_formatting(mount, kind):
    field = mount(kind)
    field.put("<p>First.</p><p>Thank <strong>you</strong> ve<strong>ry</strong> m‸</p>")
    assert field.suggestions()[0] == "much"


def test_a_style_turned_on_before_a_pick_applies_to_it(mount, kind):
    field = mount(kind)
    field.put("<p>Thank you very‸</p>")
    field.press("Space", "Control+b")
    field.choose("much")
    assert texts_of(field, "b, strong") == ["much"]
