"""What a text field asks. Each offer comes with its edit, so a pick needs no second round trip."""

from typing import TypedDict

from py_model import Predictor, Suggestion


class Request(TypedDict):
    before: str
    after: str
    typed: int
    count: int
    space: bool
    capitals: bool


def offer(predictor: Predictor, request: Request) -> list[object]:
    """The suggestions for a place."""
    found = predictor.suggest(request["before"], request["count"], capitals=request["capitals"])
    is_fragment = bool(found) and _is_fragment(predictor, found)
    return [_offer(predictor, suggestion, request, is_fragment) for suggestion in found]


def phrase(predictor: Predictor, request: Request) -> object:
    """The phrase for a place, if there is one."""
    found = predictor.phrase(request["before"], capitals=request["capitals"])
    return found and _offer(predictor, found, request, is_fragment=False)


def _offer(predictor: Predictor, found: Suggestion, request: Request, is_fragment: bool) -> object:
    """As `Offer` in web/field/types.d.ts. The field writes the gap's space, so it is left out."""
    before, after = request["before"], request["after"]
    edit = predictor.pick(found, before, after, space=request["space"], typed=request["typed"])
    is_shortcut = predictor.language.fold(found.replaces) in predictor.words.shortcuts
    return {
        "word": found.word,
        "replaces": found.replaces,
        "deleteAfter": edit.delete_after.removesuffix(" "),
        "insert": edit.insert.removesuffix(" "),
        "gap": edit.gap,
        "space": edit.space,
        "keystrokesSaved": edit.keystrokes_saved,
        "completes": is_shortcut or (is_fragment and _completes(predictor, found)),
    }


def _is_fragment(predictor: Predictor, found: list[Suggestion]) -> bool:
    """Whether the typed letters are plainly unfinished: no word, and not possibly a name."""
    typed = found[0].replaces
    is_offered = any(suggestion.word == typed for suggestion in found)
    return typed.islower() and not is_offered and not predictor.is_known(typed)


def _completes(predictor: Predictor, found: Suggestion) -> bool:
    """Whether it goes on from the typed letters, adding no capital but a sentence's."""
    fold, vocabulary = predictor.language.fold, predictor.vocabulary
    key = fold(found.word)
    is_ordinary = vocabulary.capital_share(vocabulary.id(key)) < 0.5
    return (key if is_ordinary else found.word).startswith(fold(found.replaces))
