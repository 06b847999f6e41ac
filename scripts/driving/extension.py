"""Chromium with the extension in it, and what its user can do there."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, Page, Playwright

from scripts.chromium import find_chromium
from scripts.driving.waiting import PATIENCE, until

BADGES = """async () => {
    const badgeOf = async ({ id, url }) => [url, await chrome.action.getBadgeText({ tabId: id })];
    return Object.fromEntries(await Promise.all((await chrome.tabs.query({})).map(badgeOf)));
}"""
CALL = "call => import('/web/engine/client.js').then(({ engine }) => engine.call(...call))"


def build_extension(site: Path, folder: Path) -> Path:
    script = Path(__file__).parents[1] / "extension.js"
    subprocess.run(["node", script, site, folder], check=True, stdout=subprocess.DEVNULL)
    return folder


@contextmanager
def installed(playwright: Playwright, folder: Path, profile: Path) -> Iterator["Extension"]:
    """Every name that ends in ".test" leads to this machine."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=find_chromium(playwright),
        ignore_default_args=["--disable-extensions"],
        args=[
            f"--load-extension={folder}",
            "--enable-unsafe-extension-debugging",
            "--host-resolver-rules=MAP *.test 127.0.0.1",
            "--no-proxy-server",
        ],
        viewport={"width": 900, "height": 640},
    ) as context:
        context.set_default_timeout(PATIENCE * 1000)
        yield Extension(context)


class Extension:
    def __init__(self, context: BrowserContext) -> None:
        assert context.browser
        self.context = context
        self.tools = context.browser.new_browser_cdp_session()
        self.manager = context.pages[0]
        self.manager.goto("chrome://extensions")
        self.id: str = until(self.ids, lambda ids: "Foreword" in ids)["Foreword"]

    def ids(self) -> dict[str, str]:
        return {each["name"]: each["id"] for each in self.manage("getExtensionsInfo")}

    def manage(self, action: str, *args: object) -> Any:
        """Do what the browser's page of extensions can do."""
        script = "([action, args]) => chrome.developerPrivate[action](...args)"
        return self.manager.evaluate(script, [action, list(args)])

    def targets(self, *kinds: str) -> list[dict[str, str]]:
        found = self.tools.send("Target.getTargets", {"filter": [{"type": k} for k in kinds]})
        return list(found["targetInfos"])

    def running(self) -> dict[str, str]:
        """The extension's background and hidden page, by their file names."""
        targets = self.targets("service_worker", "background_page")
        return {Path(t["url"]).name: t["targetId"] for t in targets if self.id in t["url"]}

    def workers(self) -> int:
        """How many dedicated workers there are. Python runs in one."""
        return len(self.targets("worker"))

    def stop(self, name: str) -> None:
        """End the background or the hidden page, as the browser may at any time."""
        if target := self.running().get(name):
            self.tools.send("Target.closeTarget", {"targetId": target})
            until(lambda: name not in self.running())

    def switch(self, page: Page, *, on: bool) -> None:
        """Press the toolbar button, and wait until it shows the new state."""
        # No program can reach the browser's prompt. This is the consent that it would record.
        address = urlsplit(page.url)
        self.manage("addHostPermission", self.id, f"{address.scheme}://{address.hostname}/*")
        tab = next(tab for tab in self.targets("tab") if tab["url"] == page.url)
        self.tools.send("Extensions.triggerAction", {"id": self.id, "targetId": tab["targetId"]})
        with self.own_page("manifest.json") as own:
            until(lambda: own.evaluate(BADGES).get(page.url, "") == ("✓" if on else ""))
        page.bring_to_front()

    def own_page(self, path: str) -> Page:
        page = self.context.new_page()
        page.goto(f"chrome-extension://{self.id}/{path}")
        return page

    def options(self, panel: str) -> Page:
        return self.own_page(f"extension/options/options.html#/{panel}")

    def call(self, *call: object) -> Any:
        """One of the engine's requests, as the options page would make it."""
        with self.own_page("manifest.json") as own:
            return own.evaluate(CALL, list(call))

    def known_words(self) -> list[str]:
        return [entry["word"] for entry in self.call("listWords", "", 1000)["known"]]

    def private_window(self, address: str) -> Page:
        """Allow the extension in private windows, which restarts it, and open one."""
        before = self.running().get("background.js")
        self.manage("updateProfileConfiguration", {"inDeveloperMode": True})
        allowed = {"extensionId": self.id, "incognitoAccess": True}
        self.manage("updateExtensionConfiguration", allowed)
        until(lambda: self.running().get("background.js", before) != before)
        with self.own_page("manifest.json") as own:
            until(lambda: own.evaluate("chrome.scripting.getRegisteredContentScripts()"))
            with self.context.expect_page() as opened:
                own.evaluate("url => chrome.windows.create({ url, incognito: true })", address)
        return opened.value
