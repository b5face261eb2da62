"""How a command starts and ends."""

from pathlib import Path
from typing import Any, NamedTuple

from readlint.engine.context import Engine
from readlint.frontends.details import split_options, with_details
from readlint.frontends.output import Destination
from readlint.frontends.progress import show_progress
from readlint.model.scorer import Scorer
from readlint.records import Report
from readlint.settings import load_settings


class Run(NamedTuple):
    engine: Engine
    split_options: list[str]

    def deliver(self, report: Report, destination: Destination) -> None:
        formats = destination.formats
        destination.deliver(with_details(self.engine, report, formats, self.split_options))


def start(
    scorer: Scorer,
    config: Path | None,
    exclude: list[str] | None,
    flags: dict[str, Any],
    jobs: int | None = None,
) -> Run:
    root = Path.cwd()
    settings = load_settings(root, config, exclude or (), flags)
    engine = Engine(root, settings, scorer, jobs, show_progress)
    return Run(engine, split_options(config, flags["fail-under"]))
