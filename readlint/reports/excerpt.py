"""A method's source lines, each with its heat."""

import math
from operator import attrgetter
from typing import NamedTuple

from readlint.records import Finding
from readlint.reports.escaping import printable

HOTTEST = 3
_HOTTEST_SHOWN = 2
_COLD_FROM = 4.4
_FALL_TO_FULL_HEAT = 1.5


class SourceLine(NamedTuple):
    number: int
    text: str
    heat: int  # 0 to HOTTEST


def source_lines(finding: Finding) -> list[SourceLine]:
    """Without the method's own indentation."""
    method = finding.method
    indent = len(method.indentation.expandtabs(4))
    code = (method.indentation + method.code).decode(errors="replace").expandtabs(4)
    heat = _heat_by_line(finding)
    lines = []
    for number, text in enumerate(code.split("\n"), start=method.start_line):
        shown = printable(text[:indent].lstrip() + text[indent:].rstrip())
        lines.append(SourceLine(number, shown, heat.get(number, 0)))
    return lines


def _heat_by_line(finding: Finding) -> dict[int, int]:
    shares = finding.explanation.shares if finding.explanation else {}
    # A method that reads well has a worst line too, and it should not glow.
    glow = min(1, max(0.0, _COLD_FROM - finding.score) / _FALL_TO_FULL_HEAT)
    scale = HOTTEST * glow / (max(shares.values(), default=0) or 1)
    return {
        line: min(HOTTEST, math.floor(share * scale + 0.4)) for line, share in shares.items()
    }


def worst_lines(finding: Finding) -> list[SourceLine]:
    """The lines that the reasons name, each after the line above it, and the hottest few."""
    lines = source_lines(finding)
    changed = finding.changed_lines
    blamed = [line for line in lines if line.number in changed or not changed]
    hottest = sorted(blamed, key=attrgetter("heat"), reverse=True)[:_HOTTEST_SHOWN]
    named = {reason.line for reason in finding.reasons}
    wanted = named | {line.number for line in hottest if line.heat}
    wanted |= {line.number for line in lines if line.number + 1 in named and line.text}
    return [line for line in lines if line.number in wanted]


def hottest_line(finding: Finding, lines: list[SourceLine]) -> int:
    """Among the changed lines, if there are any. A tie goes to one that a reason names."""
    named = {reason.line for reason in finding.reasons}

    def claim(line: SourceLine) -> tuple[bool, int, bool]:
        return line.number in finding.changed_lines, line.heat, line.number in named

    return max(lines, key=claim).number
