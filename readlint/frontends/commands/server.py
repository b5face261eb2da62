"""`readlint server`."""

import typer

from readlint.frontends.commands.options import Stdio


def run(stdio: Stdio = False) -> None:
    """Run a language server on standard input and output, for an editor."""
    from readlint.frontends.server import serve

    raise typer.Exit(serve())
