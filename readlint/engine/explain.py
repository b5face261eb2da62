"""`readlint explain`: one file, or one method in it, whether it passes or not."""

from readlint.engine.checking import check_files
from readlint.engine.context import Engine
from readlint.errors import ReadlintError
from readlint.inputs.files import JavaFile, display_path
from readlint.records import Report


def explain(engine: Engine, name: str, line: int | None = None) -> Report:
    if not (engine.root / name).is_file():
        raise ReadlintError(f"{name}: no such file")
    path = display_path(name, engine.root)
    findings, coverage = check_files(engine, [JavaFile(path, 0)])
    if line is None:
        report = engine.report("explain-file", findings, [coverage])
    else:
        findings = [finding for finding in findings if finding.method.holds(line)]
        report = engine.report("explain-method", findings, [coverage])
        if not findings and report.complete and not coverage.skipped_files("generated"):
            advice = "leave the line out to list its methods"
            raise ReadlintError(f"{path} has no method at line {line}; {advice}")
    return report
