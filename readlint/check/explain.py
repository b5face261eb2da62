"""`readlint explain`: one file, or one method in it, whether it passes or not."""

import os
import re

from readlint.check.explaining import finish
from readlint.check.scan import check_files
from readlint.files import JavaFile, display_path
from readlint.records import ReadlintError, Report
from readlint.settings import Settings


def explain(target: str, settings: Settings) -> Report:
    # An editor may add a column, and a line copied from a report ends in a colon.
    located = re.fullmatch(r"(.+?):(\d{1,9})(?::\d+)?:?", target)
    name, line = (located[1], int(located[2])) if located else (target, None)
    if not os.path.isfile(name):
        raise ReadlintError(f"{name}: no such file")
    path = display_path(name)
    report = check_files([(JavaFile(path, 0), settings.rules_for(path))])
    report.command = "explain-file"
    if line is not None:
        report.command = "explain-method"
        report.findings = [
            each for each in report.findings if each.method.start_line <= line <= each.method.end_line
        ]
        if not report.findings and report.complete and not report.generated_files:
            raise ReadlintError(
                f"{path} has no method at line {line}; leave the line out to list its methods"
            )
    return finish(report, lambda report: report.findings, map)
