"""`readlint scan`: every method under some paths."""

from collections.abc import Sequence
from functools import partial

from readlint.batching import batches_by_size
from readlint.engine.checking import Wanted, check_for_a_scan
from readlint.engine.context import Engine
from readlint.engine.workers import TASK_BYTES, workers
from readlint.inputs.files import JavaFile, find_java_files
from readlint.inputs.text import normalise
from readlint.records import Coverage, Finding, Problem, Report, Skipped


def scan(
    engine: Engine,
    paths: Sequence[str],
    unsaved: Sequence[JavaFile] = (),
    wanted: Wanted = Wanted.ALL_SCORES,
) -> Report:
    """`unsaved` files bring their own data, as standard input does."""
    found, problems = find_java_files(paths, engine.root)
    files = list(unsaved)
    excluded = []
    for file in found:
        if engine.is_excluded(file.path):
            excluded.append(Skipped(file.path, "excluded"))
        else:
            files.append(file)
    problems = [problem for problem in problems if not engine.is_excluded(problem.path)]
    if not found and not unsaved and all(each.severity != "error" for each in problems):
        problems.append(Problem(" ".join(paths), "error", "no Java files found"))

    findings: list[Finding] = []
    coverage = [Coverage(skipped=excluded, problems=problems)]
    batches = batches_by_size(files, _size, TASK_BYTES)
    with workers(engine.jobs, sum(map(_size, files))) as spread:
        results = spread(partial(check_for_a_scan, engine, wanted), batches)
        for checked in engine.progress(results, len(batches), "Scoring"):
            findings += checked.findings()
            coverage.append(checked.coverage)
    report = engine.report("scan", findings, coverage)
    failing = {finding.method.path for finding in report.failures}
    sources = {
        file.path: normalise(file.data, engine.rules_for(file.path).encoding)
        for file in unsaved
        if file.data and file.path in failing
    }
    return report._replace(sources=sources)


def _size(file: JavaFile) -> int:
    return file.size
