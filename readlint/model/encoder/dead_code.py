"""Counts the statements that were commented out. No other comment counts below the limit."""

import re

import numpy as np

from readlint.model.encoder.arrays import Array, is_any_of
from readlint.model.encoder.tokens import Batch

# Prose has semicolons too, but seldom after a bracket, a quote or a digit, or last on a line.
_ENDS_CODE = re.compile(
    rb"""(?<=[)\]"'+\d]);|(?:(?<=\))|(?<=\) ))\{|[;{][ \t]*+(?:\n|\*/|//)"""
)


def find_dead_code(batch: Batch) -> Array:
    """Where in the text each commented-out statement or header ends."""
    raw = np.frombuffer(batch.text, np.uint8)
    marks = np.flatnonzero(is_any_of(raw, b";{"))
    opened = batch.comment_starts.searchsorted(marks)
    in_comments = marks[opened > batch.comment_stops.searchsorted(marks, "right")]
    found = [mark for mark in in_comments.tolist() if _ENDS_CODE.match(batch.text, mark)]
    return np.array(found, np.intp)
