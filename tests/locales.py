"""Finds the texts of the interface, and what their catalogues lack.

python -m tests.locales talk    # prints what web/locales/*/talk.json should add and drop
"""

import ast
import json
import re
import sys
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "web" / "locales"
LANGUAGES = ["de", "es", "fr", "it", "nl", "pt"]

# A file belongs to the area with the longest prefix of its path.
AREAS = {
    "engine": [
        *["web/engine/", "web/embedding/", "web/offline.js", "web/service-worker.js"],
        "py_model/bridge/",
    ],
    "field": ["web/field/", "web/foreword.js", "extension/", "py_model/bridge/field.py"],
    "files": ["py_model/build/read/", "py_model/bridge/files.py"],
    "models": ["py_model/"],
    "page": ["web/", "web/app/panels/settings.js"],
    "spelling": ["web/app/proofreading/", "py_model/typos/", "py_model/bridge/spelling.py"],
    "talk": ["web/talk.html", "web/app/talk/", "web/access/", "py_model/bridge/talk.py"],
    "words": [
        *["web/app/panels/", "web/storage/", "web/engine/words", "web/engine/models.js"],
        *["web/app/shared/storage-notices.js", "py_model/personal/", "py_model/bridge/words.py"],
    ],
}
UNTRANSLATED = ("web/vendor/", "web/example", "web/ui/", "py_model/site/", "py_model/errors.py")

STRING = r'"(?:[^"\\\n]|\\.)*"'
CALL = re.compile(rf"(?<!\w\.)\b(?:t|rich)\(\s*({STRING}(?:\s*\+\s*{STRING})*)")
MARKUP = re.compile(r"\bmarkup\(\s*`([^`]*)`")
SCRIPT_CODE = re.compile(r'\bcode: "([a-z0-9-]+)"')
GAP = re.compile(r"\{(\w+)[^}]*\}")


class MarkupTexts(HTMLParser):
    """Collects the texts that web/ui/markup.js translates."""

    VOID = frozenset({"br", "hr", "img", "input", "link", "meta"})
    SPOKEN_ATTRIBUTES = ("alt", "aria-label", "placeholder", "title")

    def __init__(self, html):
        super().__init__()
        self.texts = []
        self.translating = [True]
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self.texts += [given[name] for name in self.SPOKEN_ATTRIBUTES if given.get(name)]
        if tag not in self.VOID:
            refuses = tag == "head" or given.get("translate") == "no"
            self.translating.append(self.translating[-1] and not refuses)

    def handle_endtag(self, tag):
        if tag not in self.VOID:
            self.translating.pop()

    def handle_data(self, data):
        if self.translating[-1] and any(map(str.isalpha, data)):
            self.texts.append(re.sub(r"[ \n]+", " ", data.strip()))


def texts_in(path):
    """Each key that a file needs, with its English: "" where that cannot be told."""
    source = path.read_text("utf-8")
    if path.suffix == ".py":
        return dict(python_errors(source))
    if path.suffix == ".html":
        return {text: text for text in MarkupTexts(source).texts}
    texts = ["".join(map(json.loads, re.findall(STRING, call))) for call in CALL.findall(source)]
    texts += [text for html in MARKUP.findall(source) for text in MarkupTexts(html).texts]
    errors = {f"error:{code}": "" for code in SCRIPT_CODE.findall(source)}
    return {text: text for text in texts} | errors


def python_errors(source):
    for call in ast.walk(ast.parse(source)):
        match call:
            case ast.Call(args=[message, *_], keywords=keywords):
                english = message.value if isinstance(message, ast.Constant) else ""
                for keyword in keywords:
                    if keyword.arg == "code" and isinstance(keyword.value, ast.Constant):
                        yield f"error:{keyword.value.value}", english


def area_of(name):
    owners = [(prefix, area) for area, prefixes in AREAS.items() for prefix in prefixes]
    return max(owner for owner in owners if name.startswith(owner[0]))[1]


@cache
def needed():
    """For each area, its keys with their English."""
    found = {area: {} for area in AREAS}
    for pattern in "web/**/*.js", "web/*.html", "extension/**/*.js", "extension/**/*.html":
        note_texts(found, ROOT.glob(pattern))
    note_texts(found, ROOT.glob("py_model/**/*.py"))
    return found


def note_texts(found, paths):
    for path in sorted(paths):
        name = path.relative_to(ROOT).as_posix()
        if not name.startswith(UNTRANSLATED):
            found[area_of(name)] |= texts_in(path)


def catalogue(language, area):
    path = LOCALES / language / f"{area}.json"
    return json.loads(path.read_text("utf-8")) if path.is_file() else {}


def faults(language, area):
    """The keys that a catalogue lacks, no longer needs, or translates with other gaps."""
    wanted, given = needed()[area], catalogue(language, area)
    found = {
        "missing": [key for key in wanted if not given.get(key)],
        "unused": [key for key in given if key not in wanted],
        "misshapen": [
            key
            for key, translation in given.items()
            if wanted.get(key) and shape(translation) != shape(wanted[key])
        ],
    }
    return {fault: keys for fault, keys in found.items() if keys}


def shape(text):
    """Its gaps, and whether it has plural forms."""
    return set(GAP.findall(text)), "|" in text


def report(area):
    """Print each fault once, with the languages that have it."""
    languages_with = {}
    for language in LANGUAGES:
        for fault, keys in faults(language, area).items():
            for key in keys:
                languages_with.setdefault((fault, key), []).append(language)
    for (fault, key), languages in languages_with.items():
        where = "" if languages == LANGUAGES else f" in {' '.join(languages)}"
        english = needed()[area].get(key, key)
        note = "" if english == key else f"  {english}"
        print(f"{fault}{where}: {json.dumps(key, ensure_ascii=False)}{note}")


if __name__ == "__main__":
    for name in sys.argv[1:] or AREAS:
        report(name)
