"""The options of the commands."""

import re
from pathlib import Path
from typing import Annotated

import typer

from readlint import __version__
from readlint.reports import Format

FormatOption = Annotated[Format, typer.Option(help="The form of the report.")]
Output = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Write the report here, and print the usual one."),
]
FailUnder = Annotated[
    float | None,
    typer.Option(metavar="SCORE", help="A method below this, 1 to 5, is unreadable."),
]
WarnUnder = Annotated[
    float | None,
    typer.Option(metavar="SCORE", help="Warn of a new or worsened method below this."),
]
ExitZero = Annotated[
    bool, typer.Option("--exit-zero", help="Exit 0 when methods fail. Errors still exit 2.")
]
Exclude = Annotated[
    list[str] | None, typer.Option(metavar="GLOB", help="Skip these files. May be repeated.")
]
Config = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Read settings here, not from readlint.toml."),
]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, help="Use at most N processes. Default: all cores."),
]
ShowSkipped = Annotated[
    bool, typer.Option("--show-skipped", help="List what is excluded or generated.")
]
Top = Annotated[
    int, typer.Option(metavar="N", min=0, help="List the N worst methods in the terminal.")
]
StdinFilename = Annotated[
    str | None,
    typer.Option(metavar="PATH", help="Check standard input as if it were this file."),
]
Stdio = Annotated[bool, typer.Option("--stdio", help="Changes nothing. Many editors pass it.")]
Staged = Annotated[bool, typer.Option("--staged", help="Compare the index with HEAD.")]
Base = Annotated[
    str | None, typer.Option(metavar="REF", help="Compare with the merge base with REF.")
]
Head = Annotated[
    str | None,
    typer.Option(metavar="REF", help="With --base, the commit to judge. Default: HEAD."),
]
WorkTree = Annotated[
    bool, typer.Option("--work-tree", help="With --base, judge uncommitted work too.")
]
FailOn = Annotated[
    str | None,
    typer.Option(
        metavar="worse|lower|touched",
        help="Which changed, unreadable methods fail. Default: worse.",
    ),
]


def file_and_line(target: str) -> tuple[str, int | None]:
    # An editor may add a column, and a line copied from a report ends in a colon.
    located = re.fullmatch(r"(.+?):(\d{1,9})(?::\d+)?:?", target)
    return (located[1], int(located[2])) if located else (target, None)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"readlint {__version__}", flush=True)
        raise typer.Exit


Version = Annotated[
    bool,
    typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
]
