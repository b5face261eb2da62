"""Statements or expressions that were pasted."""

import re
from collections import defaultdict
from functools import partial
from math import log1p

from readlint.english import listed
from readlint.java.lexing import code_tokens
from readlint.reasons.advice import STEP, Advice, Edit, Suspect, lines_named, quoted, replacing
from readlint.reasons.copies import Copy, find_families
from readlint.reasons.parts import CALLS, Part
from readlint.reasons.survey import Survey

_EXPRESSIONS = (*sorted(CALLS), "cast_expression", "array_access")
_SHORTEST_EXPRESSION = 20  # bytes, without spaces
_LONGEST_EXPRESSION = 400
_FEWEST_USES = 3
_FEWEST_TOKENS = 7
_MOST_SWAPS = 2
_WRAP = re.compile(rb"(?<=[(.])\s+|\s+(?=[.)])")
_LINE = 20  # tokens


def inspect(survey: Survey) -> Suspect | None:
    families = find_families(survey)
    touched = [family for family in families if _changed(survey, family)]
    families = touched or families
    uses, saved = _most_repeated_expression(survey)
    if not families and not uses:
        return None
    worst = max(families, key=_weight, default=[])
    copies = [copy for family in families for copy in family]
    pasted = _weight([copy for copy in copies if copy.length > 1])
    copied = _weight(copies)
    measures = {
        "largest": log1p(max((copy.weight for copy in copies), default=0) / _LINE),
        "family": log1p(_weight(worst) / _LINE),
        "share of family": _weight(worst) / survey.token_count,
        "copies": log1p(len(worst)),
        "pasted": log1p(pasted / _LINE),
        "share pasted": pasted / survey.token_count,
        "copied": log1p(copied / _LINE),
        "share copied": copied / survey.token_count,
        "expression": log1p(saved / _LINE),
        "share of expression": saved / survey.token_count,
    }
    if touched or saved <= _weight(worst):
        return Suspect(measures, partial(_advise_on_copies, survey, worst), bool(touched))
    advise = partial(_advise_on_expression, survey, uses)
    return Suspect(measures, advise, bool(survey.touched(uses)))


def _weight(copies: list[Copy]) -> float:
    return sum(copy.weight for copy in copies)


def _changed(survey: Survey, family: list[Copy]) -> list[Copy]:
    """The copies that the change made. It may have pasted one above what it copied."""
    if not survey.changed_lines:
        return []
    mirrored = [copy.mirrored() for copy in family]
    return [
        copy
        for copy in family + mirrored
        if survey.is_changed(*_span(survey, copy.start, copy.length))
    ]


def _most_repeated_expression(survey: Survey) -> tuple[list[Part], int]:
    """Its uses, and how many tokens a variable would save."""
    by_text = defaultdict(list)
    for part in survey.of(*_EXPRESSIONS):
        is_value = part.parent.type != "expression_statement"
        if is_value and _SHORTEST_EXPRESSION <= part.end - part.start <= _LONGEST_EXPRESSION:
            by_text[b"".join(survey.text(part).split())].append(part)
    best: tuple[list[Part], int] = [], 0
    for text, uses in by_text.items():
        if len(uses) >= _FEWEST_USES and len(text) >= _SHORTEST_EXPRESSION:
            size = len(code_tokens(survey.text(uses[0])))
            if size >= _FEWEST_TOKENS and size * (len(uses) - 1) > best[1]:
                best = uses, size * (len(uses) - 1)
    return best


def _advise_on_expression(survey: Survey, uses: list[Part]) -> Advice:
    first = (survey.touched(uses) or uses)[0]
    text = quoted(_WRAP.sub(b"", survey.text(first)))
    message = (
        f"{text} is written {len(uses):,} times: give it a name, as a variable or a method"
    )
    repair = replacing(uses[1:], b"current")
    return Advice("repeated-code", first.start, uses[-1].end, message, repair)


def _advise_on_copies(survey: Survey, copies: list[Copy]) -> Advice:
    copy = (_changed(survey, copies) or copies)[0]
    span = _span(survey, copy.start, copy.length)
    here = _lines(survey, span)
    there = _lines(survey, _span(survey, copy.original, copy.length))
    found = f"{here} {'repeat' if '-' in here else 'repeats'} {there}"
    if 0 < len(copy.swaps) <= _MOST_SWAPS:
        found += ", with " + listed(
            [f"{quoted(new)} for {quoted(old)}" for old, new in copy.swaps]
        )
    elif copy.swaps:
        found += f", with {len(copy.swaps):,} names or values changed"
    if len(copies) > 1:
        found += f" ({len(copies) + 1:,} times in all)"
    spans = (_span(survey, each.start, each.length) for each in copies)
    repair = (Edit(*each, STEP + _unmatched_braces(survey, each)) for each in spans)
    return Advice("repeated-code", *span, f"{found}: make them one method", repair)


def _span(survey: Survey, first: int, length: int) -> tuple[int, int]:
    statements = survey.statements[first : first + length]
    following = survey.statements[first + length : first + length + 1]
    limit = following[0].start if following else len(survey.code)
    ends = [each.end if each.end <= limit else survey.head_end(each) for each in statements]
    return statements[0].start, min(max(ends), limit)


def _lines(survey: Survey, span: tuple[int, int]) -> str:
    return lines_named(survey.line(span[0]), survey.line(span[1] - 1))


def _unmatched_braces(survey: Survey, span: tuple[int, int]) -> bytes:
    """A copy can start or end in the middle of a block, which must stay whole."""
    tokens = code_tokens(survey.code[span[0] : span[1]])
    opened = tokens.count(b"{") - tokens.count(b"}")
    return b"{" * opened + b"}" * -opened
