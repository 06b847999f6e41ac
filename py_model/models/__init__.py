"""The shipped models. Each language has a folder here, with its model and the recipe for it."""

from pathlib import Path

from py_model.errors import ModelError

FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
# Languages that differ from another only in spelling, and so share its model file.
VARIANTS = {"en-GB": "en"}


def shipped_languages() -> list[str]:
    """The tags of the shipped languages, in alphabetical order."""
    return sorted([*VARIANTS, *(path.parent.name for path in FOLDER.glob("*/model.msgpack"))])


def nearest_shipped(tag: str) -> str | None:
    """The shipped language that serves a tag: "en-gb" -> "en-GB", "pt_BR" -> "pt", "fi" -> None."""
    shipped = {each.lower(): each for each in shipped_languages()}
    tag = tag.lower().replace("_", "-")
    return shipped.get(tag) or shipped.get(tag.partition("-")[0])


def shipped_language(tag: str) -> str:
    """As `nearest_shipped`, but a language that is not shipped is an error."""
    if language := nearest_shipped(tag):
        return language
    raise ModelError(
        'No model is shipped for "{language}". Choose one of {shipped}, or build your own.',
        code="language-not-shipped",
        language=tag,
        shipped=", ".join(shipped_languages()),
    )


def model_file(tag: str = DEFAULT_LANGUAGE) -> Path:
    """The file of a shipped language's model. A variant has the file of its main language."""
    language = shipped_language(tag)
    return FOLDER / VARIANTS.get(language, language) / "model.msgpack"
