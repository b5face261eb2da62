"""`path:line: message`, one line a failing method."""

from collections.abc import Iterator

from readlint.records import Report
from readlint.wording import log_safe, verdict_with_reasons


def render(report: Report) -> Iterator[str]:
    for finding in report.failures:
        method = finding.method
        yield log_safe(f"{method.path}:{method.start_line}: {verdict_with_reasons(finding)}") + "\n"
