"""A method that does too many things."""

import re
from collections.abc import Iterable
from functools import partial
from heapq import nlargest
from itertools import chain
from math import log1p
from operator import attrgetter
from typing import NamedTuple

from readlint.english import listed, plural
from readlint.java.syntax import LOOPS, NESTS, TRIES
from readlint.reasons.advice import STEP, VALUE, Advice, Edit, Suspect, quoted, replacing
from readlint.reasons.parts import Part
from readlint.reasons.survey import Survey

_FEWEST_STATEMENTS = 12
_FEWEST_TOKENS = 300
_TABLE_TOKENS = 60  # a statement: past this, a method is mostly one expression or table
_LONG_CHANGE = 0.25  # a change is blamed for length if it wrote this share of the statements
_MOST_STEPS = 3
_SMALLEST_STEP = 4  # statements
_SMALLEST_SHARE = 0.12
_LARGEST_SHARE = 0.7
# A few words after any numbering or rule, and no note to self.
_TITLE = re.compile(
    rb"//[\s\d.)=*/-]*+(?!TODO|FIXME|XXX|NOTE)([\w\x80-\xff ,'-]{3,60})[\s.:=*/]*"
)


class _Step(NamedTuple):
    start: int
    size: int  # in statements
    name: str


def inspect(survey: Survey) -> Suspect | None:
    count = len(survey.statements)
    if _is_short(survey):
        return None
    steps = _steps(survey)
    measures = {
        "statements": log1p(count),
        "steps": log1p(len(steps)),
        "blocks": log1p(sum(step.type in NESTS for step in steps)),
        "variables": log1p(len(survey.variables)),
        "words": log1p(len(survey.uses)),
        "loops": log1p(len(survey.of(*LOOPS))),
        "cases": len(survey.of("switch_label")) / max(count, 1),
        "comments": log1p(len(survey.of("line_comment"))),
    }
    is_in_change = len(survey.touched(survey.statements)) > _LONG_CHANGE * count
    return Suspect(measures, partial(advise, survey), is_in_change)


def advise(survey: Survey) -> Advice:
    count = len(survey.statements)
    steps = _steps(survey)
    size = plural(count, "statement")
    repair: Iterable[Edit] = chain(
        replacing(steps[len(steps) // 2 :], b""), replacing(steps[:1], STEP)
    )
    if _is_short(survey):
        advice = "no one thing stands out, so simplify it or split it"
    elif survey.token_count > _TABLE_TOKENS * max(count, 1):
        size = f"{survey.token_count:,} tokens in {size}"
        advice = "move its data to constants or a file, or build it from named parts"
        values = [part for step in steps for part in survey.parts_by_statement[step][:1]]
        repair = replacing(values, VALUE)
    elif len(named := _titled(survey, steps)) > 1 or (named := _large_blocks(survey)):
        largest = sorted(nlargest(_MOST_STEPS, named, key=attrgetter("size")))
        examples = [f"{step.name} (line {survey.line(step.start)})" for step in largest]
        advice = f"make a method of each step, such as {listed(examples)}"
    else:
        advice = "split it into steps with names"
    return Advice("length", 0, len(survey.code), f"{size}: {advice}", repair)


def _is_short(survey: Survey) -> bool:
    return len(survey.statements) < _FEWEST_STATEMENTS and survey.token_count < _FEWEST_TOKENS


def _steps(survey: Survey) -> list[Part]:
    """The outermost statements, looking through a `try` that wraps most of the method."""
    steps = [statement for statement in survey.statements if statement.depth == 0]
    for step in steps:
        if step.type in TRIES:
            inside = [each for each in survey.statements if each.parent is step]
            return inside if len(inside) > len(steps) else steps
    return steps


def _titled(survey: Survey, steps: list[Part]) -> list[_Step]:
    """The steps that a comment of one line heads."""
    starts = {step.start for step in steps}
    headings = []
    parts = survey.parts
    for before, comment, after in zip(parts, parts[1:], parts[2:], strict=False):
        if comment.type == "line_comment" and after.start in starts:
            is_trailing = survey.line(before.start) == survey.line(comment.start)
            if before.type != "line_comment" and not is_trailing:
                headings.append(comment)
    ends = [*(heading.start for heading in headings[1:]), len(survey.code)]
    return [
        _Step(heading.start, size, quoted(title[1].rstrip(b" -")))
        for heading, end in zip(headings, ends, strict=False)
        if (title := _TITLE.fullmatch(survey.text(heading)))
        and (size := survey.statements_in(heading.start, end)) > 1
    ]


def _large_blocks(survey: Survey) -> list[_Step]:
    """The outermost loops and branches that are a fair part of the method, but not most."""
    count = len(survey.statements)
    smallest = min(max(_SMALLEST_SHARE * count, _SMALLEST_STEP), _FEWEST_STATEMENTS)
    found = []
    end = 0
    for part in survey.statements:
        if part.type in NESTS and part.start >= end and not part.is_else_if:
            size = survey.statements_in(part.start, part.end)
            if smallest <= size <= _LARGEST_SHARE * count:
                found.append(_Step(part.start, size, f"the `{part.keyword}`"))
                end = part.end
    return found
