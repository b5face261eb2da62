"""Adds its best split to each of a report's failures, as far as a budget goes.

The budget counts code, not time, so that a slow machine gives the same report.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from readlint.engine.context import Engine
from readlint.engine.split import by_file, cost_of, read_original, split_methods
from readlint.engine.workers import workers
from readlint.errors import ReadlintError
from readlint.inputs.files import read_file
from readlint.inputs.text import normalise
from readlint.records import Finding, NoSplit, Report, Split, worst_first

MOST_BYTES = 1_000_000
MOST_BYTES_IN_A_LARGE_SCAN = 8_000
MOST_BYTES_IN_A_HISTORY = 100_000
MOST_METHODS_IN_A_SMALL_SCAN = 1_000

_Task = tuple[list[Finding], bytes | None]  # of one file; its source, unless that is on disk


def with_splits(engine: Engine, report: Report, wanted: Sequence[Finding]) -> Report:
    elsewhere = {
        path: source
        for path, source in report.sources.items()
        if source != _source_on_disk(engine, path)
    }
    affordable = _within_budget(report, wanted)
    searched = [finding for finding in report.failures if id(finding) in affordable]
    tasks = [(file, elsewhere.get(file[0].method.path)) for file in by_file(searched)]
    splits: dict[int, Split | NoSplit] = {}
    # A worker that dies leaves the rest unsearched, and the verdict as it is.
    with suppress(ReadlintError, OSError), workers(engine.jobs, cost_of(searched)) as spread:
        results = engine.progress(
            spread(partial(_search, engine), tasks), len(tasks), "Splitting"
        )
        for (file, _), outcomes in zip(tasks, results, strict=True):
            splits.update(zip(map(id, file), outcomes, strict=False))

    paths = {finding.method.path for finding in wanted}
    hindrances = {path: _hindrance(engine, path, path in elsewhere) for path in paths}
    findings = [
        each._replace(split=splits.get(id(each)), out_of_reach=hindrances[each.method.path])
        if each.fails and each.method.path in paths
        else each
        for each in report.findings
    ]
    return report._replace(findings=findings)


def _within_budget(report: Report, wanted: Sequence[Finding]) -> set[int]:
    is_large = report.command == "scan" and report.checked > MOST_METHODS_IN_A_SMALL_SCAN
    left = MOST_BYTES_IN_A_LARGE_SCAN if is_large else MOST_BYTES
    in_order = worst_first(wanted)
    if report.command == "history":
        left = MOST_BYTES_IN_A_HISTORY
        in_order = report._replace(findings=wanted).hotspots
    chosen = set()
    for finding in in_order:
        if id(finding) not in chosen and len(finding.method.code) <= left:
            left -= len(finding.method.code)
            chosen.add(id(finding))
    return chosen


def _search(engine: Engine, task: _Task) -> list[Split | NoSplit]:
    findings, source = task
    try:
        source = source or read_original(engine, findings[0].method.path).source
        return split_methods(engine, source, findings)
    except ReadlintError as error:
        return [NoSplit(str(error))] * len(findings)
    except Exception:  # advice must not change a verdict; `readlint split` reports the fault
        return []


def _source_on_disk(engine: Engine, path: str) -> bytes | None:
    with suppress(OSError, ReadlintError):
        return normalise(read_file(engine.root / path), engine.rules_for(path).encoding)
    return None


def _hindrance(engine: Engine, path: str, is_elsewhere: bool) -> str:
    if is_elsewhere:
        return "the version that was judged is not the one on disk"
    if engine.is_excluded(path):
        return "the file is excluded"
    if engine.real_path(path).startswith("../"):
        return "the file is outside the current folder"
    return ""
