"""Drives a field with suggestions, as a user would."""

import time

CARET = "‸"
BOUNCE = 0.3


class Field:
    """Texts are written with ‸ at the caret."""

    def __init__(self, page, selector):
        self.page = page
        self.field = page.locator(selector)
        self.keyboard = page.keyboard
        self.picked_at = 0

    @property
    def bar(self):
        return self.page.locator(f"#{self.field.get_attribute('aria-controls')}")

    @property
    def text(self):
        return self.field.evaluate(
            """({ value, selectionStart, selectionEnd }, caret) =>
                value.slice(0, selectionStart) + caret + value.slice(selectionEnd)""",
            CARET,
        )

    def settle(self):
        self.bar.and_(self.page.locator("[aria-busy=false]")).wait_for(state="attached")

    def suggestions(self):
        self.settle()
        return self.bar.locator("[data-suggestion]").all_text_contents()

    def suggestion(self, word):
        return self.bar.get_by_role("option", name=word, exact=True)

    def put(self, text):
        """Set the text as a script would, so that none of it counts as typed."""
        before, _, after = text.partition(CARET)
        self.field.evaluate(
            """(field, [before, after]) => {
                field.focus();
                field.value = before + after;
                field.setSelectionRange(before.length, before.length);
                field.dispatchEvent(new Event("input", {bubbles: true}));
            }""",
            [before, after],
        )
        self.settle()

    def offered_after(self, text):
        self.put(text)
        return self.suggestions()

    def type(self, text):
        self.keyboard.type(text)
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.keyboard.press(key)
            self.settle()

    def pick(self, word):
        assert word in self.suggestions()
        # The bar takes a second press so soon after the last for a slip.
        time.sleep(max(self.picked_at + BOUNCE - time.monotonic(), 0))
        self.suggestion(word).click()
        self.picked_at = time.monotonic()
        self.settle()


class HostField:
    """A textarea or a rich-text editor in hosts/fields.html. It can be a typist's field."""

    def __init__(self, page, kind="textarea", place="page", by="keys", **options):
        self.page, self.kind, self.by = page, kind, by
        self.session = page.context.new_cdp_session(page)
        self.composing = ""
        page.evaluate("(given) => mount(...given)", [kind, place, options])

    def evaluate(self, script):
        """Run `script` once the offers fit the text. It can use `list`, the bar's."""
        return self.page.evaluate(
            f"""async () => {{
                const id = host.element.getAttribute("aria-controls");
                const list = host.element.getRootNode().getElementById(id);
                do await new Promise((resolve) => setTimeout(resolve));
                while (list.ariaBusy === "true");
                return {script};
            }}"""
        )

    def put(self, text):
        """Rich text may be given as HTML."""
        self.composing = ""
        is_html = self.kind == "textarea" or text.startswith("<")
        self.page.evaluate("(text) => void host.load(text)", text if is_html else f"<p>{text}</p>")
        self.page.evaluate("selectMark()")
        self.press("Delete")

    @property
    def text(self):
        self.commit()
        return self.evaluate("host.text()").replace("\xa0", " ")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.evaluate("0")

    def type(self, text):
        for character in text:
            self.key(character)

    def key(self, character):
        """As a hardware key, or as a phone's keyboard, which composes each word."""
        if self.by == "keys":
            self.page.keyboard.type(character)
        elif character.isalpha():
            self.compose(self.composing + character)
        else:
            self.commit()
            if character == "\n":
                self.page.keyboard.press("Enter")
            else:
                self.page.keyboard.insert_text(character)
        if self.kind != "textarea":
            self.evaluate("0")  # Editors read the selection a moment after each key.

    def compose(self, text):
        self.composing = text
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        self.session.send("Input.imeSetComposition", {"text": text, **caret})

    def commit(self):
        if self.composing:
            self.page.keyboard.insert_text(self.composing)
        self.composing = ""

    def suggestions(self):
        return self.evaluate(
            "[...list.querySelectorAll('[role=option]')].map((e) => e.textContent)"
        )

    def choose(self, word):
        index = self.suggestions().index(word)
        self.evaluate(f"list.querySelectorAll('[role=option]')[{index}].click()")
        self.composing = ""
        self.evaluate("0")
