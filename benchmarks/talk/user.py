"""An ideal user of Talk, who makes no mistakes and picks a word or phrase as soon as it is offered.

Every mark is typed, and each message ends with Speak. Capitals are not, since nobody hears them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from py_model import Predictor
from py_model.evaluation.offers import first_right, words_in

TURNS = 10  # of one conversation, in which the earlier are context for the later


class Selection(NamedTuple):
    key: str  # a character or command of the keyboard, or "" for a suggestion
    place: int = 0  # of that suggestion in its row, from 1


def converse(predictor: Predictor, lines: Sequence[str], count: int) -> Iterator[Selection]:
    """The selections that say `lines`, with `count` suggested words and a phrase."""
    for turn, line in enumerate(lines):
        context = "".join(f"{earlier}\n" for earlier in lines[turn - turn % TURNS : turn])
        yield from _say(predictor, context, line.strip(), count)


def spell(text: str) -> list[Selection]:
    """The selections that type `text` key by key."""
    return [Selection("space" if each == " " else each) for each in _plain(text)]


def _say(predictor: Predictor, context: str, line: str, count: int) -> Iterator[Selection]:
    done, spaced = 0, False  # how much is written, and whether a pick has supplied a space
    for word in words_in(line):
        start = len(word.before)
        if start < done:
            continue
        yield from spell(line[done:start].removeprefix(" " * spaced))
        done, spaced = start + len(word.text), False
        for caret in range(start, done):
            if pick := _pick(predictor, context, line, caret, count):
                place, done = pick
                spaced = True
                yield Selection("", place)
                break
            yield from spell(line[caret])
    yield from spell(line[done:].removeprefix(" " * spaced))
    yield Selection("speak")


def _pick(
    predictor: Predictor, context: str, line: str, caret: int, count: int
) -> tuple[int, int] | None:
    """The place of the offer that writes most of the rest of `line`, and how far that gets."""
    typed = line[:caret]
    offers = predictor.suggest(context + typed, count)
    if phrase := predictor.phrase(context + typed):
        offers.append(phrase)
    ends = {len(word.before + word.text) for word in words_in(line)} | {len(line)}
    for end in sorted((end for end in ends if end > caret), reverse=True):
        pairs = [(offer.replaces, offer.word) for offer in offers]
        place, _ = first_right(pairs, typed, [line[:end]])
        if place <= len(offers):
            return int(place), end
    return None


def _plain(text: str) -> str:
    return text.lower().replace("’", "'")
