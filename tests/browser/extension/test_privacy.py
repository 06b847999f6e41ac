"""Where the extension is off, and what it keeps from pages."""

import json

import pytest
from playwright.sync_api import expect

from scripts.driving.visitor import Visitor
from scripts.driving.waiting import until

PRIVATE_WORD = "Zorvikka"


def scripts_in(visitor):
    """The size of each of the extension's scripts in a page, by its name."""
    sizes = {}

    def note(script):
        if script["url"].startswith("chrome-extension:"):
            sizes[script["url"].rsplit("/")[-1]] = script["length"]

    visitor.tools.on("Debugger.scriptParsed", note)
    visitor.tools.send("Debugger.enable")
    visitor.tools.send("Debugger.disable")
    visitor.tools.remove_listener("Debugger.scriptParsed", note)
    return sizes


def learned_after_all(visit, extension, marker):
    """The known words, once all that was typed before now has had its turn."""
    chat = visit("chat.html")
    chat.type("Thank yo", expecting="you")  # What is typed before the field loads is not learned.
    chat.type(f"u. Please ask {marker} for the tim", expecting="time")
    return until(extension.known_words, lambda words: marker in words)


@pytest.fixture
def nosy(visit, extension):
    """A nosy page, visited by someone who has a private word."""
    extension.call("changeWords", "add", PRIVATE_WORD)
    return visit("nosy.html")


def test_a_page_where_nobody_types_costs_little_and_no_python(visit, extension):
    extension.stop("host.html")
    page = visit("nosy.html")
    page.page.click("textarea")
    page.press("ArrowDown", "Tab")
    page.page.evaluate("nosy.type('a script is not a typist')")
    sizes = scripts_in(page)
    assert list(sizes) == ["watch.js"]
    assert sizes["watch.js"] < 50_000
    assert "host.html" not in extension.running()
    until(lambda: extension.workers() == 0)


@pytest.mark.parametrize("browser_name", ["chromium", "firefox"])
def test_it_asks_for_no_site_and_can_reach_no_server(built, browser_name):
    manifest = json.loads((built / browser_name / "manifest.json").read_text())
    assert set(manifest["permissions"]) <= {
        "activeTab",
        "scripting",
        "unlimitedStorage",
        "offscreen",
    }
    assert not {"host_permissions", "content_scripts", "web_accessible_resources"} & set(manifest)
    policy = manifest["content_security_policy"]["extension_pages"]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'self';")
    assert sources <= {"'self'", "'none'", "'wasm-unsafe-eval'", "blob:"}


def test_a_site_is_off_until_the_button_is_pressed(visit, extension, mocks):
    chat = visit("chat.html", site="new.test")
    chat.type("See you ")
    assert scripts_in(chat) == {}

    mocks.requests.clear()
    extension.switch(chat.page, on=True)
    chat.type("tomorr", expecting="tomorrow")
    assert set(mocks.requests) <= {"/favicon.ico"}
    chat.page.reload()
    chat.page.click("textarea")
    chat.type(" Thank yo", expecting="you")

    extension.switch(chat.page, on=False)
    until(lambda: chat.list_node() is None)
    chat.type(" and Offlandia, too")
    chat.page.reload()
    assert scripts_in(chat) == {}
    assert "Offlandia" not in learned_after_all(visit, extension, "Markerone")


def test_the_options_page_turns_a_site_off(visit, extension):
    chat = visit("chat.html", site="other.test")
    extension.switch(chat.page, on=True)
    chat.type("Thank yo", expecting="you")
    options = extension.options("sites")
    expect(options.locator("#shortcut")).to_contain_text("F do the same")
    options.get_by_role("button", name="Turn off: http://other.test").click()
    expect(options.locator("#sites li")).to_have_count(1)
    until(lambda: chat.list_node() is None)


def test_a_site_that_is_on_stays_off_inside_one_that_is_not(visit, extension, mocks):
    outer = visit("mail.html", site="outer.test")
    address = f"http://on.test:{mocks.port}/chat.html"
    outer.page.locator("iframe").evaluate("(frame, address) => (frame.src = address)", address)
    outer.page.frame_locator("iframe").locator("textarea").click()
    outer.page.keyboard.type("We all asked Framewright about it ", delay=10)
    assert "Framewright" not in learned_after_all(visit, extension, "Markertwo")


