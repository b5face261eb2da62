"""The commands."""

import os
import sys
from functools import partial
from typing import Annotated, NoReturn

import typer

from readlint.frontends import history_command, split_command
from readlint.frontends.boundary import exit_status, guarded
from readlint.frontends.details import split_options, with_details
from readlint.frontends.options import (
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
    StdinFilename,
    Stdio,
    Top,
    Version,
    WarnUnder,
    WorkTree,
    file_and_line,
)
from readlint.frontends.output import Destination
from readlint.frontends.start import start_engine
from readlint.inputs.files import is_java
from readlint.records import ReadlintError, Report
from readlint.reports import Format

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def readlint(version: Version = False) -> None:
    """A readability gate for Java.

    Exits 1 if a method fails, and 2 if something could not be checked.
    """


@app.command()
def scan(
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
    from readlint.engine.scan import scan
    from readlint.frontends.standard_input import scan_with_standard_input

    paths = paths or ["."]
    if stdin_filename is not None and "-" not in paths:
        raise ReadlintError("--stdin-filename names standard input: give - as a path too")
    destination = Destination(format, output, paths, show_skipped)
    engine = start_engine(config, exclude, {"fail-under": fail_under}, jobs)
    if "-" in paths:
        report = scan_with_standard_input(engine, paths, stdin_filename)
    else:
        report = scan(engine, paths)
    report = with_details(
        engine, report, destination.formats, split_options(config, fail_under)
    )
    _conclude(report._replace(top=top), destination, exit_zero)


@app.command()
def diff(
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
    from readlint.engine.diff import diff
    from readlint.frontends.hook.stages import select_in_hook
    from readlint.frontends.selection import comparison_from_flags, select_named
    from readlint.inputs.git import Repository

    files = files or []
    destination = Destination(format, output, files, show_skipped)
    flags = {"fail-under": fail_under, "warn-under": warn_under, "fail-on": fail_on}
    engine = start_engine(config, exclude, flags, jobs)
    repository = Repository(engine.root)
    asked = partial(comparison_from_flags, repository, staged, work_tree, base, head)
    if hook:
        given = None if base is None else asked()
        selection = select_in_hook(repository, given, files, engine.root)
    else:
        selection = select_named(repository, asked(), files, engine.root)
    report = diff(engine, repository, selection.comparison, selection.is_wanted)
    report = with_details(
        engine, report, destination.formats, split_options(config, fail_under)
    )
    _conclude(selection.annotate(report), destination, exit_zero)


@app.command()
def explain(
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
    from readlint.engine.explain import explain

    destination = Destination(format, output)
    engine = start_engine(config, None, {"fail-under": fail_under})
    report = explain(engine, *file_and_line(target))
    report = with_details(
        engine, report, destination.formats, split_options(config, fail_under)
    )
    _conclude(report, destination, exit_zero)


app.command()(split_command.split)
app.command()(history_command.history)


@app.command()
def server(stdio: Stdio = False) -> None:
    """Run a language server on standard input and output, for an editor."""
    from readlint.frontends.server import serve

    raise typer.Exit(serve())


def _conclude(report: Report, destination: Destination, exit_zero: bool) -> NoReturn:
    destination.deliver(report)
    raise typer.Exit(exit_status(report, exit_zero))


def _unlike_an_option(argument: str) -> str:
    """Hook runners hand over paths with no `--` before them."""
    is_path = argument.startswith("-") and is_java(argument) and os.path.lexists(argument)
    return f"./{argument}" if is_path else argument


def main() -> NoReturn:
    sys.argv[1:] = map(_unlike_an_option, sys.argv[1:])
    guarded(partial(app, prog_name="readlint"))
