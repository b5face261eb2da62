"""How each method looks on the page. This moves only the scores of methods that pass."""

import numpy as np

from readlint.model.encoder.arrays import Array, after, before, cover
from readlint.model.encoder.rows import Rows
from readlint.model.encoder.statements import Statements
from readlint.model.encoder.tokens import Batch
from readlint.model.encoder.vocabulary import FIRST_NAME, KIND, kind_mask

LAYOUT_FEATURES = (
    "rows",
    "mean width",
    "greatest width",
    "mean tokens",
    "most tokens",
    "mean names",
    "most names",
    "past 60",
    "past 90",
    "cramped",
    "tight braces",
    "name size",
    "short names",
    "uneven steps",
    "sizes of step",
    "rows a statement",
    "shared rows",
    "ragged",
    "blank rows",
    "comments",
    "comment size",
    "greatest width of a comment",
)
_WANTS_SPACE = kind_mask("= + * / % == != <= >= && || += -= -> ?")
_WANTS_SPACE_AFTER = kind_mask("if for while")
_IS_CLOSING_MARK = kind_mask("{ } ) ; , <gap>")  # a row of these alone is house style
_MOVES_WITH_STYLE = kind_mask("<gap> case default else catch finally while .")
_BLANKS = bytes(range(ord(" ") + 1))
_WIDEST_STEP = 64
_TAB_WIDTHS = (4, 8)
_TEXT_BLOCK_WIDTH = 8  # its true size depends on its indentation


def layout_features(batch: Batch, lines: Statements) -> Array:
    """(methods, features)"""
    kind, offset, size = batch.tokens[:3]
    rows = Rows(batch)
    touches = offset == before(offset + size)
    is_cramped = (_WANTS_SPACE.take(kind) & touches) | ((kind == KIND[","]) & after(touches))
    is_solid = ~_IS_CLOSING_MARK.take(kind)
    width = rows.sum(
        np.where(kind == KIND["<text-block>"], _TEXT_BLOCK_WIDTH, size) * is_solid
    )
    is_name = kind >= FIRST_NAME
    tokens, names = rows.sum(is_solid), rows.sum(is_name)
    method = rows.method[rows.has_code]
    code_rows = np.maximum(rows.total(method, tokens > 0), 1)

    all_names = np.maximum(rows.total(method, names), 1)

    def per_row(values: Array) -> Array:
        return rows.total(method, values) / code_rows

    statements = np.maximum(rows.total(lines.method, ~lines.is_gap), 1)
    shared_rows, ragged = _untidy_statements(batch, lines, rows)
    columns = (
        np.log(code_rows) - 2,
        np.log1p(per_row(width)) - 3,
        np.log1p(rows.greatest(method, width)) - 4,
        np.log1p(per_row(tokens)) - 2,
        np.log1p(rows.greatest(method, tokens)) - 2.5,
        np.log1p(per_row(names)) - 1,
        np.log1p(rows.greatest(method, names)) - 2,
        np.log1p(per_row(np.maximum(width - 60, 0))),
        np.log1p(rows.total(method, np.maximum(width - 90, 0)) / 10),
        np.log1p(4 * per_row(rows.sum(is_cramped))),
        np.log1p(10 * per_row(rows.sum(_is_tight(kind, touches)))),
        rows.total(method, rows.sum(size * is_name)) / all_names / 3,
        np.log1p(10 * rows.total(method, rows.sum(is_name & (size < 3))) / all_names),
        *_indent_steps(batch, rows),
        np.log(code_rows / statements),
        np.log1p(10 * shared_rows / statements),
        np.log1p(10 * ragged / statements),
        *_notes(batch, rows, code_rows),
    )
    return np.stack(columns, axis=1, dtype=np.float32)[1:]


def no_layout(lines: Statements) -> Array:
    return np.zeros((lines.method[-1], len(LAYOUT_FEATURES)), np.float32)


def _is_tight(kind: Array, touches: Array) -> Array:
    """As in `if(` and `){`."""
    previous = before(kind)
    return touches & (
        ((kind == KIND["{"]) & (previous == KIND[")"])) | _WANTS_SPACE_AFTER.take(previous)
    )


def _indent_steps(batch: Batch, rows: Rows) -> tuple[Array, Array]:
    """Of changes in indentation: the share that fit no unit, and how many sizes there are."""
    is_gap = batch.tokens.kind.take(rows.first_tokens) == KIND["<gap>"]
    is_indented = ~is_gap & ~before(is_gap)  # a method's first row is cut from its indentation
    offsets = batch.tokens.offset.take(rows.first_tokens[is_indented])
    steps = abs(np.diff(rows.indent(offsets, _TAB_WIDTHS[0])))
    method = rows.method_of(offsets)
    is_step = (steps > 0) & (np.diff(method) == 0)
    steps, method = steps[is_step], method[1:][is_step]
    unit = np.full(rows.count, _WIDEST_STEP)
    np.minimum.at(unit, method, steps)
    uneven = rows.total(method, steps % np.maximum(unit, 2).take(method) > 0)
    has_size = np.zeros((rows.count, _WIDEST_STEP), bool)
    has_size[method, steps % _WIDEST_STEP] = True
    return 2 * uneven / np.maximum(rows.total(method), 1), np.log1p(has_size.sum(axis=1))


def _untidy_statements(batch: Batch, lines: Statements, rows: Rows) -> tuple[Array, Array]:
    """For each method, the statements that share a row, and those indented out of step."""
    kind, offset = lines.tokens.kind.take(lines.first), lines.tokens.offset.take(lines.first)
    row = rows.starts.searchsorted(offset, "right") - 1
    shares_row = (row == before(row)) & ~_MOVES_WITH_STYLE.take(kind)

    is_fixed = ~_MOVES_WITH_STYLE.take(kind) & ~shares_row & ~before(lines.is_gap)
    offset, method = offset[is_fixed], lines.method[is_fixed]
    nesting = (lines.depth + lines.token_closures.take(lines.first))[is_fixed]
    readings = []
    for tab_width in _TAB_WIDTHS:
        indent = rows.indent(offset, tab_width)
        is_ragged = np.sign(np.diff(indent)) != np.sign(np.diff(nesting))
        readings.append(rows.total(method[1:], is_ragged & (np.diff(method) == 0)))
    return rows.total(lines.method, shares_row), np.min(readings, axis=0)


def _notes(batch: Batch, rows: Rows, code_rows: Array) -> tuple[Array, ...]:
    starts, stops = batch.comment_starts, batch.comment_stops
    first_rows, last_rows = (
        rows.starts.searchsorted(each, "right") - 1 for each in (starts, stops)
    )
    method = rows.method_of(starts)
    # Without its blanks, so that indentation and trailing spaces make no difference.
    comments = map(batch.text.__getitem__, map(slice, starts.tolist(), stops.tolist()))
    ink = np.array([len(comment.translate(None, _BLANKS)) for comment in comments], np.int32)
    is_used = rows.has_code | (cover(first_rows, last_rows + 1, len(rows.starts)) > 0)
    is_break = ~is_used & before(is_used)
    is_break[-1] = False  # the padding after the batch
    return (
        np.log1p(8 * rows.total(rows.method, is_break) / code_rows),
        np.log1p(8 * rows.total(method) / code_rows),
        np.log1p(rows.total(method, ink) / code_rows / 4),
        np.log1p(rows.greatest(method, ink // (last_rows - first_rows + 1)) / 40),
    )
