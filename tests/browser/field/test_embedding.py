"""`attach` in someone else's page: a React form, with the site copied to ./foreword/."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from tests.browser.axe import violations
from tests.browser.field.driver import Field
from tests.browser.writer import NODE_MODULES

STORED_ANYWHERE = """async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()).map(({ name }) => name),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
    ...(document.cookie ? [document.cookie] : []),
]"""


@pytest.fixture(scope="module")
def shop(serve, site):
    mounts = {f"/{name}/": NODE_MODULES / name / "umd" for name in ("react", "react-dom")}
    return serve({"/": Path(__file__).parent / "hosts", "/foreword/": site, **mounts})


@pytest.fixture(scope="module")
def kept_form(browser, shop):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(shop.url + "form.html")
        yield page


@pytest.fixture
def form(kept_form):
    """The form with its fields empty. Whatever a test adds with `extra` is removed again."""
    problems = []

    def note(message):
        if message.type == "error" and "favicon" not in message.location["url"]:
            problems.append(message.text)

    kept_form.on("console", note)
    kept_form.get_by_role("button", name="Send").press("Enter")
    yield kept_form
    kept_form.evaluate("window.extra?.detach(); document.querySelector('#extra-box')?.remove()")
    kept_form.remove_listener("console", note)
    assert not problems


def focused(page, selector):
    field = Field(page, selector)
    field.field.focus()
    field.settle()
    return field


def add(page, html):
    page.evaluate(
        """(html) => {
            document.querySelector("#extra-box")?.remove();
            document.body.insertAdjacentHTML("beforeend", `<div id="extra-box">${html}</div>`);
        }""",
        html,
    )


def attach(page, **options):
    page.evaluate("o => void (extra = attach(document.querySelector('#extra'), o))", options)


def last_sent(page):
    return json.loads(page.locator("output").text_content())[-1]


def test_react_state_holds_the_picked_text(form):
    message = focused(form, "#message")
    message.type("see you tomor")
    message.pick("tomorrow")
    message.type(",")
    form.get_by_role("button", name="Render").click()
    expect(message.field).to_have_value("see you tomorrow, ")
    form.get_by_role("button", name="Send").click()
    assert last_sent(form)["message"] == "see you tomorrow, "


def test_tab_picks_only_in_a_word_or_on_a_highlight(form):
    message = focused(form, "#message")
    message.type("see you tomor")
    message.press("Tab")
    assert message.text == "see you tomorrow ‸"
    second = message.suggestions()[1]
    message.press("ArrowDown", "ArrowDown", "Tab", "Tab")
    expect(form.locator("#last")).to_be_focused()
    assert message.text == f"see you tomorrow {second} ‸"
    expect(message.bar).to_be_hidden()


def test_tab_passes_through_a_field_that_is_already_filled(form):
    form.locator("#message").fill("see you tom")
    focused(form, "#subject").press("Tab")
    message = Field(form, "#message")
    assert "tomorrow" in message.suggestions()
    message.press("Tab")
    expect(form.locator("#last")).to_be_focused()
    expect(message.field).to_have_value("see you tom")


def test_enter_submits_unless_a_suggestion_is_highlighted(form):
    subject = focused(form, "#subject")
    subject.type("see you tomor")
    subject.press("ArrowDown", "Enter")
    assert subject.text == "see you tomorrow ‸"
    subject.type("a")
    subject.press("Enter")
    assert last_sent(form)["subject"] == "see you tomorrow a"
    expect(subject.suggestion("I")).to_be_visible()


def test_a_pick_that_would_not_fit_changes_nothing(form):
    subject = focused(form, "#subject")
    subject.type("I will see you tomor")
    subject.pick("tomorrow")
    assert subject.text == "I will see you tomor‸"
    subject.press("Tab")
    expect(form.locator("#message")).to_be_focused()


def test_tab_moves_on_after_a_pick_that_added_no_space(form):
    add(form, "<input id='extra'>")
    attach(form, space=False)
    extra = focused(form, "#extra")
    extra.type("see you tomor")
    extra.press("Tab", "Tab")
    expect(extra.field).not_to_be_focused()
    expect(extra.field).to_have_value("see you tomorrow")


def test_the_bar_floats_in_view_and_neither_moves_nor_hides_the_hosts_controls(form):
    layout = "[...document.querySelectorAll('body, main *')].map((e) => e.getBoundingClientRect())"
    before = form.evaluate(layout)
    message = focused(form, "#message")
    assert form.evaluate(layout) == before
    expect(message.bar).to_be_in_viewport(ratio=1)
    for control in form.locator("input, button").all():
        control.hover(timeout=5000)
    assert violations(form) == []

    size = form.viewport_size
    form.set_viewport_size({"width": 320, "height": 190})
    expect(message.bar).to_be_in_viewport(ratio=1)
    form.set_viewport_size(size)


def test_it_works_in_a_modal_dialog_and_escape_leaves_the_list_before_the_dialog(form):
    add(form, "<dialog><textarea id='extra'></textarea></dialog>")
    attach(form)
    form.locator("dialog").evaluate("dialog => dialog.showModal()")
    extra = focused(form, "#extra")
    extra.type("see you tomor")
    extra.pick("tomorrow")
    extra.press("ArrowDown", "Escape")
    assert extra.text == "see you tomorrow ‸"
    expect(extra.field).to_be_focused()
    extra.press("Escape")
    expect(form.locator("dialog")).to_be_hidden()


def test_it_works_and_can_be_themed_in_a_shadow_root(form):
    add(form, "<div id='shadow'></div>")
    form.locator("#shadow").evaluate(
        """(host) => {
            host.style.setProperty("--foreword-slot", "rgb(1, 2, 3)");
            host.attachShadow({ mode: "open" }).innerHTML = "<input id='inner'>";
            extra = attach(host.shadowRoot.firstChild, { count: 2 });
        }"""
    )
    inner = focused(form, "#inner")
    inner.type("see you tomor")
    expect(inner.suggestion("tomorrow")).to_have_css("background-color", "rgb(1, 2, 3)")
    inner.pick("tomorrow")
    assert (inner.text, len(inner.suggestions())) == ("see you tomorrow ‸", 2)


def test_detach_leaves_the_page_as_it_was(form):
    add(form, "<textarea id='extra'></textarea>")
    before = form.content()
    attach(form, tab="always")
    extra = focused(form, "#extra")
    extra.type("see you tom")
    extra.press("ArrowDown")
    form.evaluate("extra.detach(); extra.detach()")
    assert form.content() == before
    form.keyboard.press("Tab")
    expect(extra.field).to_have_value("see you tom")


@pytest.mark.parametrize(
    ("html", "options", "cause"),
    [
        ("<input id='extra' type='password'>", {}, "password"),
        ("<input id='extra' autocomplete='current-password'>", {}, "password"),
        ("<div id='extra'></div>", {}, "attaches to a textarea"),
        ("<p>There is no field.</p>", {}, "no element"),
        ("<input id='extra'>", {"count": 11}, "from 1 to 10"),
        ("<input id='extra'>", {"lern": True}, 'no option "lern"'),
    ],
)
def test_a_wrong_field_or_option_is_refused(form, html, options, cause):
    add(form, html)
    with pytest.raises(Error, match=cause):
        attach(form, **options)


@pytest.mark.parametrize("change", ["type = 'password'", "readOnly = true"])
def test_a_field_that_becomes_secret_or_read_only_gets_no_suggestions(form, change):
    add(form, "<input id='extra'>")
    attach(form)
    form.locator("#extra").evaluate(f"field => field.{change}")
    assert focused(form, "#extra").suggestions() == []


def test_python_loads_on_first_focus_once_and_stores_only_when_asked(page, shop):
    shop.requests.clear()
    page.goto(shop.url + "form.html", wait_until="networkidle")
    assert page.workers == []
    assert not [path for path in shop.requests if "runtime" in path or "msgpack" in path]

    for selector in "#subject", "#message":
        focused(page, selector).type("Good night Zorvik ")
    assert len(page.workers) == 1
    assert page.evaluate(STORED_ANYWHERE) == []

    # As in a chat box, Enter sends the line and the host empties the field.
    add(page, "<input id='extra'>")
    page.locator("#extra").evaluate(
        "field => void (field.onkeyup = ({ key }) => { if (key === 'Enter') field.value = ''; })"
    )
    attach(page, learn=True)
    extra = focused(page, "#extra")
    extra.type("Good night Zorvik\n" * 3)
    assert "Zorvik" in extra.offered_after("night ")
    assert page.evaluate(STORED_ANYWHERE) == ["foreword:/foreword/"]


def test_the_example_page_works(page, host):
    page.goto(host.url + "example.html")
    message = focused(page, "textarea")
    message.type("see you tomor")
    assert violations(page) == []
    message.pick("tomorrow")
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("output")).to_have_text("see you tomorrow")
