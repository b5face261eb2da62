"""Method text to the model's input. Written once: training imports it."""

from collections.abc import Sequence

from readlint.encoding.features import Encoded, encode_tokens
from readlint.encoding.tokens import tokenize

# Raise it whenever the arrays change for any text. A model made for another version is refused.
ENCODER_VERSION = 1


def encode(codes: Sequence[bytes]) -> Encoded:
    return encode_tokens(tokenize(codes))
