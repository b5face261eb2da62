"""Small array tools that the encoder's steps share."""

import re
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]

_GOLDEN = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio: odd, with well-spread bits
_SLOT_BITS = 17
_HALF = np.uint64(32)
_LOW_HALF = 2**32 - 1


def before(values: Array, steps: int = 1) -> Array:
    """Each entry's earlier neighbour. Streams start and end with gaps, so wrapping is safe."""
    return np.concatenate([values[-steps:], values[:-steps]])


def after(values: Array) -> Array:
    return before(values, -1)


def cover(starts: Array, stops: Array, length: int) -> Array:
    """For each position, how many of the half-open ranges hold it."""
    steps = np.bincount(starts, minlength=length + 1)
    np.subtract.at(steps, stops, 1)
    return steps[:length].cumsum()


def run_sums(values: Array, firsts: Array, dtype: DTypeLike = np.int32) -> Array:
    """From each of `firsts` to the next. `np.add.reduceat` takes three times as long."""
    totals = np.zeros(len(values) + 1, dtype)
    values.cumsum(dtype=dtype, out=totals[1:])
    before_runs = totals.take(firsts)
    return np.concatenate([before_runs[1:], totals[-1:]]) - before_runs


def is_any_of(raw: Array, wanted: bytes) -> Array:
    """For a few bytes, comparing is quicker than a table."""
    found: Array = raw == wanted[0]
    for byte in wanted[1:]:
        found |= raw == byte
    return found


def byte_mask(pattern: bytes) -> Array:
    """For each byte, 1 if it matches and 0 if not."""
    mask = np.zeros(256, np.uint8)
    mask[list(b"".join(re.findall(pattern, bytes(range(256)))))] = 1
    return mask


def scramble(values: Array) -> Array:
    """A hash of 64-bit integers. Multiplying carries bits up; shifting brings some down."""
    product = values * np.uint64(_GOLDEN)
    return (product ^ product >> np.uint64(32)) * np.uint64(_GOLDEN)


class Copies(NamedTuple):
    """The entries that repeat an earlier one. The copies of one original stand together."""

    places: Array
    previous: Array  # the last entry with the same hash
    is_second: Array  # `previous` is itself no copy


def find_copies(hashes: Array, method: Array) -> Copies:
    """Only an entry of the same method counts.

    The hash goes in the high half of an integer and the position in the low half, which sorts
    several times faster than a stable argsort.
    """
    keys = hashes.astype(np.uint64)
    keys <<= _HALF
    keys |= np.arange(len(hashes), dtype=np.uint64)
    keys.sort()
    order = keys.view(np.int64) & _LOW_HALF
    # In place of its position, each key now gets its method.
    keys ^= (order ^ method.take(order)).view(np.uint64)
    ranks = np.flatnonzero(keys[1:] == keys[:-1])
    return Copies(order[1:].take(ranks), order.take(ranks), np.diff(ranks, prepend=-2) > 1)


class Lookup:
    """A fixed table from 64-bit keys to small values, with 0 for any other key."""

    def __init__(self, keys: Array, values: Array) -> None:
        self._keys = np.append(np.uint64(0), keys)
        self._values = np.append(0, values).astype(np.uint8)
        # Try multipliers until the top bits of the products give each key a slot of its own.
        for attempt in count():
            self._multiplier = np.uint64(_GOLDEN * (2 * attempt + 1) % 2**64)
            if len(set(self._slots(keys).tolist())) == len(set(keys.tolist())):
                break
        self._entries = np.zeros(1 << _SLOT_BITS, np.uint16)
        self._entries[self._slots(keys)] = np.arange(1, len(keys) + 1)

    def find(self, keys: Array) -> Array:
        entries = self._entries.take(self._slots(keys))
        return self._values.take(entries) * (self._keys.take(entries) == keys)

    def _slots(self, keys: Array) -> Array:
        return (keys * self._multiplier >> np.uint64(64 - _SLOT_BITS)).view(np.int64)
