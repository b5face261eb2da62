"""The paper's representation: a snippet is a rectangle of character codes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

LINES = 50
PADDING = -1
HIGHEST_CODE = 128  # stands for every character beyond ASCII

Matrices = NDArray[np.int16]  # (snippets, LINES, columns)
Labels = NDArray[np.intp]  # (snippets,)


class Examples(NamedTuple):
    matrices: Matrices
    labels: Labels


def encode(codes: Sequence[str], columns: int) -> Matrices:
    """What lies beyond the last line or column is cut off."""
    matrices = np.full((len(codes), LINES, columns), PADDING, dtype=np.int16)
    for matrix, code in zip(matrices, codes, strict=True):
        for row, line in zip(matrix, code.split("\n"), strict=False):
            characters = [min(ord(character), HIGHEST_CODE) for character in line[:columns]]
            row[: len(characters)] = characters
    return matrices


def join(parts: Iterable[Examples]) -> Examples:
    matrices, labels = zip(*parts, strict=True)
    return Examples(np.concatenate(matrices), np.concatenate(labels))
