"""Results as Markdown, ready for the docs."""

from collections.abc import Sequence


def table(rows: Sequence[Sequence[object]], labels: int = 1) -> str:
    """The first row is the header. The first `labels` columns are text, and the rest figures."""
    header, *body = ("| " + " | ".join(map(str, row)) + " |" for row in rows)
    rule = "|" + "---|" * labels + "--:|" * (len(rows[0]) - labels)
    return "\n".join([header, rule, *body]) + "\n"
