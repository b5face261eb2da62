"""Finds the tokens and lines that repeat something earlier in their method."""

from typing import NamedTuple

import numpy as np

from readlint.model.encoder.arrays import (
    Array,
    Copies,
    before,
    find_copies,
    run_sums,
    scramble,
)
from readlint.model.encoder.statements import Statements
from readlint.model.encoder.vocabulary import FIRST_NAME, KIND, KINDS, LITERALS, kind_mask

_FULL_LINE = 5  # tokens; not `break;` or `case ONE:`
_ODD = np.uint32(0x9E3779B1)
_IS_VARIABLE = kind_mask("<declared> <flag> <parameter> <name> <NAME>")


def _shape_hashes() -> Array:
    """A hash for each kind, in which all names are alike, and so are all literals."""
    shapes = np.minimum(np.arange(len(KINDS)), FIRST_NAME)
    shapes[kind_mask(f"{LITERALS} true false null")] = KIND["<string>"]
    return (scramble(shapes.astype(np.uint64) + np.uint64(1)) >> np.uint64(32)).astype(
        np.uint32
    )


_SHAPE_HASHES = _shape_hashes()


class Repeats(NamedTuple):
    """How often, up to twice, each was seen before. A token stands for the run that it ends.

    Literals never count, since pasted code is edited there first.
    """

    short_run: Array  # 8 tokens
    long_run: Array  # 16 tokens
    renamed_run: Array  # 16 tokens, in which variables may differ
    shape_run: Array  # 32 tokens, in which every name may differ
    line: Array
    line_shape: Array
    is_shaped_like_line_above: Array
    # How many full lines lie between a run and its last copy: 1 in a table, and more
    # where a block was pasted.
    renamed_period: Array
    shape_period: Array


def find_repeats(lines: Statements, kind: Array, token_method: Array) -> Repeats:
    shapes = _SHAPE_HASHES.take(lines.tokens.kind)
    names = lines.tokens.identity * (kind >= FIRST_NAME)
    texts = shapes + names
    short_runs = _lengthen(texts, 1, 8)
    renamed_runs = _lengthen(shapes + names * ~_IS_VARIABLE.take(kind), 1, 16)

    # A line's hash is the sum of the hashes of its pairs of neighbouring tokens.
    is_inner = before(lines.token_line) == lines.token_line
    line_shapes, line_texts = (
        run_sums(hashes * (before(hashes) * is_inner | 1), lines.first, np.uint32)
        for hashes in (shapes, texts)
    )
    full_lines = (lines.length >= _FULL_LINE).cumsum(dtype=np.int32).repeat(lines.length)
    renamed_run, renamed_period = _with_period(renamed_runs, token_method, full_lines)
    shape_run, shape_period = _with_period(_lengthen(shapes, 1, 32), token_method, full_lines)
    short_copies = find_copies(short_runs, token_method)
    return Repeats(
        short_run=_count(short_copies, len(kind)),
        long_run=_times_seen_among(short_copies, _lengthen(short_runs, 8, 16), token_method),
        renamed_run=renamed_run,
        shape_run=shape_run,
        line=_times_seen(line_texts, lines.method),
        line_shape=_times_seen(line_shapes, lines.method),
        is_shaped_like_line_above=line_shapes == before(line_shapes),
        renamed_period=renamed_period,
        shape_period=shape_period,
    )


def _lengthen(hashes: Array, length: int, wanted: int) -> Array:
    """From the hashes of runs to those of longer runs: each round joins two that touch."""
    while length < wanted:
        earlier = before(hashes, min(length, len(hashes))) * _ODD
        earlier ^= earlier >> np.uint32(15)
        hashes = hashes + earlier
        length *= 2
    return hashes


def _times_seen(hashes: Array, method: Array) -> Array:
    return _count(find_copies(hashes, method), len(hashes))


def _times_seen_among(endings: Copies, hashes: Array, method: Array) -> Array:
    """A run can only be a copy, or be copied, where its ending is."""
    is_candidate = np.zeros(len(hashes), bool)
    is_candidate[endings.places] = is_candidate[endings.previous] = True
    candidates = np.flatnonzero(is_candidate)
    copies = find_copies(hashes.take(candidates), method.take(candidates))
    return _count(copies._replace(places=candidates.take(copies.places)), len(hashes))


def _with_period(hashes: Array, method: Array, full_lines: Array) -> tuple[Array, Array]:
    copies = find_copies(hashes, method)
    period = np.zeros(len(hashes), np.int32)
    period[copies.places] = full_lines.take(copies.places) - full_lines.take(copies.previous)
    return _count(copies, len(hashes)), period


def _count(copies: Copies, length: int) -> Array:
    times = np.zeros(length, np.uint8)
    times[copies.places] = np.uint8(2) - copies.is_second
    return times
