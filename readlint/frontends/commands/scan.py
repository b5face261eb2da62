"""`readlint scan`."""

from typing import Annotated

import typer

from readlint.engine.checking import Wanted
from readlint.engine.scan import scan
from readlint.errors import ReadlintError
from readlint.frontends.boundary import exit_status
from readlint.frontends.commands.options import (
    Config,
    Exclude,
    ExitZero,
    FailUnder,
    FormatOption,
    Jobs,
    Output,
    ShowSkipped,
    StdinFilename,
    Top,
    Version,
)
from readlint.frontends.commands.running import start
from readlint.frontends.output import Destination
from readlint.frontends.standard_input import scan_with_standard_input
from readlint.reports import Format


def run(
    context: typer.Context,
    paths: Annotated[
        list[str] | None,
        typer.Argument(help="Files and folders; - is standard input. Default: ."),
    ] = None,
    format: FormatOption = Format.TERMINAL,
    output: Output = None,
    fail_under: FailUnder = None,
    stdin_filename: StdinFilename = None,
    top: Top = 0,
    show_skipped: ShowSkipped = False,
    exit_zero: ExitZero = False,
    exclude: Exclude = None,
    config: Config = None,
    jobs: Jobs = None,
    version: Version = False,
) -> None:
    """Score every method under PATHS."""
    paths = paths or ["."]
    if stdin_filename is not None and "-" not in paths:
        raise ReadlintError("--stdin-filename names standard input: give - as a path too")
    destination = Destination(format, output, paths, show_skipped)
    command = start(context.obj, config, exclude, {"fail-under": fail_under}, jobs)
    if "-" in paths:
        report = scan_with_standard_input(command.engine, paths, stdin_filename)
    else:
        shows_all = any(each.shows_all_scores for each in destination.formats)
        wanted = Wanted.ALL_SCORES if shows_all else Wanted.FAILURES_WITH_REASONS
        report = scan(command.engine, paths, wanted=wanted)
    report = report._replace(top=top)
    command.deliver(report, destination)
    raise typer.Exit(exit_status(report, exit_zero))
