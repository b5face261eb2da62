"""`readlint diff`: only the methods that a change touched."""

from collections.abc import Callable
from typing import NamedTuple

from readlint import gate
from readlint.batching import batches_by_size
from readlint.changes.pairing import Change, changes_between, find_changes
from readlint.engine.context import Engine
from readlint.engine.differences import join_differences, judged_paths, split_edits
from readlint.engine.file_versions import FileEdit, edit_size, failing_sources, read_versions
from readlint.engine.judging import judge_changes
from readlint.engine.suppressions import new_suppressions
from readlint.engine.workers import TASK_BYTES, Map, workers
from readlint.inputs.git import Comparison, Repository
from readlint.records import Coverage, Finding, Method, Report, Suppression


class _Side(NamedTuple):
    """How the files to be judged differ from one base."""

    changes: list[Change]
    replaced: list[Method]  # old methods that were edited, moved or deleted
    suppressed: list[Method]  # changed or not
    new_suppressions: set[Suppression]
    coverage: list[Coverage]


def diff(
    engine: Engine,
    repository: Repository,
    comparison: Comparison,
    is_wanted: Callable[[str], bool],
) -> Report:
    versions = read_versions(engine, repository, comparison, is_wanted)
    total_bytes = sum(edit_size(edit) for edits in versions.sides for edit in edits)
    with workers(engine.jobs, total_bytes) as spread:
        first, *others = (_compare(engine, edits, spread) for edits in versions.sides)
        changes = first.changes
        suppressions = first.new_suppressions
        for other in others:
            changes = _changed_in_both(changes, other.changes)
            suppressions &= other.new_suppressions
        findings = judge_changes(engine, changes, spread)
        if failing := _failing(changes, findings):
            from readlint.engine.revivals import find_revivals

            revivals = find_revivals(engine, comparison, failing, first.replaced)
            findings = _judged_as_old(engine, findings, revivals, spread)

        # A suppression on a class is still needed if a method that did not change needs it.
        touched = {(each.method.path, each.method.suppressed_at) for each in changes}
        covered = [
            Change(method)
            for method in first.suppressed
            if (method.path, method.suppressed_at) in touched
        ]
        needless = gate.needless_suppressions(judge_changes(engine, covered, spread))
    coverage = [versions.coverage, *first.coverage, Coverage(problems=needless)]
    report = engine.report("diff", findings, coverage)
    return report._replace(
        nothing_changed=versions.nothing_changed,
        new_suppressions=sorted(suppressions),
        sources=failing_sources(report, versions.sides[0]),
    )


def _compare(engine: Engine, edits: list[FileEdit], spread: Map) -> _Side:
    admitted = [edit for edit in edits if not edit.is_excluded]
    batches = batches_by_size(admitted, edit_size, TASK_BYTES)
    parts = engine.progress(spread(split_edits, batches), len(batches), "Comparing")
    found = join_differences(edits, parts)
    judged = judged_paths(edits, found)
    changes = [
        each for each in find_changes(found.old, found.new) if each.method.path in judged
    ]
    added = new_suppressions(found.suppressed, changes, found.once_suppressed)
    return _Side(changes, found.old, found.suppressed, added, [found.coverage])


def _failing(changes: list[Change], findings: list[Finding]) -> list[Change]:
    methods = {finding.method for finding in findings if finding.fails}
    return [change for change in changes if change.method in methods]


def _judged_as_old(
    engine: Engine, findings: list[Finding], revivals: dict[Method, Method], spread: Map
) -> list[Finding]:
    edited = changes_between(revivals)
    others = [finding for finding in findings if finding.method not in revivals]
    return others + judge_changes(engine, edited, spread)


def _changed_in_both(first: list[Change], second: list[Change]) -> list[Change]:
    others = {change.method: change for change in second}
    return [
        Change(
            own.method,
            own.earlier + other.earlier,
            own.donors + other.donors,
            own.remainders + other.remainders,
        )
        for own in first
        if (other := others.get(own.method))
    ]
