"""What is typed after a pick joins it in one way, however it arrives and whatever came between."""

import pytest


@pytest.fixture
def field(mount):
    field = mount()
    field.put("see you ‸")
    field.type("tomor")
    field.choose("tomorrow")
    return field


def by_keys(field, text):
    field.type(text)


def by_commit(field, text):
    field.page.keyboard.insert_text(text)


def by_composition(field, text):
    for end in range(1, len(text) + 1):
        field.compose(text[:end])
    field.commit()


def by_command(field, text):
    field.page.evaluate("(text) => document.execCommand('insertText', false, text)", text)


def by_value(field, text):
    field.page.evaluate(
        """(text) => {
            host.element.value += text;
            host.element.dispatchEvent(new Event("input", { bubbles: true }));
        }""",
        text,
    )


@pytest.mark.parametrize("enter", [by_keys, by_commit, by_composition, by_command, by_value])
def test_every_way_of_entering_text_gives_the_same(mount, enter):
    field = mount()
    for typed, result in (". Bye", ". Bye"), ("?!", "?! "), ("...", "... "), ('."', '." '):
        field.put('"see you tomor‸')
        field.choose("tomorrow")
        enter(field, typed)
        assert field.text == f'"see you tomorrow{result}'


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        (["Enter"], "see you tomorrow\n"),
        (["x", "Backspace", "."], "see you tomorrow. "),
        (["-", "Backspace", "a"], "see you tomorrow a"),
        (["Backspace", "s"], "see you tomorrows"),
        (["Space", "Backspace", "s"], "see you tomorrows"),
        (["ArrowLeft", "ArrowRight", "."], "see you tomorrow ."),
    ],
)
def test_second_thoughts(field, keys, result):
    field.press(*keys)
    assert field.text == result


def test_a_long_insertion_joins_too(field):
    rest = ", and then we can talk it all over at our leisure"
    by_commit(field, rest)
    assert field.text == f"see you tomorrow{rest}"


def test_undoing_the_next_pick_leaves_the_first_as_it_was(field):
    field.choose(field.suggestions()[0])
    field.press("Control+z", ".")
    assert field.text == "see you tomorrow. "


def test_undo_after_a_repair_gives_back_the_letters_and_the_caret(mount):
    field = mount()
    field.put("I left ‸")
    field.type("becuas")
    field.choose("because")
    field.press("Control+z", "e")
    assert field.text == "I left becuase"


def test_tab_picks_while_a_phone_keyboard_is_composing(mount):
    field = mount(by="input method")
    field.put("good ‸")
    field.type("morni")
    assert field.suggestions()[0] == "morning"
    field.press("Tab")
    field.composing = ""
    field.type("to")
    assert field.text == "good morning to"


@pytest.mark.parametrize(
    ("start", "typed", "word", "then", "result"),
    [
        ("I am ‸at home.", "n", "not", "", "I am not at home."),
        ("I will come ‸on Monday", "so", "soon", "", "I will come soon on Monday"),
        ("I have a‸ day", " love", "lovely", " sunny", "I have a lovely sunny day"),
        ("I have a‸ day", " love", "lovely", " ", "I have a lovely day"),
        ("see you to‸day, Ann", "", "tomorrow", "", "see you tomorrow, Ann"),
        ('say "‸"', "hel", "hello", "you", 'say "hello you"'),
    ],
)
def test_revising_in_the_middle(mount, start, typed, word, then, result):
    field = mount(count=10, capitals=False)
    field.put(start)
    field.press("ArrowLeft", "ArrowRight")
    field.type(typed)
    field.choose(word)
    field.type(then)
    assert field.text == result


def test_backspace_after_a_pick_in_the_middle_leaves_the_next_word_its_space(mount):
    field = mount()
    field.put("I bought ‸ today")
    field.type("ticke")
    field.choose("ticket")
    field.press("Backspace", "s")
    assert field.text == "I bought tickets today"
