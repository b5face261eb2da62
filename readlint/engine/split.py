"""`readlint split`: failing methods to a patch. It writes no file."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

from readlint.engine.checking import Wanted
from readlint.engine.context import Engine
from readlint.engine.scan import scan
from readlint.engine.workers import workers
from readlint.errors import ReadlintError
from readlint.inputs.files import display_path, read_file
from readlint.inputs.patches import OriginalText
from readlint.java import methods
from readlint.reasons.extraction import Splitter
from readlint.reasons.extraction.naming import check_name
from readlint.records import Finding, NoSplit, Problem, Report, Split

_COST_BESIDE_A_SCAN = 60  # for the same bytes of code
_SOURCE_ROOT = "/src/main/java/"


class Target(NamedTuple):
    path: str
    line: int | None = None


class FileSplit(NamedTuple):
    path: str  # as the patch has it
    outcomes: list[tuple[Finding, Split | NoSplit]]
    patch: bytes

    @property
    def splits(self) -> list[Split]:
        return [outcome for _, outcome in self.outcomes if isinstance(outcome, Split)]


def splitter_for(engine: Engine, path: str, source: bytes) -> Splitter:
    """One that reads the sources of supertypes from beside the file, to avoid their names."""
    return Splitter(source, engine.scorer, partial(_read_beside, engine.root / path))


def failing_methods(engine: Engine, targets: Sequence[Target]) -> Report:
    paths = list(dict.fromkeys(target.path for target in targets))
    has_lines = any(target.line is not None for target in targets)
    report = scan(engine, paths, wanted=Wanted.ALL_SCORES if has_lines else Wanted.FAILURES)
    whole = [_absolute(engine, each.path) for each in targets if each.line is None]
    wanted = {
        id(finding)
        for finding in report.failures
        if any(map(_absolute(engine, finding.method.path).is_relative_to, whole))
    }
    problems = list(report.problems)
    for path, line in targets:
        if line is not None:
            found = _at_line(report, display_path(path, engine.root), line)
            wanted.update(map(id, found))
            if not found and report.complete:
                problems.append(
                    Problem(path, "error", "no method to check at this line", line)
                )
    return report._replace(
        findings=[finding for finding in report.failures if id(finding) in wanted],
        coverage=report.coverage._replace(problems=problems),
    )


def split_files(
    engine: Engine, findings: Sequence[Finding], names: Sequence[str] = ()
) -> list[FileSplit]:
    """`findings` are in the order of a report, and new methods take `names` in that order."""
    for name in names:
        check_name(name)
    files = by_file(findings)
    # Names pass from one file to the next, so with them there is one process.
    with workers(1 if names else engine.jobs, cost_of(findings)) as spread:
        results = spread(partial(_split_file, engine, iter(names)), files)
        return list(engine.progress(results, len(files), "Splitting"))


def by_file(findings: Sequence[Finding]) -> list[list[Finding]]:
    return [list(group) for _, group in groupby(findings, lambda each: each.method.path)]


def cost_of(findings: Sequence[Finding]) -> int:
    return _COST_BESIDE_A_SCAN * sum(len(finding.method.code) for finding in findings)


def split_methods(
    engine: Engine, source: bytes, findings: Sequence[Finding], names: Iterable[str] = ()
) -> list[Split | NoSplit]:
    """`findings` are those of one file, in the order of its lines."""
    path = findings[0].method.path
    found = methods.split(path, source)
    if found.problem:
        return [NoSplit("its file has a syntax error")] * len(findings)

    # The scan's copies have stand-ins for bytes that the encoding does not fit.
    exact = {(method.start_line, method.name): method for method in found.methods}
    splitter = splitter_for(engine, path, source)
    outcomes = []
    for finding in findings:
        method = exact.get((finding.method.start_line, finding.method.name))
        outcome: Split | NoSplit = NoSplit("its file has changed, or has unreadable bytes")
        if method:
            outcome = splitter.best_split(finding._replace(method=method), names)
        outcomes.append(outcome)
    return outcomes


def read_original(engine: Engine, path: str) -> OriginalText:
    return OriginalText(read_file(engine.root / path), engine.rules_for(path).encoding)


def _split_file(engine: Engine, names: Iterator[str], findings: list[Finding]) -> FileSplit:
    path = findings[0].method.path
    real_path = engine.real_path(path)  # git changes a link, not the file that it leads to
    try:
        original = read_original(engine, path)
    except ReadlintError as error:
        return FileSplit(real_path, [(each, NoSplit(str(error))) for each in findings], b"")
    outcomes = split_methods(engine, original.source, findings, names)
    edits = [edit for each in outcomes if isinstance(each, Split) for edit in each.edits]
    patch = original.patch(real_path, original.edited(edits)) if edits else b""
    return FileSplit(real_path, list(zip(findings, outcomes, strict=True)), patch)


def _at_line(report: Report, path: str, line: int) -> list[Finding]:
    return [
        finding
        for finding in report.findings
        if finding.method.path == path and finding.method.holds(line)
    ]


def _absolute(engine: Engine, path: str) -> Path:
    return Path(os.path.normpath(engine.root / path))


def _read_beside(file: Path, path: str) -> bytes | None:
    """From the file's own module, or from one next to it in a Maven or Gradle build."""
    beside = Path(os.path.normpath(file.parent / path))
    module, is_standard, inside = beside.as_posix().rpartition(_SOURCE_ROOT)
    others = Path(module).parent.glob(f"*{_SOURCE_ROOT}{inside}") if is_standard else ()
    for candidate in chain([beside], others):
        if os.path.isfile(candidate) and os.access(candidate, os.R_OK):
            return read_file(candidate)
    return None
