"""Works out what the formats that were asked for show beyond scores, and no more."""

from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path

from readlint.engine.context import Engine
from readlint.engine.reasoning import with_reasons
from readlint.inputs.files import display_path
from readlint.records import Report
from readlint.reports import Format


def with_details(
    engine: Engine, report: Report, formats: Sequence[Format], options: Sequence[str] = ()
) -> Report:
    for format in sorted(formats, key=attrgetter("shows_heat_or_gain"), reverse=True):
        unexplained = [each for each in format.shown(report) if not each.explanation]
        report = with_reasons(engine, report, unexplained, format.shows_heat_or_gain)
    shown = [
        each for format in formats if format.shows_splits for each in format.shown(report)
    ]
    if wanted := [finding for finding in shown if finding.needs_split]:
        from readlint.engine.proposals import with_splits

        report = with_splits(engine, report, wanted)
    if Format.HTML in formats:
        from readlint.frontends.provenance import find_provenance

        report = report._replace(provenance=find_provenance(engine, report))
    return report._replace(sources={}, split_options=options)


def split_options(config: Path | None, fail_under: float | str | None) -> list[str]:
    """Without these, a printed `readlint split` would aim at another limit."""
    # Reports are passed around, so they do not say where the project is on this machine.
    relative = config and display_path(config, Path.cwd())
    given = {"--config": relative, "--fail-under": fail_under}
    return [word for flag, value in given.items() if value for word in (flag, str(value))]
