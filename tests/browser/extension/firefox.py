"""The extension in Firefox, which Playwright cannot load it into: `npm run test:browsers`."""

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from scripts.driving.waiting import until
from tests.browser.smoke import program

UUID = "f0e0d0c0-0000-4000-8000-000000000000"
BUTTON = """
    const { ExtensionParent } = ChromeUtils.importESModule(
        "resource://gre/modules/ExtensionParent.sys.mjs");
    const { extension } = WebExtensionPolicy.getByID(arguments[0]);
    const button = ExtensionParent.apiManager.global.browserActionFor(extension);"""
PRESS_BUTTON = BUTTON + "button.triggerAction(window)"
BADGE = BUTTON + "return button.action.getProperty(gBrowser.selectedTab, 'badgeText')"
STOP_BACKGROUND = """return WebExtensionPolicy.getByID(arguments[0]).extension
    .terminateBackground({ disableResetIdleForTest: true })"""
SHOWN = """const list = arguments[0];
    return list.ariaBusy === "false" && list.checkVisibility()
        ? [...list.querySelectorAll("[data-suggestion]")].map(slot => slot.ariaLabel) : []"""


class Firefox:
    def __init__(self, driver, folder):
        self.driver = driver
        self.id = driver.install_addon(str(folder), temporary=True)

    def as_browser(self, script):
        with self.driver.context(self.driver.CONTEXT_CHROME):
            return self.driver.execute_script(script, self.id)

    def shown(self):
        shells = self.driver.find_elements(By.CSS_SELECTOR, "body > div, dialog > div")
        lists = [shell.shadow_root.find_element(By.CSS_SELECTOR, "#box") for shell in shells]
        return self.driver.execute_script(SHOWN, *lists) if lists else []

    def type(self, keys, expecting=None):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()
        if expecting:
            until(self.shown, lambda words: expecting in words)

    def visit(self, url):
        self.driver.get(url)
        self.driver.find_element(By.TAG_NAME, "textarea").click()

    @property
    def text(self):
        return self.driver.find_element(By.TAG_NAME, "textarea").get_property("value")


@pytest.fixture(scope="module")
def firefox(built, mocks):
    """With the extension turned on for the mock sites."""
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = program("firefox", "firefox-esr")
    options.set_preference("extensions.webextOptionalPermissionPrompts", False)
    options.set_preference("extensions.webextensions.uuids", f'{{"foreword@extension": "{UUID}"}}')
    service = webdriver.FirefoxService(
        program("geckodriver"), service_args=["--allow-system-access"]
    )
    with webdriver.Firefox(options, service) as driver:
        firefox = Firefox(driver, built / "firefox")
        firefox.visit(mocks.url + "chat.html")
        firefox.as_browser(PRESS_BUTTON)
        until(lambda: firefox.as_browser(BADGE))
        yield firefox


def test_it_picks_and_sends_in_a_chat_and_survives_being_stopped(firefox, mocks):
    firefox.visit(mocks.url + "chat.html")
    firefox.type("See you tomorr", expecting="tomorrow")
    firefox.type(Keys.TAB + Keys.ENTER)
    assert firefox.driver.find_element(By.ID, "sent").text == "See you tomorrow"
    firefox.as_browser(STOP_BACKGROUND)
    firefox.type("I look forw", expecting="forward")
    assert firefox.driver.execute_script("return violations") == []


def test_it_picks_in_rich_text(firefox, mocks):
    firefox.driver.get(mocks.url + "mail.html")
    firefox.driver.find_element(By.ID, "compose").click()
    body = firefox.driver.find_element(By.ID, "body")
    body.click()
    firefox.type("I look forw", expecting="forward")
    firefox.type(Keys.TAB + "to it")
    assert body.text == "I look forward to it"


def test_a_page_can_neither_read_nor_pick_a_learned_word(firefox, mocks):
    firefox.visit(mocks.url + "chat.html")
    firefox.type("See you tomorr", expecting="tomorrow")
    firefox.type("ow. Ask Zorvikka, as Zorvikka knows the tim", expecting="time")
    firefox.type(Keys.ENTER)
    firefox.visit(mocks.url + "nosy.html")
    firefox.type("Ask Zorvi", expecting="Zorvikka")
    run = firefox.driver.execute_script
    run("return nosy.pick()")
    assert firefox.text == "Ask Zorvi"
    assert "Zorvikka" not in run("return nosy.read()")
    assert run("return nosy.fontsLoaded()") == 0
    assert firefox.shown()
    assert not run("return nosy.find('Zorvikka')")

    firefox.visit(mocks.url + "nosy.html")
    firefox.type("Thank yo", expecting="you")
    run("return nosy.type('u. Ask Zorvi')")
    until(lambda: not firefox.shown())


def test_the_options_page_lists_the_site_and_the_words(firefox):
    firefox.driver.get(f"moz-extension://{UUID}/extension/options/options.html")
    page = firefox.driver.find_element(By.TAG_NAME, "body")
    until(lambda: "127.0.0.1" in page.text)
    firefox.driver.find_element(By.CSS_SELECTOR, "[data-panel=words]").click()
    until(lambda: page.text, lambda text: "Zorvikka" in text)
