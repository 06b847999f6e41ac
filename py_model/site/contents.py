"""Every file of a site, by its path within the site."""

from collections.abc import Sequence
from pathlib import Path

from py_model import Predictor
from py_model.models import DEFAULT_LANGUAGE, model_file, shipped_language, shipped_languages
from py_model.ngrams.publishing import without_file_names
from py_model.site.credits import Credit, credits_text
from py_model.site.listing import LISTING, Site, digest
from py_model.site.python import add_python, visible

HERE = Path(__file__).parent
# A wheel carries the page inside this package. A checkout has it at the top.
WEB = HERE / "web" if (HERE / "web").is_dir() else HERE.parents[1] / "web"

MODEL = "model.msgpack"
SERVICE_WORKER = "service-worker.js"


def site_contents(
    model: Path | None = None, languages: Sequence[str] = (), neural: bool | str | Path = False
) -> dict[str, bytes]:
    """The page, Python, and one's own model or else shipped languages: by default all of them."""
    site = Site()
    for path in visible(WEB, "**/*"):
        site.add(path.relative_to(WEB).as_posix(), path.read_bytes())
    # Only editors read these, and a server need not know their extension.
    site.groups["types"] = [path for path in site.files if path.endswith(".d.ts")]
    add_python(site)
    predictors = [add_own_model(site, model)] if model else add_languages(site, languages)
    abouts = [predictor.about for predictor in predictors]
    credits = [Credit(about["name"], about["licence"], about["credits"]) for about in abouts]
    if neural:
        from py_model.site.neural import add_neural  # It needs the extra.

        credits.append(add_neural(site, neural, predictors))
    site.add("credits.txt", credits_text(credits).encode())
    return with_version(site)


def add_own_model(site: Site, model: Path) -> Predictor:
    predictor = Predictor.load(model)  # Which checks it.
    site.add(MODEL, without_file_names(model.read_bytes(), str(model)))
    return predictor


def add_languages(site: Site, tags: Sequence[str]) -> list[Predictor]:
    """Each language is an optional group: its model, which it may share, and its translations."""
    paths: dict[Path, str] = {}
    for language in map(shipped_language, tags or [DEFAULT_LANGUAGE, *shipped_languages()]):
        file = model_file(language)
        path = paths.setdefault(file, f"models/{file.parent.name}.msgpack" if paths else MODEL)
        translations = [name for name in site.files if name.startswith(f"locales/{language}/")]
        site.languages[language] = path
        site.groups[f"language:{language}"] = site.add(path, file.read_bytes()) + translations
    return [Predictor.load(file) for file in paths]


def with_version(site: Site) -> dict[str, bytes]:
    """The files and their listing, marked with a version that changes whenever any of them does."""
    version = digest(site.listing(version=""))
    files = site.files
    # Browsers look for a new version in the service worker's bytes, so its first line names it.
    files[SERVICE_WORKER] = f'self.VERSION = "{version}";\n'.encode() + files[SERVICE_WORKER]
    # Some hosts add to every page, so the service worker knows a page by this, not by its digest.
    mark = f'  <meta name="foreword-version" content="{version}">\n</head>'.encode()
    for path in files:
        if path.endswith(".html"):
            files[path] = files[path].replace(b"</head>", mark, 1)
    return files | {LISTING: site.listing(version)}
