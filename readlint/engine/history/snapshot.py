"""Scores every method of one commit, as `scan` would in a checkout of it."""

from collections.abc import Sequence
from functools import partial

from readlint import gate
from readlint.batching import batches_by_size
from readlint.engine.admission import methods_to_check
from readlint.engine.context import Engine
from readlint.engine.file_versions import failing_sources, java_changes, read_edit
from readlint.engine.history.memory import RememberingScorer
from readlint.engine.history.places import Places
from readlint.engine.workers import Map
from readlint.errors import ReadlintError
from readlint.inputs.changed_files import FileChange, changed_files
from readlint.inputs.contents import Contents
from readlint.inputs.git import Comparison, Repository
from readlint.records import Coverage, Finding, Problem, Report, Skipped
from readlint.timeline import Commit

Files = Sequence[tuple[str, FileChange]]  # each as if it had just been added
_FILES_A_TASK = 100


def list_snapshot(
    engine: Engine, repository: Repository, commit: Commit, places: Places
) -> Files:
    added = changed_files(repository, repository.empty_tree(), Comparison((), commit.hash))
    files = dict(java_changes(engine, repository, added))
    places.check(list(files))
    return [(path, change) for path, change in files.items() if places.hold(path)]


def scan_snapshot(
    engine: Engine,
    repository: Repository,
    files: Files,
    spread: Map,
    memory: RememberingScorer,
) -> Report:
    findings: list[Finding] = []
    coverage: list[Coverage] = []
    sources: dict[str, bytes] = {}
    tasks = batches_by_size(files, lambda _: 1, _FILES_A_TASK)
    results = spread(partial(_scan, engine, repository), tasks)
    for part in engine.progress(results, len(tasks), "Scoring"):
        for finding in part.findings:
            memory.remember(finding.method.code, finding.score)
        findings += part.findings
        coverage.append(part.coverage)
        sources |= part.sources
    return engine.report("history", findings, map(_with_warnings, coverage))._replace(
        sources=sources
    )


def _with_warnings(coverage: Coverage) -> Coverage:
    """One broken file leaves the rest of a history true."""
    warnings = [problem._replace(severity="warning") for problem in coverage.problems]
    return coverage._replace(problems=warnings)


def _scan(engine: Engine, repository: Repository, files: Files) -> Report:
    methods, coverage, edits = [], [], []
    with repository.blobs() as read_blob:
        contents = Contents(repository, read_blob, (change for _, change in files))
        for path, change in files:
            if engine.is_excluded(path):
                coverage.append(Coverage(skipped=[Skipped(path, "excluded")]))
                continue
            try:
                edit = read_edit(engine, contents, path, change)
            except ReadlintError as error:
                coverage.append(Coverage(problems=[Problem.unchecked(path, error)]))
                continue
            found, covered = methods_to_check(path, edit.new or b"", edit.encoding)
            methods += found
            coverage.append(covered)
            edits.append(edit)

    scores = RememberingScorer(engine.scorer).score([method.code for method in methods])
    rules = {edit.path: engine.rules_for(edit.path) for edit in edits}
    findings = [
        gate.judge(method, score, rules[method.path])
        for method, score in zip(methods, scores, strict=True)
    ]
    report = engine.report("history", findings, coverage)
    return report._replace(sources=failing_sources(report, edits))
