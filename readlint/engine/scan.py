"""`readlint scan`: every method under some paths."""

from collections.abc import Sequence
from functools import partial

from readlint import gate
from readlint.batching import batches_by_size
from readlint.engine.admission import methods_to_check
from readlint.engine.context import Engine
from readlint.engine.workers import TASK_BYTES, workers
from readlint.inputs.files import JavaFile, find_java_files, read_file
from readlint.inputs.text import normalise
from readlint.records import Coverage, Finding, Method, Problem, Report, Skipped
from readlint.settings import Rules


def scan(engine: Engine, paths: Sequence[str], unsaved: Sequence[JavaFile] = ()) -> Report:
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
        results = spread(partial(_check_and_forget_code, engine), batches)
        for judged, covered in engine.progress(results, len(batches), "Scoring"):
            findings += judged
            coverage.append(covered)
    report = engine.report("scan", findings, coverage)
    failing = {finding.method.path for finding in report.failures}
    sources = {
        file.path: normalise(file.data, engine.rules_for(file.path).encoding)
        for file in unsaved
        if file.data and file.path in failing
    }
    return report._replace(sources=sources)


def check_files(engine: Engine, files: Sequence[JavaFile]) -> tuple[list[Finding], Coverage]:
    methods: list[tuple[Method, Rules]] = []
    coverage = []
    for file in files:
        try:
            data = read_file(engine.root / file.path) if file.data is None else file.data
        except OSError as error:
            coverage.append(Coverage(problems=[Problem.unchecked(file.path, error)]))
            continue
        rules = engine.rules_for(file.path)
        admitted, covered = methods_to_check(file.path, data, rules.encoding)
        methods += [(method, rules) for method in admitted]
        coverage.append(covered)

    scores = engine.scorer.score([method.code for method, _ in methods])
    findings = [
        gate.judge(method, score, rules)
        for (method, rules), score in zip(methods, scores, strict=True)
    ]
    coverage.append(Coverage(problems=gate.needless_suppressions(findings)))
    return findings, Coverage.combine(coverage)


def _check_and_forget_code(
    engine: Engine, files: Sequence[JavaFile]
) -> tuple[list[Finding], Coverage]:
    """Only what is shown keeps its code, or the whole tree would be held in memory."""
    findings, coverage = check_files(engine, files)
    kept = [each if each.label == "unreadable" else _without_code(each) for each in findings]
    return kept, coverage


def _without_code(finding: Finding) -> Finding:
    return finding._replace(method=finding.method._replace(code=b""))


def _size(file: JavaFile) -> int:
    return file.size
