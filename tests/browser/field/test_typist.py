"""For any line, a typist who picks whenever the word appears ends with exactly that line."""

import random
from itertools import product

import pytest

from tests.typist import LINES, SPOTS, write

HABITS = list(product(SPOTS, [True, False]))


def write_lines(field, code, seed, habits=HABITS):
    lines = random.Random(seed).choices(LINES[code], k=len(habits))
    for line, (spot, types_spaces) in zip(lines, habits, strict=True):
        wanted, picks = write(field, line, SPOTS[spot], types_spaces)
        assert field.text == wanted, (spot, types_spaces)
        assert picks >= 3


@pytest.fixture
def language(request, host_page, build_file):
    code = request.param
    if code != "en":
        host_page.evaluate(
            "(bytes) => engine.call('openModel', new File([new Uint8Array(bytes)], 'own'))",
            list(build_file("\n".join(LINES[code]), language=code).read_bytes()),
        )
    yield code
    if code != "en":
        host_page.evaluate("engine.call('useModel', '')")


@pytest.mark.parametrize("by", ["keys", "input method"])
@pytest.mark.parametrize("language", LINES, indirect=True)
def test_in_a_textarea(mount, language, by):
    write_lines(mount(by=by), language, by)


@pytest.mark.parametrize("kind", ["plain", "quill", "prosemirror", "lexical"])
def test_in_rich_text(mount, kind):
    write_lines(mount(kind), "en", kind, HABITS[::2])
    write_lines(mount(kind, by="input method"), "en", kind[1:], HABITS[1::2])


@pytest.mark.parametrize("kind", ["textarea", "plain"])
@pytest.mark.parametrize("place", ["shadow", "frame", "dialog"])
def test_wherever_the_field_is(mount, kind, place):
    write_lines(mount(kind, place), "en", kind + place, [random.Random(place).choice(HABITS)])
