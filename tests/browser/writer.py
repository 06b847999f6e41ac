"""Drives the writing page, as a user would."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.field.driver import Field
from tests.browser.panels.driver import WordsPanel

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
STORED = Path(__file__).parent / "stored"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


class Writer(Field, WordsPanel):
    """The writing page."""

    def __init__(self, page, url):
        super().__init__(page, "#text")
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(url)
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def reset(self):
        """As on a first visit, without the wait for Python to start again."""
        self.close()
        self.page.evaluate(
            """async () => {
                const { engine } = await import("./engine/client.js");
                const { DEFAULTS, settings } = await import("./app/shared/settings.js");
                settings.change(DEFAULTS);
                if (engine.model.id) await engine.call("useModel", "");
                await engine.call("eraseWords");
                for (const form of document.forms) form.reset();
                // Or it would come in whichever test first pauses, on a page that many have used.
                const { StoredRecord } = await import("./storage/record.js");
                const told = new StoredRecord("storage-notice", {}, { holds: "settings" });
                told.write({ shown: true });
            }"""
        )
        self.put("")
        self.page.evaluate(
            """async () => {
                const { binnedTexts, takeFromBin } = await import("./app/texts/bin.js");
                const { EMPTY, savedTexts, textRecord } = await import("./app/texts/library.js");
                for (const { id } of savedTexts()) textRecord(id).write(EMPTY);
                dispatchEvent(new Event("pagehide"));
                while (binnedTexts().length > 0) takeFromBin(binnedTexts()[0]);
            }"""
        )

    def wait_until(self, condition):
        """Playwright's own waiting evaluates a string, which the page's policy forbids."""
        self.page.evaluate(
            f"""async () => {{
                const deadline = performance.now() + 30_000;
                while (!({condition})) {{
                    if (performance.now() > deadline) throw new Error("The wait was in vain.");
                    await new Promise((resolve) => setTimeout(resolve, 20));
                }}
            }}"""
        )

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def open(self, panel):
        if not self.page.locator("dialog").is_visible():
            self.page.locator("[data-panel=texts]:visible").click()
            expect(self.page.locator("#texts")).to_be_visible()
            self.page.locator("dialog").evaluate(
                "dialog => Promise.allSettled(dialog.getAnimations().map((each) => each.finished))"
            )
        # Opening a panel that already shows would move the focus at some unknown later moment.
        if not self.page.locator(f"#{panel}").is_visible():
            self.page.locator(f"dialog [data-panel={panel}]").click()
        expect(self.page.locator(f"#{panel}")).to_be_visible()

    def close(self):
        if self.page.locator("dialog").is_visible():
            self.button("Back to the text").click()
            expect(self.field).to_be_focused()

    def choose(self, **settings):
        for name, value in settings.items():
            self.open("words" if name == "learn" else "settings")
            if isinstance(value, bool):
                self.page.locator(f"[name={name}]").set_checked(value)
            elif isinstance(value, float):
                self.page.locator(f"[name={name}]").fill(str(value))
            else:
                self.page.locator(f"[name={name}][value='{value}']").check()
        self.close()

    def download(self, name):
        with self.page.expect_download() as download:
            self.button(name).click()
        return download.value.path().read_bytes()
