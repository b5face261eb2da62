"""`readlint split`: the patch goes to standard output, and all else to standard error."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from readlint.engine.split import FileSplit, Target, failing_methods, split_files
from readlint.frontends.boundary import FAILED, NOT_CHECKED, PASSED, tell
from readlint.frontends.commands.options import Config, Exclude, FailUnder, Jobs, file_and_line
from readlint.frontends.commands.running import start
from readlint.records import NoSplit
from readlint.reports.wording import problem_line, shown_score

Targets = Annotated[
    list[str], typer.Argument(metavar="TARGET...", help="FILE:LINE, a file or a folder.")
]
Names = Annotated[
    list[str] | None,
    typer.Option("--name", metavar="NAME", help="Names the next new method. May be repeated."),
]


def run(
    context: typer.Context,
    targets: Targets,
    names: Names = None,
    fail_under: FailUnder = None,
    exclude: Exclude = None,
    config: Config = None,
    jobs: Jobs = None,
) -> None:
    """Print a patch for `git apply` that splits failing methods into ones that pass."""
    engine = start(context.obj, config, exclude, {"fail-under": fail_under}, jobs).engine
    report = failing_methods(engine, [Target(*file_and_line(each)) for each in targets])
    files = split_files(engine, report.findings, names or ())
    splits = [each for file in files for each in file.splits]

    messages = list(map(problem_line, report.problems))
    for file in files:
        messages += _told(file)
    if not files and report.complete:
        messages.append("Nothing to split: no method there fails.")
    if names and (unused := names[sum(len(each.parts) for each in splits) :]):
        messages.append(f"No new method was left to take the name {', '.join(unused)}.")
    for message in messages:
        tell(message)
    sys.stdout.buffer.writelines(file.patch for file in files)
    sys.stdout.flush()
    if not report.complete:
        raise typer.Exit(NOT_CHECKED)
    raise typer.Exit(PASSED if len(splits) == len(report.findings) else FAILED)


def _told(file: FileSplit) -> Iterator[str]:
    for finding, outcome in file.outcomes:
        method = finding.method
        place = f"{method.path}:{method.start_line}: {method.name}"
        if isinstance(outcome, NoSplit):
            yield f"{place} has no safe split: {outcome.why}."
            continue
        yield f"{place} goes from {shown_score(finding.score)} to {shown_score(outcome.score)}"
        for part in outcome.parts:
            lines = f"lines {part.start_line}-{part.end_line}"
            yield f"  {lines} become `{part.signature}`, at {shown_score(part.score)}"
    if file.patch and file.path.startswith("../"):
        yield f"{file.path}: warning: to apply the patch, make it in a folder above this file"
