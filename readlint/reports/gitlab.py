"""GitLab's Code Quality report."""

import json
from collections.abc import Iterator

from readlint.records import Report
from readlint.reports.identity import (
    PROBLEM_RULES,
    RULE,
    fingerprint,
    fingerprinted_failures,
    repository_path,
)
from readlint.wording import blamed_lines, printable, verdict_with_reasons


def render(report: Report) -> Iterator[str]:
    issues = [
        _issue(
            RULE, verdict_with_reasons(finding), mark, "major", finding.method.path, blamed_lines(finding)[0]
        )
        for finding, mark in fingerprinted_failures(report)
    ]
    issues += [
        _issue(
            PROBLEM_RULES["error"],
            message,
            fingerprint(repository_path(path), message),
            "critical",
            path,
            line or 1,
        )
        for path, severity, message, line in report.problems
        if severity == "error"
    ]
    yield json.dumps(issues, indent=1) + "\n"


def _issue(rule: str, message: str, mark: str, severity: str, path: str, line: int) -> dict[str, object]:
    return {
        "description": printable(message),
        "check_name": f"readlint/{rule}",
        "fingerprint": mark,
        "severity": severity,
        "location": {"path": repository_path(path), "lines": {"begin": line}},
    }
