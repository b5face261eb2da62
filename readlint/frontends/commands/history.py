"""`readlint history`: a report to steer by, so what it finds never fails the run."""

from enum import StrEnum
from typing import Annotated

import typer

from readlint.engine.history import history
from readlint.frontends.commands.options import (
    Config,
    Exclude,
    FailOn,
    FailUnder,
    Jobs,
    Output,
)
from readlint.frontends.commands.running import start
from readlint.frontends.output import Destination
from readlint.inputs.commits import find_span
from readlint.inputs.git import Repository
from readlint.reports import Format


class HistoryFormat(StrEnum):
    TERMINAL = "terminal"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"


Paths = Annotated[list[str] | None, typer.Argument(help="Files and folders. Default: .")]
Since = Annotated[
    str | None,
    typer.Option(
        metavar="DATE|REF",
        help="Such as 2026-03-01, '6 months' or v2.0. Default: the year up to HEAD.",
    ),
]
FormatOption = Annotated[HistoryFormat, typer.Option(help="The form of the report.")]


def run(
    context: typer.Context,
    paths: Paths = None,
    since: Since = None,
    format: FormatOption = HistoryFormat.TERMINAL,
    output: Output = None,
    fail_under: FailUnder = None,
    fail_on: FailOn = None,
    exclude: Exclude = None,
    config: Config = None,
    jobs: Jobs = None,
) -> None:
    """What to clean up first, whether it is getting better, and what a limit would block."""
    destination = Destination(Format(format), output)
    flags = {"fail-under": fail_under, "fail-on": fail_on}
    command = start(context.obj, config, exclude, flags, jobs)
    repository = Repository(command.engine.root, GIT_NO_LAZY_FETCH="1")
    span = find_span(repository, since)
    command.deliver(history(command.engine, repository, span, paths or ["."]), destination)
