"""`readlint diff`: only the methods that a change touched."""

from collections.abc import Callable

from readlint import gate
from readlint.batching import TASK_BYTES, batches_by_size
from readlint.changes import Change, find_changes
from readlint.check.edits import FileEdit, read_edits, split_edits
from readlint.check.explaining import Shown, finish
from readlint.check.judging import judge_changes
from readlint.git import Comparison, Repository
from readlint.progress import with_progress
from readlint.records import Method, Report
from readlint.settings import Settings
from readlint.workers import Map, workers


def diff(
    repository: Repository,
    comparison: Comparison,
    is_wanted: Callable[[str], bool],
    settings: Settings,
    shown: Shown,
    jobs: int | None,
) -> Report:
    report = Report("diff")
    sides = read_edits(repository, comparison, is_wanted, settings, report)
    with workers(jobs, sum(edit.size for edits in sides for edit in edits)) as spread:
        changes, suppressed = _changes_from(sides[0], report, spread)
        for edits in sides[1:]:
            changes = _changed_in_both(changes, _changes_from(edits, Report("diff"), spread)[0])
        report.findings = judge_changes(changes, settings, spread)

        # A suppression on a class is still needed if a method that did not change needs it.
        touched = {(change.method.path, change.method.suppressed_at) for change in changes}
        covered = [Change(each, ()) for each in suppressed if (each.path, each.suppressed_at) in touched]
        report.problems += gate.needless_suppressions(judge_changes(covered, settings, spread))
        return finish(report, shown, spread)


def _changes_from(edits: list[FileEdit], report: Report, spread: Map) -> tuple[list[Change], list[Method]]:
    """The changes in the files to be judged, and all the suppressed methods there."""
    old, new, suppressed = [], [], []
    batches = list(batches_by_size(edits, lambda edit: edit.size, TASK_BYTES))
    for part in with_progress(spread(split_edits, batches), len(batches), "Comparing"):
        report.absorb(part.report)
        old += part.old
        new += part.new
        suppressed += part.suppressed
    judged = {edit.path for edit in edits if edit.is_judged}
    return [change for change in find_changes(old, new) if change.method.path in judged], suppressed


def _changed_in_both(first: list[Change], second: list[Change]) -> list[Change]:
    origins = dict(second)
    return [Change(method, own + origins[method]) for method, own in first if method in origins]
