"""From examples to an error model."""

from collections.abc import Iterable
from typing import Any

from py_model.evaluation import Typo
from py_model.text.language import Language
from py_model.typos.slips import Slip, Slips
from scripts.slips.examples import Examples, is_plain
from scripts.slips.explain import Example
from scripts.slips.fit import compounds, explained, fit, plain_slips

ENGLISH = Language("en")
DOUBT = 3.0  # occurrences of a slip that weigh as much as what was believed before


def learn(public: Examples, tuning: Iterable[Typo]) -> dict[str, Any]:
    """Each file's contents, from the `public` examples. `tuning` moves costs and adds nothing."""
    slips = plain_slips(Slips(ENGLISH, files={}))
    slips += compounds(explained(public.misspelled, slips), slips)
    slips = tuned(fit(explained(public.misspelled, slips), slips, DOUBT), tuning)
    return files_of(public, slips)


def tuned(slips: list[Slip], typos: Iterable[Typo]) -> list[Slip]:
    pairs = {Example(ENGLISH.fold(typo.intended), ENGLISH.fold(typo.typed)) for typo in typos}
    examples = sorted(pair for pair in pairs if all(map(is_plain, pair)))
    return fit(explained(examples, slips), slips, DOUBT)


def files_of(public: Examples, slips: list[Slip]) -> dict[str, Any]:
    words: dict[str, dict[str, float]] = {}
    for (meant, typed), cost in public.whole.items():
        words.setdefault(typed, {})[meant] = cost
    said = {sounds: " ".join(alike) for sounds, alike in public.said.items()}
    return {"slips": slips, "words": words, "ways": public.ear.ways(), "said": said}
