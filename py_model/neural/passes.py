"""Plans each pass of the model, so that the tokens that it has already read are not run again.

The runner's cache holds one text, the trunk. A pass keeps as much of it as is still wanted, adds
to it, and may hang short branches from the new part. With "see you" cached:

    wanted    see you on        see you on Monday        see you on the
    the pass  keep 2; on, Monday (after "on"), the (after "on")
"""

from collections.abc import Sequence
from typing import NamedTuple

Tokens = tuple[int, ...]

CAPACITY = 768  # tokens in the runner's cache
LONGEST_PASS = 32  # tokens, so that something more urgent never waits long
HIDDEN = -1e9  # in the mask


class Pass(NamedTuple):
    """The inputs of the graph, which native/graph.py explains. Its `past` is `keep` rows."""

    keep: int
    tokens: list[int]
    positions: list[int]
    mask: list[float]
    rows: list[int]


class Plan(NamedTuple):
    run: Pass
    answers: list[Tokens]  # the text that each of its rows follows
    trunk: Tokens  # what the cache holds afterwards


def plan(trunk: Tokens, wanted: Sequence[Tokens]) -> Plan:
    """A pass towards predictions after the first of `wanted`, and after any others that fit."""
    first = wanted[0]
    # A prediction comes from running a text's last token, even if that is cached.
    keep = _shared(trunk, first[:-1])
    new = {
        first[: end + 1]: end - keep for end in range(keep, min(len(first), keep + LONGEST_PASS))
    }
    trunk = [*new][-1]
    for text in wanted[1:]:
        if _shared(trunk, text[:-1]) >= keep:
            more = [text[:end] for end in range(keep + 1, len(text) + 1) if text[:end] not in new]
            if len(new) + len(more) <= LONGEST_PASS:
                new |= {branch: row for row, branch in enumerate(more, len(new))}
    answers = [text for text in wanted if text in new] or [trunk]
    run = Pass(
        keep=keep,
        tokens=[text[-1] for text in new],
        positions=[len(text) - 1 for text in new],
        mask=[0 if text[: len(seen)] == seen else HIDDEN for text in new for seen in new],
        rows=[new[text] for text in answers],
    )
    return Plan(run, answers, trunk)


def _shared(a: Tokens, b: Tokens) -> int:
    """How many tokens two texts begin with alike."""
    return next(
        (i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b))
    )
