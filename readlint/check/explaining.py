"""Finds reasons for the findings that a format will show, and for no others."""

from collections.abc import Callable

from readlint.batching import MODEL_BATCH_BYTES, batches_by_size
from readlint.progress import with_progress
from readlint.records import Explanation, Finding, Report
from readlint.workers import Map

Shown = Callable[[Report], list[Finding]]


def finish(report: Report, shown: Shown, spread: Map) -> Report:
    report.findings.sort(key=lambda finding: (finding.method.path, finding.method.start_line))
    report.problems = sorted(set(report.problems), key=lambda each: (each.path, each.line or 0, each.message))
    batches = list(
        batches_by_size(shown(report), lambda finding: len(finding.method.code), MODEL_BATCH_BYTES)
    )
    results = with_progress(spread(_explain, batches), len(batches), "Finding reasons")
    explained = {
        id(finding): finding._replace(explanation=explanation)
        for batch, explanations in zip(batches, results, strict=True)
        for finding, explanation in zip(batch, explanations, strict=True)
    }
    report.findings = [explained.get(id(finding), finding) for finding in report.findings]
    return report


def _explain(findings: list[Finding]) -> list[Explanation]:
    from readlint.model.scorer import shipped_scorer
    from readlint.reasons import explain

    return explain(findings, shipped_scorer())
