"""Statements to the arrays that the network reads."""

from typing import NamedTuple

import numpy as np

from readlint.model.encoder.arrays import Array, before, run_sums
from readlint.model.encoder.dead_code import find_dead_code
from readlint.model.encoder.layout import layout_features, no_layout
from readlint.model.encoder.repeats import Repeats, find_repeats
from readlint.model.encoder.roles import find_roles
from readlint.model.encoder.statements import Statements
from readlint.model.encoder.tallies import SORTS, tally_lines
from readlint.model.encoder.tokens import Batch
from readlint.model.encoder.vocabulary import KIND, KINDS, NAMES, kind_mask
from readlint.model.encoder.words import GROUPS, SPELLING_SHAPE

# A token's size is read in levels. The last takes all that is longer, so a long string costs
# no more than one of two dozen characters.
_SIZE_STEPS = np.array([1, 2, 3, 4, 6, 9, 14, 24])
_SIZE_LEVEL = _SIZE_STEPS.searchsorted(np.arange(_SIZE_STEPS[-1] + 2)).astype(np.int32)
_HAS_SIZE = kind_mask(f"<string> <integer> <decimal> <hex> {NAMES}")
_MOST_PARENS = 7
_MOST_CLOSURES = 4

# Each token has a row in four tables. A row's number packs these, as `ravel_multi_index` does.
TABLE_SHAPES = {
    "kind, size, is new": (len(KINDS), len(_SIZE_STEPS) + 1, 2),
    "first word, last word": (GROUPS, GROUPS),
    "vowels, ends in a digit, is compound, is a variable": (*SPELLING_SHAPE, 2),
    "parens, closures, short run, long run": (_MOST_PARENS + 1, _MOST_CLOSURES + 1, 3, 3),
}
LINE_FEATURES = (
    "is code",
    "is signature",
    "is in a test",
    "depth",
    "depth past 2",
    "depth past 4",
    "loops",
    "guards",
    "closures",
    "tokens",
    "decisions",
    "decisions times depth",
    "deepest closures",
    "deepest parens",
    "data",
    "dead code",
    "short runs",
    "long runs",
    "renamed runs",
    "renamed runs seen twice",
    "shape runs",
    "shape runs seen twice",
    "renamed runs in blocks",
    "renamed runs in long blocks",
    "shape runs in blocks",
    "shape runs in long blocks",
    "blocks seen twice",
    "line seen",
    "shape seen",
    "shaped like the line above",
    *SORTS[1:],
)

_DECISIONS = ("branches", "ternaries", "logic", "mixed logic")
_DATA = ("strings", "plain constants", "numbers", "commas")
_IS_VARIABLE = kind_mask("<declared> <flag> <parameter> <name>")


class Encoded(NamedTuple):
    token_ids: Array  # (tables, tokens)
    token_line: Array  # (tokens,)
    line_features: Array  # (lines, features)
    line_method: Array  # (lines,), counted from 1
    layout: Array  # (methods, features); nothing else depends on layout


def encode_statements(batch: Batch, lines: Statements, with_layout: bool = True) -> Encoded:
    token_method = lines.method.repeat(lines.length)
    kind, is_new = find_roles(lines, token_method)
    repeats = find_repeats(lines, kind, token_method)
    return Encoded(
        token_ids=_token_ids(lines, kind, is_new, repeats),
        token_line=lines.token_line,
        line_features=_line_features(lines, kind, is_new, repeats, find_dead_code(batch)),
        line_method=lines.method,
        layout=layout_features(batch, lines) if with_layout else no_layout(lines),
    )


def _token_ids(lines: Statements, kind: Array, is_new: Array, repeats: Repeats) -> Array:
    tokens = lines.tokens
    is_code = kind != KIND["<gap>"]
    size = _SIZE_LEVEL.take(tokens.size, mode="clip") * _HAS_SIZE.take(kind)
    is_name = kind_mask(NAMES).take(kind)
    parens = np.minimum(lines.parens, _MOST_PARENS)
    closures = np.minimum(lines.token_closures, _MOST_CLOSURES)
    place = ((parens * (_MOST_CLOSURES + 1) + closures) * 3 + repeats.short_run) * 3
    rows = (
        (kind * np.int32(len(_SIZE_STEPS) + 1) + size) * 2 + is_new,
        (tokens.first_group * np.int32(GROUPS) + tokens.last_group) * is_name,
        (tokens.spelling * 2 + _IS_VARIABLE.take(kind)) * is_name,
        (place + repeats.long_run) * is_code,
    )
    return np.stack(rows, dtype=np.int32)


def _line_features(
    lines: Statements, kind: Array, is_new: Array, repeats: Repeats, dead_code: Array
) -> Array:
    def share(per_token: Array) -> Array:
        return run_sums(per_token, lines.first) / lines.length

    closures = lines.token_closures.take(lines.first)
    nesting = np.minimum(lines.depth + closures, 12)
    tallies = tally_lines(lines, kind, is_new)
    decisions = sum(tallies[sort] for sort in _DECISIONS)
    columns = (
        np.ones(len(nesting)),
        before(lines.is_gap),
        lines.is_annotated_test,
        nesting / 3,
        np.maximum(nesting - 2, 0) / 2,
        np.maximum(nesting - 4, 0) / 2,
        np.minimum(lines.loops, 6) / 2,
        np.minimum(lines.guards, 6) / 2,
        np.minimum(closures, 6) / 2,
        np.log(lines.length) - 2,
        np.log1p(decisions),
        np.log1p(decisions * nesting),
        np.log1p(np.maximum.reduceat(lines.token_closures, lines.first)),
        np.log1p(np.maximum.reduceat(lines.parens, lines.first)),
        sum(tallies[sort] for sort in _DATA) / lines.length,
        np.log1p(_dead_code_by_line(lines, dead_code)),
        share(repeats.short_run > 0),
        share(repeats.long_run > 0),
        share(repeats.renamed_run > 0),
        share(repeats.renamed_run > 1),
        share(repeats.shape_run > 0),
        share(repeats.shape_run > 1),
        share(repeats.renamed_period > 1),
        share(repeats.renamed_period > 2),
        share(repeats.shape_period > 1),
        share(repeats.shape_period > 2),
        share((repeats.shape_period > 2) & (repeats.shape_run > 1)),
        repeats.line / 2,
        repeats.line_shape / 2,
        repeats.is_shaped_like_line_above,
        *(np.log1p(tallies[sort]) for sort in SORTS[1:]),
    )
    features = np.stack(columns, dtype=np.float32)
    features *= ~lines.is_gap
    return np.ascontiguousarray(features.T)


def _dead_code_by_line(lines: Statements, offsets: Array) -> Array:
    """Each goes to the line above. What stands before a method's first line is its Javadoc."""
    above = lines.tokens.offset.take(lines.first).searchsorted(offsets) - 1
    return np.bincount(above, minlength=len(lines.first))
