"""A page of some site, with the list that only the browser's own tools can see into."""

from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Page

from scripts.driving.waiting import until

Node = dict[str, Any]
SHOWN = """list => list.ariaBusy === "false" && list.checkVisibility({ visibilityProperty: true })
    ? [...list.querySelectorAll("[data-suggestion]")].map(slot => slot.ariaLabel) : null"""


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.tools = page.context.new_cdp_session(page)

    def list_node(self) -> Node | None:
        root = self.tools.send("DOM.getDocument", {"depth": -1, "pierce": True})["root"]
        return next((n for n in descendants(root) if "listbox" in n.get("attributes", [])), None)

    def ask_list(self, function: str) -> Any:
        """Call a function of the list's element, or give None if there is no list."""
        if not (node := self.list_node()):
            return None
        found = self.tools.send("DOM.resolveNode", {"backendNodeId": node["backendNodeId"]})
        call = {"objectId": found["object"]["objectId"], "returnByValue": True}
        call["functionDeclaration"] = f"function () {{ return ({function})(this) }}"
        return self.tools.send("Runtime.callFunctionOn", call)["result"].get("value")

    def shown(self) -> Any:
        """The words on show, or None while there is no list that fits the text."""
        return self.ask_list(SHOWN)

    def expect_word(self, word: str) -> None:
        until(self.shown, lambda words: word in (words or []))

    def expect_no_list(self) -> None:
        until(lambda: not self.ask_list("list => list.checkVisibility()"))

    def type(self, text: str, expecting: str = "") -> None:
        self.page.keyboard.type(text)
        if expecting:
            self.expect_word(expecting)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, word: str) -> None:
        self.expect_word(word)
        slot = f"list.querySelector('[data-suggestion={word}]')"
        box = self.ask_list(f"list => {slot}.getBoundingClientRect().toJSON()")
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def descendants(node: Node) -> Iterator[Node]:
    yield node
    framed = [node["contentDocument"]] if "contentDocument" in node else []
    for child in [*node.get("children", []), *node.get("shadowRoots", []), *framed]:
        yield from descendants(child)