def test_secret_fields_are_never_read(visit, extension):
    form = visit("secrets.html")
    form.page.locator("#revealed").evaluate("field => (field.type = 'text')")
    form.page.click("#note")
    form.type("Thank yo", expecting="you")
    for field in form.page.locator("#secrets :is(input, textarea)").all():
        field.focus()
        form.type("a Hush ")
        assert form.list_node() is None, field.evaluate("field => field.outerHTML")
    assert "Hush" not in learned_after_all(visit, extension, "Markerthree")


def test_a_field_that_becomes_a_password_is_let_go(visit):
    mail = visit("mail.html")
    mail.page.click("#compose")
    mail.page.click("[name=subject]")
    mail.type("Thank yo", expecting="you")
    for kind in "password", "text":
        mail.page.locator("[name=subject]").evaluate("(field, kind) => (field.type = kind)", kind)
        mail.type("u")
        assert mail.list_node() is None


def test_a_page_cannot_read_the_list(nosy):
    nosy.type("Zorvi", expecting=PRIVATE_WORD)
    assert PRIVATE_WORD not in nosy.page.evaluate("nosy.read()")
    assert nosy.page.evaluate("nosy.fontsLoaded()") == 0
    assert not nosy.page.evaluate("word => nosy.find(word)", PRIVATE_WORD)

    nosy.page.evaluate("word => nosy.showCarelessly(word)", PRIVATE_WORD)
    assert PRIVATE_WORD in nosy.page.evaluate("nosy.read()")
    assert nosy.page.evaluate("word => nosy.find(word)", PRIVATE_WORD)
    nosy.page.wait_for_function("nosy.fontsLoaded()")


def test_the_lists_outline_says_nothing_of_its_words(nosy):
    nosy.page.add_style_tag(content="textarea { font-family: monospace }")
    lists, outlines = [], []
    for text in "Ask Zorvi", "Qqxzjwvkq", "I saw it ":
        nosy.page.fill("textarea", "")
        nosy.type(text)
        lists.append(until(nosy.shown, lambda words: words is not None))
        outlines.append(nosy.page.evaluate("nosy.outline()"))
    assert len({len(words) for words in lists}) > 1
    assert outlines[0] and outlines[0] == outlines[1] == outlines[2]


def test_a_script_cannot_pick(nosy):
    nosy.type("Zorvi", expecting=PRIVATE_WORD)
    nosy.page.evaluate("nosy.pick()")
    expect(nosy.page.locator("textarea")).to_have_value("Zorvi")


def test_what_a_script_types_gets_no_suggestions_and_is_not_learned(nosy, visit, extension):
    nosy.type("Thank yo", expecting="you")
    nosy.page.evaluate("nosy.type('u. Ask Plantedword, or Plantedword, or Zorvi')")
    nosy.expect_no_list()
    nosy.press("F2", "Tab")
    assert nosy.page.input_value("textarea").endswith(" Zorvi")
    assert "Plantedword" not in learned_after_all(visit, extension, "Markerfour")


def test_a_script_cannot_pass_its_letters_off_as_the_users_key(nosy):
    nosy.type("Zorv", expecting=PRIVATE_WORD)
    nosy.page.evaluate("nosy.swapNextKey('i')")
    nosy.type("x")
    nosy.expect_no_list()
    nosy.press("F2", "Tab")
    expect(nosy.page.locator("textarea")).to_have_value("Zorvi")


def test_tab_does_not_finish_a_word_that_the_page_began(nosy):
    nosy.type("I look forw", expecting="forward")
    nosy.page.evaluate("nosy.type(' tomor')")
    nosy.type("r", expecting="tomorrow")
    nosy.press("Tab")
    expect(nosy.page.locator("textarea")).to_have_value("I look forw tomorr")


def test_nothing_is_learned_in_a_private_window(visit, extension, mocks):
    with extension.private_window(f"http://on.test:{mocks.port}/chat.html") as page:
        private = Visitor(page)
        page.click("textarea")
        private.type("Ask Incognita, as Incognita knows the tim", expecting="time")
        private.press("Enter")
        private.type("Thank yo", expecting="you")
    assert "Incognita" not in learned_after_all(visit, extension, "Markerfive")
