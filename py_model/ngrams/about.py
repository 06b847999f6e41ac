"""What a model records about itself: all that its scores cannot give back."""

from typing import Literal, TypedDict

COMMONEST = 50  # n-grams of each order that a model keeps with their counts
NAMED_SHARES = (0.5, 0.9)  # of the text, for which it keeps the exact number of words


class SourceFacts(TypedDict):
    name: str  # a label that the builder was given, or else "Text 1"; never a file's name
    lines: int
    words: int
    weight: float


class OrderFacts(TypedDict):
    order: int
    rows: int
    entries: int
    bytes: int


class NgramCount(TypedDict):
    text: str
    count: int


class Coverage(TypedDict):
    """The commonest `words` words make up `share` of the text."""

    words: int
    share: float


class About(TypedDict):
    name: str
    language: str
    direction: Literal["ltr", "rtl"]
    licence: str
    credits: list[str]
    method: str
    probabilities: bool  # false when the method gives scores that do not sum to one
    options: dict[str, str]
    vocabulary: int
    sources: list[SourceFacts]
    orders: list[OrderFacts]
    commonest: list[list[NgramCount]]  # one list per order
    coverage: list[Coverage]


def unlabelled(source: int) -> str:
    """What a model calls a source that has no label."""
    return f"Text {source + 1}"
