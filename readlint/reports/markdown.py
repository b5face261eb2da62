"""A table of every failure, for a job summary or a comment."""

import re
from collections.abc import Iterable, Iterator

from readlint.records import Finding, Report, worst_first
from readlint.reports.escaping import inert, printable
from readlint.reports.splits import split_command, split_lines
from readlint.reports.wording import (
    HOW_TO_ACCEPT,
    LAST_RESORT,
    covered_methods,
    movement,
    problem_line,
    shown_reasons,
    shown_score,
    summary,
)

_MOST_BYTES = 1_000_000  # GitHub drops a summary over 1 MiB
_MOST_MOVEMENTS = 20


def render(report: Report) -> Iterator[str]:
    return as_far_as_fits(_lines(report))


def as_far_as_fits(lines: Iterable[str]) -> Iterator[str]:
    size = 0
    for line in lines:
        size += len(line.encode()) + 1
        if size > _MOST_BYTES:
            yield "\nThe rest does not fit in a summary. "
            yield "The `json` and `html` formats have it all.\n"
            return
        yield line + "\n"


def _lines(report: Report) -> Iterator[str]:
    yield from ("## readlint", "", summary(report))
    yield from problem_lines(report)
    if report.failures:
        yield from _table(report, report.failures)
        yield from ("", f"Make the fixes in the table. {LAST_RESORT} `{HOW_TO_ACCEPT}`.")
    if report.new_suppressions:
        yield from ("", "New suppressions:", "")
    for suppression in report.new_suppressions:
        place = as_code(f"{suppression.path}:{suppression.line}")
        yield f"- {place}: {as_text(covered_methods(suppression))}"
    if report.warnings:
        yield from ("", "These pass, with a warning:")
        yield from _table(report, report.warnings)
    yield from _movements("Got worse:", report.setbacks)
    yield from _movements("Improved:", report.improvements)


def problem_lines(report: Report) -> Iterator[str]:
    if report.problems:
        yield ""
        yield from (f"- {as_code(problem_line(problem))}" for problem in report.problems)


def _movements(title: str, findings: list[Finding]) -> Iterator[str]:
    if findings:
        yield from ("", title, "")
    for finding in findings[:_MOST_MOVEMENTS]:
        yield f"- {as_code(finding.method.name)}: {movement(finding)}"
    if len(findings) > _MOST_MOVEMENTS:
        yield f"- and {len(findings) - _MOST_MOVEMENTS:,} more"


def _table(report: Report, findings: list[Finding]) -> Iterator[str]:
    yield ""
    yield "| Method | Score | Was | Limit | What to fix |"
    yield "|---|---|---|---|---|"
    yield from (_row(report, finding) for finding in worst_first(findings))


def place_cell(finding: Finding) -> str:
    method = finding.method
    return _cell_code(method.name) + "<br>" + _cell_code(f"{method.path}:{method.start_line}")


def fixes_cell(report: Report, finding: Finding) -> str:
    fixes = [f"line {each.line}: {as_text(each.message)}" for each in shown_reasons(finding)]
    if finding.growth:
        fixes.append(f"({as_text(finding.growth)})")
    fixes += split_lines(finding, _cell_code, as_text)
    if command := split_command(finding, report.split_options):
        fixes.append(_cell_code(command))
    return "<br>".join(fixes)


def _row(report: Report, finding: Finding) -> str:
    cells = (
        place_cell(finding),
        shown_score(finding.score),
        _previous(finding),
        f"{finding.limit:g}",
        fixes_cell(report, finding),
    )
    return f"| {' | '.join(cells)} |"


def _previous(finding: Finding) -> str:
    return "" if finding.previous_score is None else shown_score(finding.previous_score)


def as_code(text: str) -> str:
    """A code span, where nothing is a tag, a link or a mention."""
    text = inert(text)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _cell_code(text: str) -> str:
    return as_code(text).replace("|", "\\|")


def as_text(text: str) -> str:
    return re.sub(r"[\\`*_$<>\[\]|&~]", r"\\\g<0>", printable(text))
