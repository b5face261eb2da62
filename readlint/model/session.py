"""Runs the network. The only importer of onnxruntime."""

import os
import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, at import

import numpy as np
import onnxruntime

from readlint.batching import batches_by_size
from readlint.errors import ReadlintError
from readlint.model.encoder import ENCODER_VERSION, encode, encode_with_rows
from readlint.model.encoder.arrays import Array
from readlint.model.encoder.features import Encoded
from readlint.model.manifest import MODEL_FILE, read_manifest

onnxruntime.disable_telemetry_events()  # the older Windows back end ignores the variable
onnxruntime.set_default_logger_severity(3)

# Enough to spread numpy's cost per call, and small enough to stay in the processor's cache.
_BATCH_BYTES = 400_000
_SCRATCH_BYTES = 16 * 2**20
# The network saw no stubs in training, and would block an IDE's for its parameters' names.
_WITH_AN_EMPTY_BODY = re.compile(rb"[^{]*+\{\s*+\}")
_LEAST_FOR_AN_EMPTY_BODY = 2.6


class Session:
    def __init__(self, folder: Path) -> None:
        version = read_manifest(folder).encoder_version
        if version != ENCODER_VERSION:
            raise ReadlintError(
                f"the model was made for encoder {version}, "
                f"but this is encoder {ENCODER_VERSION}: install readlint again"
            )
        # Once glibc has freed a block this large, it keeps twice as much for reuse. Otherwise
        # it hands back each batch's arrays, and the next batch faults their pages in again.
        bytes(_SCRATCH_BYTES)
        options = onnxruntime.SessionOptions()
        # Its own thread pool ignores CPU affinity. Work is spread over processes instead.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it keeps a plan a shape, and no shape comes twice
        self._session = onnxruntime.InferenceSession(
            (folder / MODEL_FILE).read_bytes(), options, providers=["CPUExecutionProvider"]
        )

    def run(self, encoded: Encoded, output: str) -> Array:
        """`output` is "score" (methods,) or "line_share" (lines,)."""
        return self._session.run([output], encoded._asdict())[0]

    def score(self, codes: Sequence[bytes], sees_layout: bool = True) -> list[float]:
        scores: list[float] = []
        for batch in batches_by_size(codes, len, _BATCH_BYTES):
            encoded = encode(batch, sees_layout)
            scores += self.run(encoded, "score").astype(float).round(3).tolist()
        for index in np.flatnonzero(np.less(scores, _LEAST_FOR_AN_EMPTY_BODY)).tolist():
            if _WITH_AN_EMPTY_BODY.fullmatch(codes[index]):
                scores[index] = _LEAST_FOR_AN_EMPTY_BODY
        return scores

    def line_shares(self, codes: Sequence[bytes]) -> list[dict[int, float]]:
        """A statement's share is spread over its rows, by their tokens."""
        found = []
        for batch in batches_by_size(codes, len, _BATCH_BYTES):
            encoded, token_rows = encode_with_rows(batch)
            per_token = self.run(encoded, "line_share") / np.bincount(encoded.token_line)
            token_shares = per_token.take(encoded.token_line)
            token_methods = encoded.line_method.take(encoded.token_line)
            bounds = token_methods.searchsorted(np.arange(1, len(batch) + 2))
            for start, stop in pairwise(bounds):
                shares = np.bincount(token_rows[start:stop], token_shares[start:stop]).tolist()
                found.append({row: share for row, share in enumerate(shares) if share})
        return found


@cache
def open_session(folder: Path) -> Session:
    return Session(folder)
