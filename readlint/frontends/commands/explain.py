"""`readlint explain`."""

from typing import Annotated

import typer

from readlint.engine.explain import explain
from readlint.frontends.boundary import exit_status
from readlint.frontends.commands.options import (
    Config,
    ExitZero,
    FailUnder,
    FormatOption,
    Output,
    file_and_line,
)
from readlint.frontends.commands.running import start
from readlint.frontends.output import Destination
from readlint.reports import Format


def run(
    context: typer.Context,
    target: Annotated[
        str,
        typer.Argument(
            metavar="FILE[:LINE]", help="With no line, the file's methods, worst first."
        ),
    ],
    format: FormatOption = Format.TERMINAL,
    output: Output = None,
    fail_under: FailUnder = None,
    exit_zero: ExitZero = False,
    config: Config = None,
) -> None:
    """Show one method line by line, with the reasons for its score."""
    destination = Destination(format, output)
    command = start(context.obj, config, None, {"fail-under": fail_under})
    report = explain(command.engine, *file_and_line(target))
    command.deliver(report, destination)
    raise typer.Exit(exit_status(report, exit_zero))
