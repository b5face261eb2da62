"""Method text to the model's input. Written once: training imports it."""

from collections.abc import Sequence

import numpy as np

from readlint.model.encoder.arrays import Array
from readlint.model.encoder.features import Encoded, encode_statements
from readlint.model.encoder.statements import find_statements
from readlint.model.encoder.tokens import GAP, tokenize
from readlint.model.encoder.vocabulary import KIND

# Raise it whenever the arrays change for any text. A model made for another is refused.
ENCODER_VERSION = 2


def encode(codes: Sequence[bytes], with_layout: bool = True) -> Encoded:
    """Without layout, its figures are all zero."""
    batch = tokenize(codes)
    return encode_statements(batch, find_statements(batch.tokens), with_layout)


def encode_with_rows(codes: Sequence[bytes]) -> tuple[Encoded, Array]:
    """Also the row of each token in its method's code, from 0."""
    batch = tokenize(codes)
    lines = find_statements(batch.tokens)
    line_breaks = np.flatnonzero(np.frombuffer(batch.text, np.uint8) == ord("\n"))
    rows = line_breaks.searchsorted(lines.tokens.offset)
    # Each method starts on the row after a gap. Its own gap is left on a row past its last.
    first_rows = np.append(0, rows[lines.tokens.kind == KIND["<gap>"]][::GAP] + 1)
    own_rows = rows - first_rows.take(lines.method.take(lines.token_line))
    return encode_statements(batch, lines), own_rows
