"""One module a command. Each has `run`, whose parameters are its options."""

from importlib import import_module

import typer

from readlint.frontends.commands.options import Version

_NAMES = ("scan", "diff", "explain", "split", "history", "server")


def build_app(first_argument: str) -> typer.Typer:
    """With only the command that was asked for, since each takes time to import."""
    app = typer.Typer(
        add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False
    )
    app.callback()(_readlint)
    for name in [first_argument] if first_argument in _NAMES else _NAMES:
        app.command(name)(import_module(f"{__name__}.{name}").run)
    return app


def _readlint(version: Version = False) -> None:
    """A readability gate for Java.

    Exits 1 if a method fails, and 2 if something could not be checked.
    """
