"""`readlint scan -`: text that is on no disk, perhaps standing in for a file."""

import os
import sys

from readlint.engine.context import Engine
from readlint.engine.scan import scan
from readlint.errors import ReadlintError
from readlint.inputs.files import JavaFile, display_path, find_java_files
from readlint.inputs.text import MAX_FILE_BYTES
from readlint.records import Coverage, Report, Skipped


def scan_with_standard_input(engine: Engine, paths: list[str], name: str | None) -> Report:
    """With a `name`, the text takes that file's place, even if `paths` lead to it too."""
    others = [path for path in paths if path != "-"]
    if name is None:
        return scan(engine, others, [_read("<stdin>")])
    if os.path.isdir(engine.root / name):
        raise ReadlintError(f"--stdin-filename needs the path of a file, not {name!r}")

    file = _read(display_path(name, engine.root))
    others = [path for path in others if display_path(path, engine.root) != file.path]
    found, problems = find_java_files(others, engine.root)
    on_disk = [each.path for each in found if each.path != file.path]
    skipped = [Skipped(file.path, "excluded")] if engine.is_excluded(file.path) else []
    unsaved = [] if skipped else [file]
    is_empty = not on_disk and not unsaved
    report = engine.report("scan", [], []) if is_empty else scan(engine, on_disk, unsaved)
    problems = [problem for problem in problems if not engine.is_excluded(problem.path)]
    left_out = Coverage(skipped=skipped, problems=problems)
    return report._replace(coverage=Coverage.combine([report.coverage, left_out]))


def _read(path: str) -> JavaFile:
    if sys.stdin is None:
        raise ReadlintError("- was given, but standard input is closed")
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    return JavaFile(path, len(data), data)
