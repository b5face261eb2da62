"""`readlint scan`: every method under some paths."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from readlint import gate
from readlint.batching import batches_by_size
from readlint.engine.admission import methods_to_check
from readlint.engine.context import Engine
from readlint.engine.workers import TASK_BYTES, workers
from readlint.inputs.files import JavaFile, find_java_files, read_file
from readlint.inputs.text import normalise
from readlint.model.scorer import exact_only_below
from readlint.records import Coverage, Finding, Method, Problem, Report, Skipped
from readlint.settings import Rules

# A method's fields, its score and its rules. Records take several times as long to pickle.
_Scored = tuple[list[Any], float, Rules]
_CODE = Method._fields.index("code")


def scan(
    engine: Engine,
    paths: Sequence[str],
    unsaved: Sequence[JavaFile] = (),
    shows_all_scores: bool = True,
) -> Report:
    """`unsaved` files bring their own data, as standard input does.

    Without `shows_all_scores`, only the scores and labels of unreadable methods are exact.
    """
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
        results = spread(
            partial(_score_files, engine, shows_all_scores=shows_all_scores), batches
        )
        for scored, covered in engine.progress(results, len(batches), "Scoring"):
            judged, covered = _judge(scored, covered)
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
    return _judge(*_score_files(engine, files, keeps_all_code=True))


def _score_files(
    engine: Engine,
    files: Sequence[JavaFile],
    shows_all_scores: bool = True,
    keeps_all_code: bool = False,
) -> tuple[list[_Scored], Coverage]:
    """Only what is shown keeps its code, or the whole tree would be held in memory."""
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

    scorer = engine.scorer
    if methods and not shows_all_scores:
        scorer = exact_only_below(max(rules.fail_under for _, rules in methods), scorer)
    scores = scorer.score([method.code for method, _ in methods])
    scored = []
    for (method, rules), score in zip(methods, scores, strict=True):
        fields = list(method)
        if score >= rules.fail_under and not keeps_all_code:
            fields[_CODE] = b""
        scored.append((fields, score, rules))
    return scored, Coverage.combine(coverage)


def _judge(scored: list[_Scored], coverage: Coverage) -> tuple[list[Finding], Coverage]:
    findings = [
        gate.judge(Method._make(fields), score, rules) for fields, score, rules in scored
    ]
    needless = Coverage(problems=gate.needless_suppressions(findings))
    return findings, Coverage.combine([coverage, needless])


def _size(file: JavaFile) -> int:
    return file.size
