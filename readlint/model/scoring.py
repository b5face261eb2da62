"""Takes methods through the encoder and the network, a batch at a time."""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from readlint.batching import batches_by_size
from readlint.errors import ReadlintError
from readlint.model.encoder import ENCODER_VERSION, encode, encode_with_rows
from readlint.model.session import Session

# Enough to spread numpy's cost per call, and small enough to stay in the processor's cache.
_BATCH_BYTES = 400_000
# The network saw no stubs in training, and would block an IDE's for its parameters' names.
_WITH_AN_EMPTY_BODY = re.compile(rb"[^{]*+\{\s*+\}")
_LEAST_FOR_AN_EMPTY_BODY = 2.6


class Scoring:
    def __init__(self, session: Session, encoder_version: int) -> None:
        if encoder_version != ENCODER_VERSION:
            raise ReadlintError(
                f"the model was made for encoder {encoder_version}, "
                f"but this is encoder {ENCODER_VERSION}: install readlint again"
            )
        self._session = session

    def score(self, codes: Sequence[bytes], sees_layout: bool) -> list[float]:
        scores: list[float] = []
        for batch in batches_by_size(codes, len, _BATCH_BYTES):
            found = self._session.run(encode(batch, sees_layout)._asdict(), "score")
            scores += found.astype(float).round(3).tolist()
        for index in np.flatnonzero(np.less(scores, _LEAST_FOR_AN_EMPTY_BODY)).tolist():
            if _WITH_AN_EMPTY_BODY.fullmatch(codes[index]):
                scores[index] = _LEAST_FOR_AN_EMPTY_BODY
        return scores

    def line_shares(self, codes: Sequence[bytes]) -> list[dict[int, float]]:
        """A statement's share is spread over its rows, by their tokens."""
        found = []
        for batch in batches_by_size(codes, len, _BATCH_BYTES):
            encoded, token_rows = encode_with_rows(batch)
            line_shares = self._session.run(encoded._asdict(), "line_share")
            per_token = line_shares / np.bincount(encoded.token_line)
            token_shares = per_token.take(encoded.token_line)
            token_methods = encoded.line_method.take(encoded.token_line)
            bounds = token_methods.searchsorted(np.arange(1, len(batch) + 2))
            for start, stop in pairwise(bounds):
                shares = np.bincount(token_rows[start:stop], token_shares[start:stop]).tolist()
                found.append({row: share for row, share in enumerate(shares) if share})
        return found
