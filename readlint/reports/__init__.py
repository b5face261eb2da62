"""One module a format. Each has `render`, from a Report to pieces of text."""

from collections.abc import Iterable
from enum import StrEnum
from importlib import import_module
from types import ModuleType

from readlint.records import Finding, Report, worst_first

DETAILED_IN_A_SCAN = 10


class Format(StrEnum):
    TERMINAL = "terminal"
    CONCISE = "concise"
    JSON = "json"
    GITHUB = "github"
    MARKDOWN = "markdown"
    SARIF = "sarif"
    CHECKSTYLE = "checkstyle"
    GITLAB = "gitlab"
    HTML = "html"

    def render(self, report: Report) -> Iterable[str]:
        pieces: Iterable[str] = self.module_for(report).render(report)
        return pieces

    def module_for(self, report: Report) -> ModuleType:
        has_own = report.command == "history" and self is not Format.HTML
        return import_module(f"{__name__}{'.history' if has_own else ''}.{self.value}")

    @property
    def shows_all_scores(self) -> bool:
        return self in (Format.TERMINAL, Format.HTML, Format.JSON)

    @property
    def shows_heat_or_gain(self) -> bool:
        return self in (Format.TERMINAL, Format.HTML, Format.JSON)

    @property
    def shows_splits(self) -> bool:
        return self in (Format.TERMINAL, Format.MARKDOWN, Format.HTML, Format.JSON)

    def shown(self, report: Report) -> list[Finding]:
        """The findings that this format gives reasons for."""
        if report.command in ("explain-file", "explain-method"):
            return list(report.findings)
        if self is Format.HTML:
            return [finding for finding in report.findings if _is_of_concern(finding)]
        if report.command == "history":
            return report.hotspots[: None if self is Format.JSON else DETAILED_IN_A_SCAN]
        if self is Format.TERMINAL and report.command == "scan":
            return worst_first(report.flagged)[:DETAILED_IN_A_SCAN]
        return report.flagged


def _is_of_concern(finding: Finding) -> bool:
    is_low = finding.label == "unreadable" or finding.fails or finding.warns
    return (is_low or finding.worsened) and bool(finding.method.code)
