"""The browser worker's one door into Python: a function's name and JSON in, JSON out.

The name "words.load" means the function `load` in the module `words` beside this one, which is
imported when it is first called. Each such function takes the predictor in use, then its own
arguments. Strings cross the boundary far faster than proxied objects do, and leave nothing to free.
"""

import json
from functools import cache
from importlib import import_module
from typing import Any

from py_model import ForewordError, Predictor


class Bridge:
    """Holds the predictor in use. A function that returns a predictor puts that one in use."""

    _predictor: Predictor | None = None

    def call(self, name: str, arguments: str, data: Any = None) -> str:
        """Run a function. The reply is `{"result": ...}`, or `{"error": ...}` for the user.

        If it is `{"missing": module}`, the worker installs that module and calls again.
        `data`, a JavaScript byte array, becomes the first argument: it is too large for JSON.
        """
        leading = [] if data is None else [data.to_bytes()]
        try:
            result = _function(name)(self._predictor, *leading, *json.loads(arguments))
        except ForewordError as error:
            refusal = {"code": error.code, "details": error.details, "message": str(error)}
            return json.dumps({"error": refusal})
        except ModuleNotFoundError as error:
            return json.dumps({"missing": error.name})
        if isinstance(result, Predictor):
            self._predictor, result = result, None
        return json.dumps({"result": result})


@cache
def _function(name: str) -> Any:
    module, function = name.split(".")
    return getattr(import_module(f"{__name__}.{module}"), function)
