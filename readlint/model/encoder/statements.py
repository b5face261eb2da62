"""Rewrites tokens as one statement a line, without all that a formatter or a style decides."""

from typing import NamedTuple

import numpy as np

from readlint.model.encoder.arrays import Array, after, before, cover
from readlint.model.encoder.brackets import Brackets
from readlint.model.encoder.structure import Ranges, find_structure
from readlint.model.encoder.tokens import GAP, Tokens
from readlint.model.encoder.vocabulary import FIRST_NAME, KIND, MODIFIERS, kind_mask
from readlint.model.encoder.word_groups import group_number

_TRAILS = kind_mask(") ; ,")  # these stay with the line before
_IS_MODIFIER = kind_mask(MODIFIERS)
_TEST_WORDS = group_number("test double")


class Statements(NamedTuple):
    """Each gap token is a line of its own."""

    tokens: Tokens
    token_line: Array
    parens: Array  # for each token: how deep it is in its line's brackets
    token_closures: Array  # for each token: the lambdas and anonymous classes that hold it
    # The rest has one entry a line.
    first: Array  # its first token
    length: Array
    method: Array  # counted from 1; the gap after a method belongs to it
    is_gap: Array
    depth: Array  # the branches, loops and guards that hold it
    loops: Array
    guards: Array
    is_annotated_test: Array


def find_statements(tokens: Tokens) -> Statements:
    brackets = Brackets(tokens.kind)
    structure = find_structure(tokens.kind, brackets)
    annotations, names = _annotations(tokens.kind, brackets)
    kind = tokens.kind.copy()
    kind[structure.labels] = KIND["<label>"]

    is_dropped = structure.is_block_brace | _IS_MODIFIER.take(kind)
    is_dropped |= cover(*annotations, len(kind)) > 0
    size = _join_strings(kind, tokens.size, is_dropped)
    # A parameter keeps one token for its annotations: a framework may dictate the signature.
    previous = kind.take(annotations.starts - 1)
    marks = annotations.starts[kind_mask("( ,").take(previous)]
    marks = marks[~is_dropped.take(marks - 1)]
    is_dropped[marks] = False
    kind[marks] = KIND["<annotation>"]

    kept = np.flatnonzero(~is_dropped)
    kind = kind.take(kept)
    lines_ended = before(structure.ends_line).cumsum(dtype=np.int32).take(kept)
    first = _line_starts(kind, lines_ended)
    length = np.diff(first, append=len(kind))
    is_gap = kind.take(first) == KIND["<gap>"]
    method = (is_gap.cumsum(dtype=np.int32).astype(np.intp) - is_gap) // GAP
    level = brackets.level.take(kept)
    origins = kept.take(first)
    test_marks = names[tokens.last_group.take(names) == _TEST_WORDS]
    return Statements(
        tokens=tokens._replace(size=size).take(kept)._replace(kind=kind),
        token_line=np.arange(len(first)).repeat(length),
        parens=np.maximum(level - level.take(first).repeat(length), 0),
        token_closures=structure.closures.depth_at(kept),
        first=first,
        length=length,
        method=method,
        is_gap=is_gap,
        depth=structure.bodies.depth_at(origins),
        loops=structure.loops.depth_at(origins),
        guards=structure.guards.depth_at(origins),
        is_annotated_test=np.isin(method, brackets.method_ends.searchsorted(test_marks)),
    )


def _annotations(kind: Array, brackets: Brackets) -> tuple[Ranges, Array]:
    """Each annotation with its arguments, and the last token of its name."""
    starts = np.flatnonzero(kind == KIND["@"])
    name_ends = np.flatnonzero((after(kind) != KIND["."]) & (kind != KIND["."]))
    names = name_ends.take(name_ends.searchsorted(starts + 1))
    is_named = kind.take(names) >= FIRST_NAME
    starts, names = starts[is_named], names[is_named]
    ends = np.where(kind.take(names + 1) == KIND["("], brackets.closer(names + 1), names)
    return Ranges(starts, ends + (kind.take(ends) != KIND["<gap>"])), names


def _join_strings(kind: Array, size: Array, is_dropped: Array) -> Array:
    """Formatters cut a long string into `"a" + "b"`. Drop the later pieces, and give sizes."""
    strings = np.flatnonzero(kind == KIND["<string>"])
    is_piece = (kind.take(strings - 1) == KIND["+"]) & (
        kind.take(strings - 2) == KIND["<string>"]
    )
    is_dropped[strings[is_piece]] = True
    is_dropped[strings[is_piece] - 1] = True
    size = size.copy()
    wholes = np.flatnonzero(~is_piece)
    size[strings.take(wholes)] = np.add.reduceat(size.take(strings) - 2, wholes) + 2
    return size


def _line_starts(kind: Array, lines_ended: Array) -> Array:
    is_gap = kind == KIND["<gap>"]
    leaders = np.flatnonzero(~_TRAILS.take(kind) | before(is_gap))
    is_first = np.diff(lines_ended.take(leaders), prepend=-1) > 0
    return leaders.compress(is_first | is_gap.take(leaders))
