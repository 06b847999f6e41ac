"""The prose in Markdown: no markup, link targets, front matter, HTML, code, maths or comments."""

import re
from collections.abc import Iterator
from typing import IO

from py_model.build.read.hyphens import Hyphens
from py_model.errors import BuildError

LONGEST = 20_000_000  # characters; the parser holds a whole document in memory
RUNS_ON = "\r"  # stands for a line break within a paragraph
FRONT_MATTER = re.compile(r"\A(---|\+\+\+) *\n[\w-]+ *[:=].*?\n\1 *$", re.DOTALL | re.MULTILINE)
# Note-taking programs add these. Code is matched too, so that a sign within it opens nothing.
COMMENTS_AND_MATHS = re.compile(
    r"(?P<code>^(?P<fence>```|~~~).*?(?:^(?P=fence)|\Z)|`[^`\n]+`)"
    r"|(?<!\d)%%.*?%%"
    r"|^\$\$ *\n.*?\$\$|(?<![\\$])\$\$(?![\s$]*\n\n)(?:[^$\n]|\n(?!\n))+\$\$(?!\$)"
    r"|(?<![\\\w$])\$[^\s\d$](?:[^$\n]*[^\s$\\])?\$(?![\w$])",  # but not "$5 or $6"
    re.DOTALL | re.MULTILINE,
)
LABEL = re.compile(r"\A(?:\[![\w-]+\][+-]?|\[[ xX/-]\](?= )) *")  # of a callout or a task
FOOTNOTE = re.compile(r"^\[\^[^\[\]\n]+\]:", re.MULTILINE)
MARKS = re.compile(r"!\[\[[^\[\]]*\]\]|\[\^[^\[\]]+\]| \^[\w-]+$|\{#[\w-]+\}$")  # embeds, anchors
WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|#]*)(?:#[^\[\]]*)?\]\]")
HIGHLIGHT = re.compile(r"==(?=\S)([^=\n]+)(?<=\S)==")


def prose(text: IO[str], *, run_on: bool) -> Iterator[str]:
    """A line for each paragraph, heading, list item and table cell.

    With `run_on`, a single line break is a space, as Markdown defines it.
    """
    # Imported here because most corpora hold no Markdown, and small builds should start at once.
    from markdown_it import MarkdownIt

    markdown = text.read(LONGEST + 1)
    if len(markdown) > LONGEST:
        raise BuildError(
            f"is longer than the {LONGEST:,} characters that a Markdown file may have. "
            "Split it, or rename it to .txt",
            code="file-too-large",
        )
    markdown = FRONT_MATTER.sub("", markdown.replace("\xa0", " ").replace("\0", " "))
    markdown = COMMENTS_AND_MATHS.sub(lambda found: found["code"] or "", markdown)
    hyphens = Hyphens(markdown)
    markdown = FOOTNOTE.sub("\n", markdown)
    breaks = {"softbreak": RUNS_ON if run_on else "\n", "hardbreak": "\n"}
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    for block in parser.parse(markdown):
        if block.children:
            spans = (
                span.content if span.type in ("text", "code_inline") else breaks.get(span.type, "")
                for span in block.children
            )
            yield _paragraph("".join(spans).split(RUNS_ON), hyphens) + "\n"


def _paragraph(lines: list[str], hyphens: Hyphens) -> str:
    title = ""
    if label := LABEL.match(lines[0]):
        lines[0] = lines[0][label.end() :]
        if label[0].startswith("[!"):  # the rest of that line is the callout's title
            title = lines.pop(0) + "\n"
    joined = (
        hyphens.mended(line, following) or line + " "
        for line, following in zip(lines, [*lines[1:], ""], strict=False)
    )
    text = MARKS.sub("", (title + "".join(joined)).rstrip()).strip()
    return re.sub("  +", " ", HIGHLIGHT.sub(r"\1", WIKI_LINK.sub(r"\1", text)))
