"""The forms of a word that a language's rules list as endings."""

from collections.abc import Iterator


def inflections(stem: str, endings: str) -> Iterator[str]:
    """An ending is "s" to add it, "y>ies" to swap one for another, or "+ed" to double first."""
    for ending in endings.split():
        old, _, new = ending.rpartition(">")
        if stem.endswith(old):
            yield stem.removesuffix(old) + new.replace("+", stem[-1])
