"""credits.txt: who made a site's models, and under which licences."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

CREATIVE_COMMONS = re.compile(r"CC[ -](BY(?:-NC)?(?:-SA|-ND)?)(?:[ -](\d\.\d)(?: ([A-Z]{2})\b)?)?")
OTHER_LICENCES = {
    r"Apache[ -]2\.0": "https://www.apache.org/licenses/LICENSE-2.0",
    r"BSD-2-Clause": "https://opensource.org/license/bsd-2-clause",
    r"BSD-3-Clause": "https://opensource.org/license/bsd-3-clause",
    r"CC0": "https://creativecommons.org/publicdomain/zero/1.0/",
    r"MIT": "https://opensource.org/license/mit",
    r"MPL[ -]2\.0": "https://www.mozilla.org/MPL/2.0/",
    r"ODC-By": "https://opendatacommons.org/licenses/by/1-0/",
    r"Unlicense": "https://unlicense.org/",
}


class Credit(NamedTuple):
    model: str
    licence: str
    sources: Sequence[str]


def credits_text(credits: Iterable[Credit]) -> str:
    """The byte order mark at its start tells any browser that it is UTF-8."""
    sections = [
        "\n".join([f"Model: {model}", f"Licence: {licence or 'not stated'}", "", *sources]).strip()
        for model, licence, sources in credits
    ]
    links = dict(sorted(licence_links("\n".join(sections))))
    if links:
        sections.append("\n".join(f"{name}: {address}" for name, address in links.items()))
    sections.append("The licences of the software are in runtime/licences.txt.")
    return "\N{BYTE ORDER MARK}" + "\n\n\n".join(sections) + "\n"


def licence_links(text: str) -> Iterator[tuple[str, str]]:
    """Each well-known licence that a text names, with the address of its terms."""
    for match in CREATIVE_COMMONS.finditer(text):
        kind, version, country = match.groups()
        path = "/".join(filter(None, [kind, version, country])).lower() + "/" if version else ""
        yield match[0], f"https://creativecommons.org/licenses/{path}"
    for pattern, address in OTHER_LICENCES.items():
        if named := re.search(rf"\b{pattern}\b", text, re.IGNORECASE if "-" in pattern else 0):
            yield named[0], address
