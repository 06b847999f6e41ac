"""Writing, Talk and the neural model, offline, in Firefox and in WebKit: `npm run test:browsers`.

Playwright drives only its own builds of these, so this uses Selenium and the system's browsers.
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from py_model.site import write_site


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(
        f"{names[0]} is not on PATH. docs/contributing.md says how to get it."
    )


@contextmanager
def firefox(tmp_path):
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = program("firefox", "firefox-esr")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(tmp_path):
    if sys.platform == "darwin":
        with webdriver.Safari() as driver:
            yield driver
        return
    with virtual_screen() as display:
        homes = dict.fromkeys(["XDG_CACHE_HOME", "XDG_DATA_HOME"], str(tmp_path))
        environment = os.environ | homes | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def virtual_screen():
    """WebKitGTK has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def shown(driver, selector, by=By.CSS_SELECTOR):
    wait = WebDriverWait(driver, timeout=120, poll_frequency=0.05)
    return wait.until(lambda _: driver.find_element(by, selector), selector)


def reload(driver):
    page = shown(driver, "body")
    driver.execute_script("location.reload()")  # Firefox's `refresh` skips service workers.
    WebDriverWait(driver, timeout=120).until(staleness_of(page))


def turn_neural_on(driver):
    """And see that it has its say."""
    driver.set_script_timeout(300)
    status, suggestions = driver.execute_async_script("""
        const done = arguments[0];
        const before = "Romeo and Juliet was written by William ";
        import(new URL("engine/client.js", location)).then(async ({ engine }) => {
            await engine.call("useNeural", true);
            const on = () => engine.neural.state === "on";
            while (on() && !(await engine.call("ask", "neural.ready", [before]))) {
                await new Promise((resolve) => setTimeout(resolve, 50));
            }
            const { suggestions } = await engine.call("ask", "explore.explain", [before, 1]);
            done([engine.neural, suggestions]);
        }).catch((error) => done([{ state: String(error) }, []]));
    """)
    assert status["state"] == "on", status
    assert suggestions[0]["word"] == "Shakespeare"
    assert suggestions[0]["neural"] > suggestions[0]["tables"]


def tap(driver, selector, by=By.CSS_SELECTOR):
    """At a person's pace, since Talk takes two quick taps for one."""
    key = shown(driver, selector, by)
    ActionChains(driver).move_to_element(key).pause(1).click().perform()


def talk(driver, url):
    driver.get(f"{url}talk.html")
    shown(driver, "#talk[data-offline=ready]")
    for name in ("Touch or click", "Keep"):
        tap(driver, f"//button[normalize-space() = '{name}']", By.XPATH)
    message = shown(driver, "#message")
    message.send_keys("See you tomorr")
    tap(driver, "#suggestions[aria-busy=false] [data-suggestion=tomorrow]")
    assert message.get_property("value") == "See you tomorrow "
    tap(driver, "[data-key=speak]")
    WebDriverWait(driver, timeout=120).until(lambda _: message.get_property("value") == "")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder, neural=True)
    return folder


@pytest.mark.parametrize("start", [firefox, webkit])
def test_write_turn_the_neural_model_on_and_go_offline_to_write_and_talk(start, host, tmp_path):
    with start(tmp_path) as driver:
        driver.get(host.url)
        text = shown(driver, "#text")
        text.send_keys("See you tomorr")
        shown(driver, "[aria-busy=false] [data-suggestion=tomorrow]").click()
        assert text.get_property("value") == "See you tomorrow "
        shown(driver, "#offline[data-state=ready]")
        turn_neural_on(driver)

        host.stop()
        reload(driver)
        shown(driver, "#offline[data-state=ready]")
        text = shown(driver, "#text")
        assert text.get_property("value") == "See you tomorrow "
        text.send_keys("morn")
        shown(driver, "[aria-busy=false] [data-suggestion=morning]:first-child")
        text.send_keys(Keys.TAB, ".")
        assert text.get_property("value") == "See you tomorrow morning. "
        turn_neural_on(driver)
        talk(driver, host.url)

        driver.back()
        shown(driver, "#text").send_keys("Good nigh")
        shown(driver, "[aria-busy=false] [data-suggestion=night]")
        driver.execute_script("document.querySelector('header [data-panel=words]').click()")
        (tmp_path / "note.txt").write_text("We sailed to Quillamere.")
        shown(driver, "#learn-file").send_keys(str(tmp_path / "note.txt"))
        shown(driver, "//*[@id = 'known']//*[text() = 'Quillamere']", By.XPATH)
