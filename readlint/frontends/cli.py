"""Starts the command line. It imports little, so that the model can begin to load at once."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NoReturn

from readlint.engine.workers import allowed_cores
from readlint.frontends.boundary import guarded
from readlint.model.companion import CompanionScorer
from readlint.model.scorer import OnnxScorer, Scorer

_OFTEN_SHORT = ("diff", "scan", "explain", "split")


def main() -> NoReturn:
    guarded(_run)


def _run() -> int:
    arguments = sys.argv[1:] = list(map(_unlike_an_option, sys.argv[1:]))
    command = arguments[0] if arguments else ""
    with _scorer(command, arguments) as scorer:
        from readlint.frontends.commands import build_app

        return build_app(command)(prog_name="readlint", obj=scorer)


@contextmanager
def _scorer(command: str, arguments: list[str]) -> Iterator[Scorer]:
    # Elsewhere there is no fork, or system libraries are not safe to load after one.
    can_overlap = sys.platform == "linux" and allowed_cores() > 1
    counts_processes = any(argument.startswith("--jobs") for argument in arguments)
    if command in _OFTEN_SHORT and can_overlap and not counts_processes:
        with closing(CompanionScorer()) as companion:
            yield companion
    else:
        yield OnnxScorer()


def _unlike_an_option(argument: str) -> str:
    """Hook runners hand over paths with no `--` before them."""
    is_path = (
        argument.startswith("-") and argument.endswith(".java") and os.path.lexists(argument)
    )
    return f"./{argument}" if is_path else argument
