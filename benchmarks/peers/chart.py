"""Keystrokes saved against model size, as an SVG that suits light and dark pages."""

import math
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

WIDTH, HEIGHT = 760, 440
LEFT, RIGHT, TOP, BOTTOM = 56, 728, 84, 380  # the plot's edges
STYLE = """
svg { --page: #fff; --ink: #1f2933; --quiet: #5b6773; --rule: #e4e8ec; --ours: #0b6e75 }
@media (prefers-color-scheme: dark) {
  svg { --page: #14181d; --ink: #e8ecf0; --quiet: #9aa6b2; --rule: #2a313a; --ours: #5fd0d6 }
}
text { font: 13px system-ui, sans-serif; fill: var(--quiet);
  stroke: var(--page); stroke-width: 5; paint-order: stroke }
rect { fill: var(--page) }
line { stroke: var(--rule) }
polyline { fill: none; stroke: var(--ours); stroke-width: 2.5; stroke-linejoin: round }
circle { fill: var(--quiet); stroke: var(--page); stroke-width: 2 }
.heading { font-size: 18px; font-weight: 600; fill: var(--ink) }
.peer text { fill: var(--ink) }
.ours text, .ours circle { fill: var(--ours); font-weight: 600 }
"""


class Point(NamedTuple):
    name: str
    megabytes: float
    saved: float


class Axes:
    """Whole decades of size, and whole fives of per cent, around the points."""

    def __init__(self, points: Sequence[Point]) -> None:
        sizes = [math.log10(point.megabytes) for point in points]
        fives = [point.saved / 5 for point in points]
        self.decades = range(math.floor(min(sizes)), math.floor(max(sizes)) + 2)
        self.shares = range(5 * math.floor(min(fives)), 5 * math.ceil(max(fives) + 0.3) + 1, 5)

    def x(self, megabytes: float) -> float:
        across = (math.log10(megabytes) - self.decades[0]) / (len(self.decades) - 1)
        return round(LEFT + across * (RIGHT - LEFT), 1)

    def y(self, saved: float) -> float:
        up = (saved - self.shares[0]) / (self.shares[-1] - self.shares[0])
        return round(BOTTOM - up * (BOTTOM - TOP), 1)


def chart(ours: Sequence[Point], peers: Sequence[Point], caption: str) -> str:
    """`ours` is drawn as one line, from the smallest model to the largest."""
    axes = Axes([*ours, *peers])
    heading = "Keystrokes saved against model size"
    spoken = "; ".join(f"{p.name}, {p.megabytes:.1f} MB: {p.saved:.1f}%" for p in [*ours, *peers])
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img">',
        f"<title>{heading}</title><desc>{escape(spoken)}</desc><style>{STYLE}</style>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="8"/>',
        f'<text class="heading" x="20" y="34">{heading}</text>',
        text(20, 56, caption, "start"),
        *grid(axes),
        '<g class="peer">',
        *(part for point in peers for part in peer(point, axes)),
        '</g><g class="ours">',
        *curve(ours, axes),
        "</g></svg>\n",
    ]
    return "\n".join(parts)


def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}">{escape(words)}</text>'


def dot(x: float, y: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r="6"/>'


def grid(axes: Axes) -> Iterator[str]:
    for share in axes.shares:
        y = axes.y(share)
        yield f'<line x1="{LEFT}" x2="{RIGHT}" y1="{y}" y2="{y}"/>'
        yield text(LEFT - 8, y + 4, f"{share}%", "end")
    for size in (10.0**decade for decade in axes.decades):
        x = axes.x(size)
        yield f'<line x1="{x}" x2="{x}" y1="{TOP}" y2="{BOTTOM}"/>'
        yield text(x, BOTTOM + 20, f"{size:,g}")
    yield text((LEFT + RIGHT) / 2, BOTTOM + 44, "Model size in MB (logarithmic)")


def peer(point: Point, axes: Axes) -> Iterator[str]:
    x, y = axes.x(point.megabytes), axes.y(point.saved)
    label = f"{point.name}: {point.saved:.1f}"
    yield dot(x, y)
    yield (
        text(x - 12, y + 4, label, "end")
        if x > 0.7 * RIGHT
        else text(x + 12, y + 4, label, "start")
    )


def curve(points: Sequence[Point], axes: Axes) -> Iterator[str]:
    places = [(axes.x(point.megabytes), axes.y(point.saved)) for point in points]
    yield f'<polyline points="{" ".join(f"{x},{y}" for x, y in places)}"/>'
    for (x, y), point in zip(places, points, strict=True):
        yield dot(x, y) + text(x, y - 13, f"{point.saved:.1f}")
    x, y = places[-1]
    yield text(x + 14, y + 4, points[-1].name, "start")
