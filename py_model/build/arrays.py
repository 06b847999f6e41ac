"""The kinds of array that the stages hand each other, and a few things done to all of them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
Records = NDArray[Any]  # with named fields


def sort(keys: Ints) -> tuple[Ints, Ints]:
    """Non-negative `keys` in order, and where each came from. Equal keys keep their order."""
    bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + bits > 64:
        order = np.argsort(keys, kind="stable")
        return keys[order], order
    # NumPy sorts values several times faster than it sorts places, so the places ride along.
    packed = keys.astype(np.int64)
    packed <<= bits
    packed |= np.arange(len(keys))
    packed.view(np.uint64).sort()
    return (packed.view(np.uint64) >> bits).view(np.int64), packed & ((1 << bits) - 1)


def run_starts(values: Ints) -> Mask:
    """True where an element differs from the one before: [4, 4, 7] -> [T, F, T]."""
    starts = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=starts[1:])
    return starts


def place_in_run(values: Ints) -> Ints:
    """How many equal elements come straight before each: [4, 4, 7] -> [0, 1, 0]."""
    places = np.arange(len(values))
    return places - np.maximum.accumulate(np.where(run_starts(values), places, 0))


def sums(groups: Ints, values: Ints | Floats, length: int) -> Floats:
    """The total of `values` in each of `length` groups."""
    return np.bincount(groups, values, length).astype(float, copy=False)


def ratio(top: Ints | Floats, bottom: Ints | Floats, otherwise: float = 0.0) -> Floats:
    """`top / bottom`, or `otherwise` where there is nothing to divide by."""
    result = np.full(len(top), otherwise)
    np.divide(top, bottom, out=result, where=bottom > 0)
    return result


def scramble(values: Ints) -> NDArray[np.uint64]:
    """A 64-bit hash of each element."""
    mixed = values.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    mixed ^= mixed >> np.uint64(32)
    mixed *= np.uint64(0xD6E8FEB86659FD93)
    return mixed


def partition(hashes: NDArray[np.uint64], partitions: int) -> tuple[Ints, Ints]:
    """The order that groups `hashes` into even partitions, and the bounds of those groups."""
    lot = ((hashes >> np.uint64(32)) * np.uint64(partitions) >> np.uint64(32)).astype(np.uint16)
    bounds = np.concatenate([[0], np.cumsum(np.bincount(lot, minlength=partitions))])
    return np.argsort(lot, kind="stable"), bounds
