"""`readlint diff`: only the methods that a change touched."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from readlint import gate
from readlint.batching import batches_by_size
from readlint.changes.pairing import Change, changes_between, find_changes
from readlint.engine.context import Engine
from readlint.engine.differences import (
    Differences,
    join_differences,
    judged_paths,
    split_edits,
)
from readlint.engine.file_versions import (
    FileEdit,
    Versions,
    edit_size,
    failing_sources,
    read_versions,
)
from readlint.engine.judging import judge_changes
from readlint.engine.suppressions import new_suppressions
from readlint.engine.workers import TASK_BYTES, Map, workers
from readlint.inputs.git import Comparison, Repository
from readlint.records import Coverage, Finding, Method, Report, Suppression

Differ = Callable[[list[FileEdit]], Iterable[Differences]]
# From the failing changes and the methods that were replaced, as in `find_revivals`.
Revive = Callable[[list[Change], list[Method]], dict[Method, Method]]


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
        differ = partial(_differences, engine, spread)
        revive = partial(_revivals, engine, comparison)
        return judge_versions(engine, versions, differ, revive, spread)


def judge_versions(
    engine: Engine, versions: Versions, differ: Differ, revive: Revive, spread: Map = map
) -> Report:
    """The gate itself. It reads nothing, so a caller may keep what it has read and parsed."""
    first, *others = (_compare(edits, differ) for edits in versions.sides)
    changes = first.changes
    suppressions = first.new_suppressions
    for other in others:
        changes = _changed_in_both(changes, other.changes)
        suppressions &= other.new_suppressions
    findings = judge_changes(engine, changes, spread)
    if failing := _failing(changes, findings):
        findings = _judged_as_old(engine, findings, revive(failing, first.replaced), spread)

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


def _differences(engine: Engine, spread: Map, edits: list[FileEdit]) -> Iterable[Differences]:
    batches = batches_by_size(edits, edit_size, TASK_BYTES)
    return engine.progress(spread(split_edits, batches), len(batches), "Comparing")


def _revivals(
    engine: Engine, comparison: Comparison, failing: list[Change], replaced: list[Method]
) -> dict[Method, Method]:
    from readlint.engine.revivals import find_revivals  # not for a run that passes

    return find_revivals(engine, comparison, failing, replaced)


def _compare(edits: list[FileEdit], differ: Differ) -> _Side:
    admitted = [edit for edit in edits if not edit.is_excluded]
    found = join_differences(edits, differ(admitted))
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
