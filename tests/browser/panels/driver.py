"""Drives My words and the list of models, as a user would."""

import json

from playwright.sync_api import expect

READ_STORAGE = """async () => {
    const { transact } = await import("./storage/database.js");
    return JSON.stringify(await transact("words", (store) => store.getAll()));
}"""


class WordsPanel:
    """A part of the driver of a page. That has `page`, `open`, `close`, `button` and `download`."""

    def enter_word(self, word, action):
        self.open("words")
        self.page.get_by_label("Find or add a word").fill(word)
        self.page.locator("#word-form").get_by_role("button", name=action).click()
        return self.outcome("#word-form")

    def define(self, shortcut, phrase):
        self.open("words")
        self.page.locator("#shortcut").fill(shortcut)
        self.page.locator("#phrase").fill(phrase)
        self.button("Save").click()
        return self.outcome("#shortcut-form")

    def outcome(self, control):
        """What the section that holds a control says about its last action."""
        line = self.page.locator(f"section:has({control}) .outcome")
        expect(line).not_to_be_empty()
        return line.evaluate("line => line.firstChild.textContent")

    def choose_files(self, control, files):
        self.open("settings" if control == "#model-file" else "words")
        self.page.locator(control).set_input_files(
            [
                {"name": name, "mimeType": "application/octet-stream", "buffer": content}
                for name, content in files.items()
            ]
        )

    def give_file(self, control, name, content):
        """Choose a file in one of the panels, and return what the page says about it."""
        self.choose_files(control, {name: content})
        return self.outcome(control)

    def export(self):
        self.open("words")
        exported = self.download("Export")
        self.close()
        return exported

    def learned(self):
        """How often each word of the model's language has been counted."""
        return json.loads(self.export())["languages"][0]["counts"].get("", {})

    def listed(self, name):
        return self.page.locator(f"#{name} li > span > bdi")

    def undo_in(self, control):
        self.page.locator(f"section:has({control}) .outcome button").click()
        expect(self.page.locator(f"section:has({control}) .outcome")).to_have_text("Undone.")

    def erase(self, answer):
        self.open("words")
        self.button("Erase…").click()
        self.button(answer).click()

    def stored_words(self):
        """All that the database holds of the words now, as text."""
        return self.page.evaluate(READ_STORAGE)
