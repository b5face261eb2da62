"""Every method that was scored, one a line."""

import json
from collections.abc import Iterator, Sequence

from readlint.records import Finding, NoSplit, Problem, Report, Skipped, Suppression
from readlint.reports.splits import split_command

SCHEMA = 1


def render(report: Report) -> Iterator[str]:
    yield f'{{"schema": {SCHEMA}, "model": {json.dumps(report.model)},\n "methods": ['
    for index, finding in enumerate(report.findings):
        yield f"{',' if index else ''}\n  {json.dumps(_method(report, finding))}"
    yield "]"
    lists: dict[str, Sequence[Problem | Skipped | Suppression]] = {
        "problems": report.problems,
        "skipped": report.coverage.skipped,
        "new_suppressions": report.new_suppressions,
    }
    for key, records in lists.items():
        yield f',\n "{key}": {json.dumps([record._asdict() for record in records])}'
    yield f',\n "summary": {json.dumps(counts(report))}}}\n'


def counts(report: Report) -> dict[str, int]:
    return {
        "files": report.coverage.files,
        "methods": len(report.findings),
        "failed": len(report.failures),
        "warned": len(report.warnings),
        "worsened": sum(finding.worsened for finding in report.findings),
        "improved": len(report.improvements),
        "suppressed": report.suppressed,
        "excluded": len(report.coverage.skipped_files("excluded")),
        "generated": len(report.coverage.skipped_files("generated")),
        "generated_methods": len(report.coverage.skipped_methods),
    }


def _method(report: Report, finding: Finding) -> dict[str, object]:
    return {
        **place_and_score(finding),
        "label": finding.label,
        "fails": finding.fails,
        "warns": finding.warns,
        "worsened": finding.worsened,
        "previous_score": finding.previous_score,
        "suppressed": finding.method.suppressed_at is not None,
        **advice(report, finding),
    }


def place_and_score(finding: Finding) -> dict[str, object]:
    method = finding.method
    return {
        "path": method.path,
        "name": method.name,
        "start_line": method.start_line,
        "end_line": method.end_line,
        "score": finding.score,
    }


def advice(report: Report, finding: Finding) -> dict[str, object]:
    return {
        "reasons": [
            {**reason._asdict(), "gain": round(reason.gain, 3)} for reason in finding.reasons
        ],
        "split": _split(report, finding) if finding.needs_split else None,
    }


def _split(report: Report, finding: Finding) -> dict[str, object]:
    split, command = finding.split, split_command(finding, report.split_options)
    if split is None:
        return {"status": "not-searched", "command": command}
    if isinstance(split, NoSplit):
        return {"status": "no-safe-split", "why": split.why}
    return {
        "status": "found",
        "command": command,
        "score": split.score,
        "parts": [part._asdict() for part in split.parts],
        "edits": [
            {**edit._asdict(), "text": edit.text.decode(errors="replace")}
            for edit in split.edits
        ],
    }
