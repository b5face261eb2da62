"""The source lines of a batch, and sums over them and over its methods."""

import numpy as np

from readlint.model.encoder.arrays import Array, run_sums
from readlint.model.encoder.tokens import GAP, Batch
from readlint.model.encoder.vocabulary import KIND


class Rows:
    """Methods are counted from 1, and 0 stands for the gap before the first."""

    def __init__(self, batch: Batch) -> None:
        raw = np.frombuffer(batch.text, np.uint8)
        self.starts = np.flatnonzero(raw == ord("\n")) + 1
        self._tabs = np.flatnonzero(raw == ord("\t"))
        tokens = batch.tokens
        self.method_starts = tokens.offset[tokens.kind == KIND["<gap>"]][::GAP]
        self.count = len(self.method_starts)
        first_tokens = tokens.offset.searchsorted(self.starts)
        self.has_code = np.diff(first_tokens, append=len(tokens.kind)) > 0
        self.first_tokens = first_tokens[self.has_code]
        self.method = self.method_of(self.starts)

    def method_of(self, offsets: Array) -> Array:
        return np.minimum(self.method_starts.searchsorted(offsets, "right"), self.count - 1)

    def indent(self, offsets: Array, tab_width: int) -> Array:
        starts = self.starts.take(self.starts.searchsorted(offsets, "right") - 1)
        tabs = self._tabs.searchsorted(offsets) - self._tabs.searchsorted(starts)
        return offsets - starts + tabs * (tab_width - 1)

    def sum(self, per_token: Array) -> Array:
        return run_sums(per_token, self.first_tokens)

    def total(self, method: Array, values: Array | None = None) -> Array:
        return np.bincount(method, values, self.count)

    def greatest(self, method: Array, values: Array) -> Array:
        found = np.zeros(self.count, values.dtype)
        np.maximum.at(found, method, values)
        return found
