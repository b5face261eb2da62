"""Reasons that lie in one statement: a dense line, a tangled condition or a long chain of calls."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from readlint.encoding.tokens import GAP, Array, tokenize
from readlint.encoding.vocabulary import ENDS_STATEMENT, KIND, kind_mask
from readlint.reasons.reading import Reading, Suspect
from readlint.records import Reason
from readlint.wording import plural

_TRIED = 2  # statements rescored a method
_LEAST_SHARE = 0.02
_CONDITIONS, _CHAIN, _WIDTH, _OPERATORS = 3, 4, 95, 5  # from here on, each is plainly too much for one line
_FEWEST_TOKENS = 10
_IS_BRACE = kind_mask("{ }")
_IS_CONTROL = kind_mask("if else while for")
_IS_LOGIC = kind_mask("&& ||")
_IS_ARITHMETIC = kind_mask("+ - * / % & | ^ ~ << == != <= >= ++ -- [")
_IS_COMPARISON = kind_mask("< > >>")
# What is left of a statement once its work has moved to a method with a name.
_ASSIGNMENT, _TEST = tokenize([b"result = findTotal(order);"]), tokenize([b"if (isAllowed(order))"])


class _Measures(NamedTuple):
    """Counts for each statement, or for one."""

    conditions: Array
    ternaries: Array
    chained: Array
    operators: Array
    calls: Array
    statements: Array
    commas: Array
    width: Array  # of its widest line
    tokens: Array
    rows: Array


def suspects(reading: Reading) -> Iterator[Suspect]:
    lines = reading.lines
    follows_end = ENDS_STATEMENT.take(reading.tokens.kind.take(lines.first - 1))
    starts = np.flatnonzero(lines.starts_statement | lines.is_gap | follows_end)
    ends = np.append(starts[1:], len(lines.first))
    measures = _measure(reading, starts)
    share, changed = (
        np.add.reduceat(reading.share, starts),
        np.logical_or.reduceat(reading.is_changed, starts),
    )
    is_clear = _is_tangled(measures) | _is_chain(measures) | _is_dense(measures)

    method = lines.method.take(starts)
    order = np.lexsort((-share, ~(changed & is_clear), ~is_clear, measures.tokens < _FEWEST_TOKENS, method))
    rank = np.arange(len(order)) - method.searchsorted(method)
    for place in range(_TRIED):
        chosen = order[rank == place]
        is_worth_trying = (is_clear & ((share >= _LEAST_SHARE) | changed)) | (place == 0)
        chosen = chosen[(is_worth_trying & (measures.tokens >= _FEWEST_TOKENS)).take(chosen)]
        if not len(chosen):
            return
        spans = [slice(start, end) for start, end in zip(starts[chosen], ends[chosen], strict=True)]
        for statement, span, gain in zip(chosen, spans, _gains(reading, method[chosen], spans), strict=True):
            is_header = span.start == reading.lines_of(method[statement]).start
            kind, message = _describe(_Measures(*(column[statement] for column in measures)), is_header)
            worst = span.start + (reading.share[span] + reading.is_changed[span]).argmax()
            reason = Reason(kind, int(reading.source_line[worst]), message, gain)
            yield Suspect(int(method[statement]), reason, bool(is_clear[statement]))


def _measure(reading: Reading, starts: Array) -> _Measures:
    tokens, lines = reading.tokens, reading.lines
    kind = tokens.kind
    before = np.roll(kind, 1)

    def count(mask: Array) -> Array:
        return np.add.reduceat(mask, lines.first.take(starts), dtype=np.int32)

    def most_on_a_line(per_line: Array) -> Array:
        return np.maximum.reduceat(per_line, starts)

    is_name = kind >= KIND["<name>"]
    logic = count(_IS_LOGIC.take(kind))
    is_operator = _IS_ARITHMETIC.take(kind) | (_IS_COMPARISON.take(kind) & ~tokens.cramped)
    is_operator &= np.roll(kind, -1) != KIND["]"]
    spaces = np.clip(np.diff(tokens.offset, prepend=0) - np.roll(tokens.size, 1), 0, 1)
    characters = (tokens.size + spaces * ~tokens.starts_row) * (kind != KIND["<text-block>"])
    on_first_row = tokens.row == tokens.row.take(lines.first).take(reading.token_line)
    return _Measures(
        conditions=logic + (logic > 0),
        ternaries=count((kind == KIND["?"]) & (before != KIND["<"]) & (before != KIND[","])),
        chained=most_on_a_line(
            reading.count_by_line((kind == KIND["."]) & (before == KIND[")"]) & ~tokens.starts_row)
        )
        + 1,
        operators=most_on_a_line(reading.count_by_line(is_operator)),
        calls=most_on_a_line(reading.count_by_line((kind == KIND["("]) & np.roll(is_name, 1))),
        statements=most_on_a_line(reading.count_by_line((kind == KIND[";"]) & (lines.parens == 0))),
        commas=count((kind == KIND[","]) & (lines.parens == 1)),
        width=most_on_a_line(reading.count_by_line(characters * on_first_row)),
        tokens=count(~_IS_BRACE.take(kind)),
        rows=np.diff(starts, append=len(lines.first)),
    )


def _is_tangled(measures: _Measures) -> Array:
    is_tangled: Array = measures.conditions + measures.ternaries >= _CONDITIONS
    return is_tangled | (measures.ternaries >= 2)


def _is_chain(measures: _Measures) -> Array:
    return measures.chained >= _CHAIN


def _is_dense(measures: _Measures) -> Array:
    is_busy = (measures.operators >= _OPERATORS) | (measures.calls >= _OPERATORS)
    is_dense: Array = is_busy | (measures.width >= _WIDTH) | (measures.statements >= 2)
    return is_dense


def _describe(measures: _Measures, is_header: bool) -> tuple[str, str]:
    conditions, ternaries, chained, operators, calls, statements, commas, width, _, rows = map(int, measures)
    if statements >= 3 or (statements == 2 and not _is_tangled(measures)):
        return "dense-line", f"{statements} statements on one line: give each its own line"
    if _is_tangled(measures):
        found = _listed(plural(conditions, "condition"), plural(ternaries, "ternary", "ternaries"))
        advice = "give the condition a name" if conditions > ternaries else "write it as if and else"
        where = "on one line" if rows == 1 else "in one statement"
        return "tangled-condition", f"{found} {where}: {advice}, or move it to a method"
    if _is_chain(measures):
        advice = "put each call on its own line, or name a result along the way"
        return "call-chain", f"{chained} chained calls on one line: {advice}"
    if is_header and not statements:
        advice = "put each parameter on its own line, or group some in an object"
        return (
            "dense-line",
            f"a signature of {plural(commas + 1, 'parameter')}, {width} characters wide: {advice}",
        )
    found = _listed(plural(operators, "operator"), plural(calls, "call"))
    found = f"{found} in {width} characters" if found else f"{width} characters"
    return "dense-line", f"{found} on one line: split it, and give its parts names"


def _listed(*counts: str) -> str:
    return " and ".join(count for count in counts if not count.startswith("0 "))


def _gains(reading: Reading, methods: Array, spans: list[slice]) -> list[float]:
    """Put a short call in place of each statement. Its braces stay, so the blocks around it do too."""
    tokens = reading.tokens
    columns = {
        name: getattr(tokens, name).copy() for name in ("kind", "size", "spelling", "identity", "cramped")
    }
    kept, starts_row = np.ones(len(tokens.kind), bool), tokens.starts_row.copy()
    for span in map(reading.tokens_of, spans):
        template = (
            _TEST
            if _IS_CONTROL[tokens.kind[span.start]] and _IS_BRACE[tokens.kind[span.stop - 1]]
            else _ASSIGNMENT
        )
        places = span.start + np.flatnonzero(~_IS_BRACE.take(tokens.kind[span]))
        used, unused = np.split(places, [len(template.kind) - 2 * GAP])
        for name, column in columns.items():
            column[used] = getattr(template, name)[GAP:-GAP]
        kept[unused] = False
        starts_row[used[1:]] = False
    repaired = replace(tokens, starts_row=starts_row, **columns)
    return reading.gains(methods, reading.select(methods, repaired, kept))
