"""A report's files and methods, as the page's script takes them."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import get_args

from readlint.inputs.source_sets import is_test_code
from readlint.records import Finding, Label, NoSplit, Report, Split
from readlint.reports.escaping import printable
from readlint.reports.excerpt import hottest_line, source_lines
from readlint.reports.html.history import past_of
from readlint.reports.splits import split_command, split_lines
from readlint.reports.wording import shown_reasons, verdict

_LABELS = get_args(Label)
_SOURCE_ROOT = re.compile(r"(?:^|/)src/(?:[\w-]+/java/|(?:java|main|test)/)?")


def files(report: Report) -> list[list[object]]:
    return [
        [printable(path), *map(printable, _module_and_package(path)), is_test_code(path)]
        for path in _paths(report)
    ]


def rows(report: Report) -> Iterator[list[object]]:
    """Lists, since a key for each field would double the size of a large page."""
    numbers = {path: number for number, path in enumerate(_paths(report))}
    for finding in report.findings:
        method = finding.method
        place = [numbers[method.path], method.start_line, method.end_line]
        grade = [finding.score, finding.limit, _LABELS.index(finding.label)]
        yield [printable(method.name), *place, *grade, _extras(report, finding)]


def details(report: Report) -> Iterator[dict[str, object] | None]:
    """One for each row. With all its code, the page of a whole project would be huge."""
    for finding in report.findings:
        is_wanted = report.command == "diff" or finding.explanation or finding.past
        yield _detail(report, finding) if is_wanted and finding.method.code else None


def _paths(report: Report) -> list[str]:
    return list(dict.fromkeys(finding.method.path for finding in report.findings))


def _module_and_package(path: str) -> tuple[str, str]:
    """From the folders: those after a source root, as far as their names are identifiers."""
    *module, inside = _SOURCE_ROOT.split(path)
    *folders, _ = inside.split("/")
    package = list(takewhile(str.isidentifier, reversed(folders)))[::-1]
    module += folders[: len(folders) - len(package)]
    return "/".join(filter(None, module)), ".".join(package)


def _extras(report: Report, finding: Finding) -> dict[str, object]:
    extras = {
        "status": _status(finding),
        "move": _move(report, finding),
        "was": finding.previous_score,
        "suppressedAt": finding.method.suppressed_at,
        "past": finding.past and past_of(finding.past),
        "splitScores": _scores_of(finding.split),
    }
    return {key: value for key, value in extras.items() if value not in (None, "")}


def _status(finding: Finding) -> str:
    if finding.fails:
        return "fails"
    if finding.warns:
        return "warning"
    if finding.method.suppressed_at is not None:
        return "suppressed"
    return "excused" if finding.label == "unreadable" else ""


def _move(report: Report, finding: Finding) -> str:
    previous = finding.previous_score
    if previous is None:
        return "new" if report.command == "diff" else ""
    # `worsened` is never set on a failure of a diff.
    is_blamed = report.command == "diff" and finding.fails and finding.score < previous
    if finding.worsened or is_blamed:
        return "worse"
    return "better" if finding.improved else ""


def _scores_of(split: Split | NoSplit | None) -> list[float] | None:
    if isinstance(split, Split):
        return [split.score, *(part.score for part in split.parts)]
    return None if split is None else []


def _detail(report: Report, finding: Finding) -> dict[str, object]:
    lines = source_lines(finding)
    parts = finding.split.parts if isinstance(finding.split, Split) else ()
    return {
        "verdict": printable(verdict(finding)),
        "reasons": [(each.line, printable(each.message)) for each in shown_reasons(finding)],
        "split": [printable(line) for line in split_lines(finding)],
        "parts": [(each.start_line, each.end_line, printable(each.name)) for each in parts],
        "command": split_command(finding, report.split_options),
        "code": "\n".join(line.text for line in lines),
        "heat": "".join(str(line.heat) for line in lines),
        "changed": sorted(finding.changed_lines),
        "firstShown": hottest_line(finding, lines),
    }
