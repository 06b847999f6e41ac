"""The fourth stage: counts to probabilities.

A method is only a way to fill the tables, and one predictor reads them all. To add one, write its
file here, and give its name to `method_named` and to `METHODS` in the options.
"""

from collections.abc import Callable, Sequence
from functools import partial

from py_model.build.backoff_model import BackoffModel
from py_model.build.count.counts import Counts
from py_model.build.smooth.frequency import longest_match, stupid_backoff
from py_model.build.smooth.interpolation import interpolation
from py_model.build.smooth.katz import katz
from py_model.build.smooth.kneser_ney import kneser_ney

Method = Callable[[Counts], BackoffModel]


def method_named(name: str, order_weights: Sequence[float], doubt: float = 0.0) -> Method:
    """The method that `--method` calls `name`. Each takes the settings that it has a use for."""
    methods: dict[str, Method] = {
        "kneser-ney": partial(kneser_ney, doubt=doubt),
        "katz": katz,
        "stupid-backoff": stupid_backoff,
        "longest-match": longest_match,
        "interpolation": partial(interpolation, weights=order_weights),
    }
    return methods[name]
