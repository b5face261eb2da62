"""Java source to methods, by the quickest parse that can be trusted."""

from collections.abc import Iterator
from typing import NamedTuple

from readlint.java import suppressions
from readlint.java.markers import GeneratorMarks
from readlint.java.outline import Outline, outline
from readlint.java.parsing import (
    may_have_conflict,
    parse_flawless,
    parse_leniently,
    start_clock,
)
from readlint.java.walk import Walk
from readlint.records import Method, Problem

_BYTES_THAT_PAY_FOR_OUTLINES = 200_000  # the first outline must compile a large pattern
_bytes_split = 0


class Split(NamedTuple):
    methods: list[Method]
    generated: list[Method]
    problem: Problem | None = None


def split(path: str, source: bytes) -> Split:
    """Every outermost body in `source`, in order."""
    deadline = start_clock()
    marks = GeneratorMarks(source)
    hints = [*marks.hints, suppressions.HINT] if suppressions.HINT in source else marks.hints
    whole = Outline(source, source, hints)
    if not may_have_conflict(source) and b"\0" not in source:
        # The lines that a GUI builder owns can be anywhere, so nothing may be folded away.
        for each in [whole] if marks.has_guards else _with_outline(whole):
            if root := parse_flawless(each.text, deadline):
                walk = Walk(path, each, root, marks)
                return Split(walk.methods, walk.generated)

    root, fault = parse_leniently(source, deadline)
    walk = Walk(path, whole, root, marks)
    faults = walk.faults if fault is None else [fault]
    if root.has_error and not faults and b"{" not in source:
        faults = [next((child.start_byte for child in root.children if child.has_error), 0)]
    problem = _syntax_problem(path, source, min(faults)) if faults else None
    return Split(walk.methods, walk.generated, problem)


def _with_outline(whole: Outline) -> Iterator[Outline]:
    """The quicker first. Where both parse, they have the same methods."""
    global _bytes_split
    _bytes_split += len(whole.source)
    is_short_run = _bytes_split < _BYTES_THAT_PAY_FOR_OUTLINES
    if is_short_run:
        yield whole
    yield outline(whole.source, whole.hints)
    if not is_short_run:
        yield whole


def _syntax_problem(path: str, source: bytes, offset: int) -> Problem:
    line = source.count(b"\n", 0, offset) + 1
    message = f"not fully checked: a syntax error near line {line} may hide methods"
    if "\ufffd".encode() in source:
        message += "; the file also has bytes that the `encoding` setting does not fit"
    return Problem(path, "error", message, line)
