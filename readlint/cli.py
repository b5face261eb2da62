"""The commands, and the one place where an error becomes a message and an exit status."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from readlint import __version__
from readlint.output import check_destination, deliver
from readlint.records import ReadlintError, Report
from readlint.reports import Format
from readlint.settings import load_settings
from readlint.wording import log_safe

PASSED, FAILED, NOT_CHECKED, INTERRUPTED = 0, 1, 2, 130

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

FormatOption = Annotated[Format, typer.Option(help="The form of the report.")]
Output = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write the report here, and print the usual one.")
]
FailUnder = Annotated[
    float | None, typer.Option(metavar="SCORE", help="A method below this, 1 to 5, is unreadable.")
]
ExitZero = Annotated[bool, typer.Option("--exit-zero", help="Exit 0 when methods fail. Errors still exit 2.")]
Exclude = Annotated[list[str] | None, typer.Option(metavar="GLOB", help="Skip these files. May be repeated.")]
Config = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Read settings here, not from readlint.toml.")
]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Use at most N processes. Default: all cores.")
]


def _show_version(asked: bool) -> None:
    if asked:
        print(f"readlint {__version__}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
]


@app.callback()
def readlint(version: Version = False) -> None:
    """A readability gate for Java. Exits 1 if a method fails, and 2 if something could not be checked."""


@app.command()
def scan(
    paths: Annotated[
        list[str] | None, typer.Argument(help="Files and folders; - is standard input. Default: .")
    ] = None,
    format: FormatOption = Format.TERMINAL,
    output: Output = None,
    fail_under: FailUnder = None,
    top: Annotated[
        int, typer.Option(metavar="N", min=0, help="List the N worst methods in the terminal.")
    ] = 0,
    exit_zero: ExitZero = False,
    exclude: Exclude = None,
    config: Config = None,
    jobs: Jobs = None,
    version: Version = False,
) -> None:
    """Score every method under PATHS."""
    from readlint.check.scan import scan

    check_destination(output)
    settings = load_settings(config, exclude or (), {"fail-under": fail_under})
    report = scan(paths or ["."], settings, format.shown, jobs)
    report.top = top
    _conclude(report, format, output, exit_zero)


@app.command()
def diff(
    files: Annotated[list[str] | None, typer.Argument(help="Judge only these files and folders.")] = None,
    staged: Annotated[bool, typer.Option("--staged", help="Compare the index with HEAD.")] = False,
    base: Annotated[
        str | None, typer.Option(metavar="REF", help="Compare --head with its merge base with REF.")
    ] = None,
    head: Annotated[
        str | None, typer.Option(metavar="REF", help="The commit to judge. Default: HEAD.")
    ] = None,
    fail_on: Annotated[
        str | None,
        typer.Option(metavar="worse|touched", help="Which changed, unreadable methods fail. Default: worse."),
    ] = None,
    format: FormatOption = Format.TERMINAL,
    output: Output = None,
    fail_under: FailUnder = None,
    exit_zero: ExitZero = False,
    exclude: Exclude = None,
    config: Config = None,
    jobs: Jobs = None,
    hook: Annotated[bool, typer.Option("--hook", hidden=True)] = False,
) -> None:
    """Score only the methods that changed. By default, the work tree against HEAD."""
    from readlint import selection
    from readlint.check.diff import diff
    from readlint.check.edits import NOTHING_COMPARED
    from readlint.git import Repository

    check_destination(output)
    settings = load_settings(config, exclude or (), {"fail-under": fail_under, "fail-on": fail_on})
    repository = Repository()
    if hook and base is None:
        comparison = selection.comparison_in_hook(repository)
    else:
        comparison = selection.comparison_from_flags(repository, staged, base, head)
    if hook:
        is_wanted = selection.handed_paths(comparison, files or ())
    else:
        is_wanted = selection.named_paths(repository, comparison, files or ())
    report = diff(repository, comparison, is_wanted, settings, format.shown, jobs)
    if files and report.nothing_changed:
        report.note = NOTHING_COMPARED
    _conclude(report, format, output, exit_zero)


@app.command()
def explain(
    target: Annotated[
        str, typer.Argument(metavar="FILE[:LINE]", help="With no line, the file's methods, worst first.")
    ],
    format: FormatOption = Format.TERMINAL,
    output: Output = None,
    fail_under: FailUnder = None,
    exit_zero: ExitZero = False,
    config: Config = None,
) -> None:
    """Show one method line by line, with the reasons for its score."""
    from readlint.check.explain import explain

    check_destination(output)
    _conclude(
        explain(target, load_settings(config, (), {"fail-under": fail_under})), format, output, exit_zero
    )


def _conclude(report: Report, format: Format, output: Path | None, exit_zero: bool) -> NoReturn:
    deliver(report, format, output)
    raise typer.Exit(exit_status(report, exit_zero))


def exit_status(report: Report, exit_zero: bool) -> int:
    if not report.complete:
        return NOT_CHECKED
    return FAILED if report.failures and not exit_zero else PASSED


def _complain(message: str) -> None:
    print(log_safe(f"readlint: {message}"), file=sys.stderr)


def guarded(run: Callable[[], int], announce: Callable[[str], None] = _complain) -> NoReturn:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread a core, and use none
    gc.disable()  # nearly nothing here is cyclic, and collections would walk every finding again and again
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sys.exit(run())
    except (ReadlintError, OSError) as error:
        status, message = NOT_CHECKED, f"error: {error}"
    except SystemExit as leaving:
        if leaving.code != INTERRUPTED:  # typer's answer to Ctrl-C
            raise
        status, message = INTERRUPTED, "interrupted"
    except KeyboardInterrupt:
        status, message = INTERRUPTED, "interrupted"
    except Exception as error:  # exit 1 means a finding, so a crash must not end with it
        status, message = NOT_CHECKED, f"internal error, please report it: {error!r}"
    finally:
        gc.freeze()  # or Python would make one last collection on its way out
    announce(message)
    sys.exit(status)


def main() -> NoReturn:
    guarded(lambda: app(prog_name="readlint"))
