"""Runs the gate on a year of a project's commits: `python -m benchmarks.replay CLONE`."""

from pathlib import Path

import typer

from readlint.engine.context import Engine
from readlint.engine.diff import diff
from readlint.errors import ReadlintError
from readlint.inputs.git import Comparison, Repository
from readlint.model.scorer import OnnxScorer
from readlint.records import Report
from readlint.reports.wording import verdict
from readlint.settings import Settings

_YEAR = 365 * 24 * 3600


def main(clone: Path, last: str = "HEAD") -> None:
    """Judge each commit of the year up to --last against its parent, merges aside."""
    engine = Engine(clone.resolve(), Settings(), OnnxScorer(), jobs=1)
    repository = Repository(engine.root)
    since = int(repository.run("show", "-s", "--format=%ct", repository.commit(last))) - _YEAR
    listing = repository.run(
        "rev-list", "--parents", "--min-parents=1", "--no-merges", f"--since={since}", last
    )
    reports: list[Report] = []
    for commit, parent in map(str.split, listing.splitlines()):
        try:
            reports.append(diff(engine, repository, Comparison((parent,), commit), _any_path))
        except ReadlintError as error:  # as when a clone lacks an object
            print(f"{commit[:10]} is left out: {error}")
            continue
        for finding in reports[-1].failures:
            method = finding.method
            print(f"{commit[:10]} {method.path}:{method.start_line}: {verdict(finding)}")

    findings = [finding for report in reports for finding in report.findings]
    failures = [finding for finding in findings if finding.fails]
    counts = {
        "commits": len(reports),
        "that change a method": sum(bool(report.findings) for report in reports),
        "blocked": sum(bool(report.failures) for report in reports),
        "with a warning": sum(bool(report.warnings) for report in reports),
        "changed methods": len(findings),
        "unreadable": sum(finding.label == "unreadable" for finding in findings),
        "failing": len(failures),
        "failing and new": sum(finding.previous_score is None for finding in failures),
    }
    print(", ".join(f"{count} {name}" for name, count in counts.items()))


def _any_path(path: str) -> bool:
    return True


if __name__ == "__main__":
    typer.run(main)
