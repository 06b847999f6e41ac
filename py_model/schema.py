"""Checks that data read from a file has the shape that a type annotation gives it."""

import math
from itertools import chain
from typing import Any, Literal, get_args, get_origin, is_typeddict


def conforms(value: object, shape: Any) -> bool:
    """Whether `value` is a `shape`: a TypedDict, a Literal, a list, a dict or a plain type."""
    origin, parts = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        fields = shape.__annotations__
        return (
            isinstance(value, dict)
            and value.keys() == fields.keys()
            and all(conforms(value[name], part) for name, part in fields.items())
        )
    if origin is Literal:
        return value in parts
    if origin is list:
        return isinstance(value, list) and _all_conform(value, parts[0])
    if origin is dict:
        return _all_conform([value], shape)
    if shape is float:
        return isinstance(value, float) and math.isfinite(value)
    return type(value) is shape


def _all_conform(values: list[Any], shape: Any) -> bool:
    """Checks a level at a time, because the user's words are tens of thousands of small dicts."""
    if shape in (str, int):
        return set(map(type, values)) <= {shape}
    if get_origin(shape) is dict:
        key, item = get_args(shape)
        return (
            set(map(type, values)) <= {dict}
            and _all_conform([*chain.from_iterable(values)], key)
            and _all_conform([*chain.from_iterable(map(dict.values, values))], item)
        )
    return all(conforms(value, shape) for value in values)
