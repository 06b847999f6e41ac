"""Text to a model file.

    read/  ->  corpus/  ->  vocabulary/  ->  count/  ->  smooth/  ->  prune/  ->  pack/

`pipeline` calls those stages in that order. The other modules here are what the stages share.
The page loads `read` alone and has no Polars, so the names below are imported only when used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from py_model.build.options import Options
    from py_model.build.pipeline import build_model
    from py_model.build.summary import Summary
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.pipeline"), name)


__all__ = ["Options", "Summary", "build_model"]
