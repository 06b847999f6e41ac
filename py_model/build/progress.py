"""Tells whoever is waiting what a build is doing."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


class Progress:
    """Says nothing. The command line overrides `show`."""

    def show(self, stage: str, detail: str = "") -> None:
        """Called whenever the build has moved on."""

    def track(self, stage: str, items: Iterable[Item], total: int) -> Iterator[Item]:
        """Pass `items` through, showing how many of `total` have gone by."""
        self.show(stage, "0%")
        for done, item in enumerate(items, 1):
            yield item
            self.show(stage, f"{done / total:.0%}")
