"""`readlint scan`: every method under some paths."""

import sys
from collections.abc import Sequence

from readlint import gate
from readlint.batching import TASK_BYTES, batches_by_size
from readlint.check.explaining import Shown, finish
from readlint.files import JavaFile, find_java_files, read_file
from readlint.progress import with_progress
from readlint.records import Method, Problem, Report
from readlint.settings import Rules, Settings
from readlint.sources import methods_to_check
from readlint.text import MAX_FILE_BYTES
from readlint.workers import workers

STANDARD_INPUT = "<stdin>"


def scan(paths: Sequence[str], settings: Settings, shown: Shown, jobs: int | None) -> Report:
    report = Report("scan")
    found = find_java_files([path for path in paths if path != "-"], report.problems)
    files = [file for file in found if not settings.is_excluded(file.path)]
    report.excluded_files = len(found) - len(files)
    report.problems = [problem for problem in report.problems if not settings.is_excluded(problem.path)]
    if "-" in paths:
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        files.append(JavaFile(STANDARD_INPUT, len(data), data))
    elif not found and report.complete:
        report.problems.append(Problem(" ".join(paths), "error", "no Java files found"))

    work = [(file, settings.rules_for(file.path)) for file in files]
    batches = list(batches_by_size(work, lambda item: item[0].size, TASK_BYTES))
    with workers(jobs, sum(file.size for file in files)) as spread:
        for part in with_progress(spread(_check_and_forget_code, batches), len(batches), "Scoring"):
            report.absorb(part)
        return finish(report, shown, spread)


def check_files(files: list[tuple[JavaFile, Rules]]) -> Report:
    report = Report("scan")
    methods: list[tuple[Method, Rules]] = []
    for file, rules in files:
        try:
            data = read_file(file.path) if file.data is None else file.data
        except OSError as error:
            report.problems.append(Problem.unchecked(file.path, error))
        else:
            methods += [
                (method, rules) for method in methods_to_check(file.path, data, rules.encoding, report)
            ]
    if methods:
        from readlint.model.scorer import shipped_scorer

        scores, _ = shipped_scorer().score([method.code for method, _ in methods])
        judged = zip(methods, scores, strict=True)
        report.findings = [gate.judge(method, score, rules) for (method, rules), score in judged]
        report.problems += gate.needless_suppressions(report.findings)
    return report


def _check_and_forget_code(files: list[tuple[JavaFile, Rules]]) -> Report:
    """Only failures are shown with their code. Keeping the rest would hold the whole tree in memory."""
    report = check_files(files)
    report.findings = [
        finding if finding.fails else finding._replace(method=finding.method._replace(code=b""))
        for finding in report.findings
    ]
    return report
