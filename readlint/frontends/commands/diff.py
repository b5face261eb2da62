"""`readlint diff`."""

from functools import partial
from typing import Annotated

import typer

from readlint.engine.diff import diff
from readlint.frontends.boundary import exit_status
from readlint.frontends.commands.options import (
    Base,
    Config,
    Exclude,
    ExitZero,
    FailOn,
    FailUnder,
    FormatOption,
    Head,
    Jobs,
    Output,
    ShowSkipped,
    Staged,
    WarnUnder,
    WorkTree,
)
from readlint.frontends.commands.running import start
from readlint.frontends.hook.stages import select_in_hook
from readlint.frontends.output import Destination
from readlint.frontends.selection import comparison_from_flags, select_named
from readlint.inputs.git import Repository
from readlint.reports import Format


def run(
    context: typer.Context,
    files: Annotated[
        list[str] | None, typer.Argument(help="Judge only these files and folders.")
    ] = None,
    staged: Staged = False,
    base: Base = None,
    head: Head = None,
    work_tree: WorkTree = False,
    fail_on: FailOn = None,
    show_skipped: ShowSkipped = False,
    format: FormatOption = Format.TERMINAL,
    output: Output = None,
    fail_under: FailUnder = None,
    warn_under: WarnUnder = None,
    exit_zero: ExitZero = False,
    exclude: Exclude = None,
    config: Config = None,
    jobs: Jobs = None,
    hook: Annotated[bool, typer.Option("--hook", hidden=True)] = False,
) -> None:
    """Score only the methods that changed. By default, the work tree against HEAD."""
    files = files or []
    destination = Destination(format, output, files, show_skipped)
    flags = {"fail-under": fail_under, "warn-under": warn_under, "fail-on": fail_on}
    command = start(context.obj, config, exclude, flags, jobs)
    repository = Repository(command.engine.root)
    asked = partial(comparison_from_flags, repository, staged, work_tree, base, head)
    if hook:
        given = None if base is None else asked()
        selection = select_in_hook(repository, given, files, command.engine.root)
    else:
        selection = select_named(repository, asked(), files, command.engine.root)
    report = diff(command.engine, repository, selection.comparison, selection.is_wanted)
    report = selection.annotate(report)
    command.deliver(report, destination)
    raise typer.Exit(exit_status(report, exit_zero))
