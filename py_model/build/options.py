"""Everything that can be asked of a build."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import TypeVar

from py_model.errors import BuildError
from py_model.ngrams.modelfile import MAX_MODEL_BYTES, MAX_ORDER, ROW
from py_model.text.language import LANGUAGE_TAG, well_formed

Value = TypeVar("Value")

SCORING_METHODS = ("stupid-backoff", "longest-match")  # these give no probabilities
METHODS = ("kneser-ney", "katz", "interpolation", *SCORING_METHODS)
MIN_SIZE = 20_000
MIN_MEMORY = 500_000_000
MAX_WEIGHT_RATIO = 1000

# The options that a model records. Paths, patterns and lists of words are the user's own business.
RECORDED = (
    "public_text",
    "order",
    "order_weights",
    "classes",
    "doubt",
    "min_count",
    "continuations",
    "next_word_only",
    "size",
    "remove_stop_words",
    "keep_repeats",
    "separate_sentences",
    "dictionary",
    "fill",
    "words",
    "sample",
    "split",
    "seed",
)


@dataclass(frozen=True)
class Options:
    """The keys of `labels`, `weights`, `sample` and `mask` are shell patterns for source names."""

    language: str | None = None  # guessed from the text when left out
    name: str | None = None
    licence: str = ""
    credits: tuple[str, ...] = ()
    labels: Mapping[str, str] = field(default_factory=dict)  # what the model calls its sources
    public_text: bool = False

    method: str = "kneser-ney"
    order: int = MAX_ORDER
    order_weights: tuple[float, ...] = ()  # for "interpolation", single words first
    classes: bool = False
    doubt: float = 0.0
    min_count: int | None = None  # left out: see `least_count`
    continuations: int = ROW
    next_word_only: bool = False
    size: int = 8_000_000
    memory: int = 3_000_000_000

    weights: Mapping[str, float] = field(default_factory=dict)
    fit_to: str | None = None
    base: str | None = None
    base_weight: float = 0.75

    sample: Mapping[str, float] = field(default_factory=dict)
    split: tuple[float, ...] = ()  # shares for training, validation and test
    seed: int = 0
    skip_lines: tuple[str, ...] = ()
    keep_repeats: bool = False
    separate_sentences: bool = False

    remove_stop_words: bool = False
    offensive: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    mask: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    dictionary: bool = False
    hunspell: str | None = None  # the names of its dictionaries, with commas between
    fill: bool = False
    words: int | None = None  # the most that the vocabulary may have
    variants: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # "color colour", ...

    def __post_init__(self) -> None:
        weights = list(self.weights.values()) or [1.0]
        shown = " ".join([self.licence, *self.credits, *self.labels.values()])
        rules = {
            "--language takes a tag such as en, fr or pt-BR": (
                self.language is None or LANGUAGE_TAG.fullmatch(self.language)
            ),
            "--licence, --credit and --label take text in UTF-8": shown == well_formed(shown),
            "--variant takes a tag such as en-GB": all(map(LANGUAGE_TAG.fullmatch, self.variants)),
            f"--method is one of {', '.join(METHODS)}": self.method in METHODS,
            f"--order is from 1 to {MAX_ORDER}": 1 <= self.order <= MAX_ORDER,
            "--order-weights takes one positive weight per order, with --method interpolation": (
                not self.order_weights
                or (self.method == "interpolation" and _shares(self.order_weights, self.order))
            ),
            "--min-count is at least 1": self.min_count is None or self.min_count >= 1,
            f"--continuations is from 1 to {ROW}": 1 <= self.continuations <= ROW,
            f"--size is from {MIN_SIZE // 10**3}kB to {MAX_MODEL_BYTES // 10**6}MB": (
                MIN_SIZE <= self.size <= MAX_MODEL_BYTES
            ),
            f"--memory is at least {MIN_MEMORY // 10**6}MB": self.memory >= MIN_MEMORY,
            f"each --weight is from {1 / MAX_WEIGHT_RATIO} to {MAX_WEIGHT_RATIO}": all(
                1 / MAX_WEIGHT_RATIO <= weight <= MAX_WEIGHT_RATIO for weight in weights
            ),
            "--fill and --hunspell go with --dictionary": (
                self.dictionary or not (self.fill or self.hunspell)
            ),
            "--fill, --classes and --doubt go with --method kneser-ney": (
                self.method == "kneser-ney" or not (self.fill or self.classes or self.doubt)
            ),
            "--classes needs an --order of 2 or more": self.order > 1 or not self.classes,
            "--doubt is from 0 to 0.9": 0 <= self.doubt <= 0.9,
            "--words is at least 1": self.words is None or self.words >= 1,
            "--base-weight is between 0 and 1": 0 < self.base_weight < 1,
            "each --sample rate is above 0 and at most 1": all(
                0 < rate <= 1 for rate in self.sample.values()
            ),
            "--split takes three positive shares, such as 80,10,10": (
                not self.split or _shares(self.split, 3)
            ),
        }
        for rule, kept in rules.items():
            if not kept:
                raise BuildError(f"{rule}.")

    @property
    def private(self) -> bool:
        """Whether the model must hold nothing that was written only once."""
        return not self.public_text and self.min_count != 1

    def least_count(self, order: int) -> int:
        """How often an n-gram of `order` must occur."""
        return self.min_count or (1 if self.public_text and order < 3 else 2)

    def record(self) -> dict[str, str]:
        """The options as a model records them."""
        return {
            name.replace("_", "-"): _show(getattr(self, name))
            for name in RECORDED
            if getattr(self, name) and (name != "seed" or self.sample or self.split)
        }


def for_source(patterns: Mapping[str, Value], name: str, default: Value) -> Value:
    """The value of the last pattern that matches a source's name."""
    return next(
        (patterns[each] for each in reversed(list(patterns)) if matches(each, name)), default
    )


def matches(pattern: str, name: str) -> bool:
    """Whether `pattern` names the source, with or without its extensions."""
    pattern, name = (unicodedata.normalize("NFC", each) for each in (pattern, name))
    return pattern == name or fnmatchcase(name, pattern) or fnmatchcase(name, pattern + ".*")


def _shares(values: tuple[float, ...], length: int) -> bool:
    return len(values) == length and all(0 < value < float("inf") for value in values)


def _show(value: object) -> str:
    if isinstance(value, Mapping):
        return _show(tuple(value.values()))
    if isinstance(value, tuple):
        return ",".join(f"{share:g}" for share in value)
    return "yes" if value is True else str(value)
