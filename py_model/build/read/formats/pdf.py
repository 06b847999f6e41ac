"""The text of a PDF in whole paragraphs, with no running heads, page numbers or contents."""

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator

from py_model.build.read.formats.packages import locked
from py_model.build.read.limits import require_room
from py_model.build.read.wrapping import margin_of, rejoined
from py_model.errors import BuildError
from py_model.text.language import well_formed

EDGE = 2  # lines at the top and the bottom of a page that may be a running head or foot
NARROWEST = 45  # characters across a column; shorter lines than these were not wrapped
LEADER = re.compile(r"(?:\. ?){6}\s*\d+$")  # ends a line of a table of contents
NO_TEXT = "holds no text, only pictures. If it is a scan, run text recognition (OCR) on it"
NUMBER = re.compile(r"\d+")


def paragraphs(data: bytes) -> Iterator[str]:
    pages = _pages(data)
    first = next(filter(None, pages), None)
    if first is None:
        raise BuildError(NO_TEXT, code="file-empty")
    yield ""  # enough for one who asks only whether the file can be read
    lines = list(_body([first, *pages]))
    yield from rejoined(lines, max(margin_of(lines), NARROWEST), "\n".join(lines))


def _pages(data: bytes) -> Iterator[list[str]]:
    import pypdf  # here, because it is slow to import, and the page fetches it only for a PDF

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it logs each flaw that it gets round
    unpacked = 0
    try:
        for page in pypdf.PdfReader(io.BytesIO(data)).pages:
            contents = page.get_contents()
            unpacked += 0 if contents is None else len(contents.get_data())
            require_room(unpacked)
            text = well_formed(page.extract_text())
            yield [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    except BuildError:
        raise
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError) as error:
        raise locked() from error
    except Exception as error:  # a damaged file can make pypdf raise nearly anything
        raise BuildError(f"is damaged or cut off ({error}). Get a fresh copy") from error


def _body(pages: list[list[str]]) -> Iterator[str]:
    """The lines, less those at a page's edge that are a number, or recur but for their numbers."""
    edges = ({NUMBER.sub("0", line) for line in page[:EDGE] + page[-EDGE:]} for page in pages)
    counts = Counter(outline for edge in edges for outline in edge)
    running = {"0", *(line for line, count in counts.items() if count > max(1, len(pages) / 3))}
    for page in pages:
        for place, line in enumerate(page):
            at_edge = not EDGE <= place < len(page) - EDGE
            if not (at_edge and NUMBER.sub("0", line) in running) and not LEADER.search(line):
                yield line
