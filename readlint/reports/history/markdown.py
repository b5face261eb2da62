"""A history for a wiki, a job summary or a ticket."""

from collections.abc import Iterator

from readlint.records import Finding, Report
from readlint.reports import Format
from readlint.reports.history import sections
from readlint.reports.history.sections import MOST_LISTED, Table
from readlint.reports.markdown import (
    as_code,
    as_far_as_fits,
    as_text,
    fixes_cell,
    place_cell,
    problem_lines,
)
from readlint.reports.wording import movement, shown_score
from readlint.timeline import Timeline


def render(report: Report) -> Iterator[str]:
    return as_far_as_fits(_lines(report))


def _lines(report: Report) -> Iterator[str]:
    timeline = sections.timeline_of(report)
    yield from ("## readlint history", "", sections.overview(timeline))
    for note in timeline.notes:
        yield from ("", as_text(note))
    yield from problem_lines(report)
    if shown := Format.MARKDOWN.shown(report):
        heading = ["Method", "Score", "Changes", "What to fix"]
        rows = [_hotspot(report, finding) for finding in shown]
        yield from _table(sections.hotspots_title(report, len(shown)), [heading, *rows])
    if timeline.commits:
        yield from _table("Trend", sections.trend_table(timeline))
        yield from _movers("Sank most", sections.sinkers(report))
        yield from _movers("Rose most", sections.risers(report))
        yield from _blocks(timeline)
        yield from _table("At other limits", sections.limits_table(timeline))


def _hotspot(report: Report, finding: Finding) -> list[str]:
    return [
        place_cell(finding),
        shown_score(finding.score),
        as_text(sections.activity(finding)),
        fixes_cell(report, finding),
    ]


def _table(title: str, table: Table) -> Iterator[str]:
    heading, *rows = table
    yield from ("", f"### {title}", "")
    for row in (heading, ["---"] * len(heading), *rows):
        yield f"| {' | '.join(row)} |"


def _movers(title: str, findings: list[Finding]) -> Iterator[str]:
    if findings:
        rows = [[place_cell(each), movement(each)] for each in findings[:MOST_LISTED]]
        yield from _table(f"{title} (of {len(findings):,})", [["Method", "Score"], *rows])


def _blocks(timeline: Timeline) -> Iterator[str]:
    yield from ("", f"### {sections.blocks_title(timeline)}", "")
    for blocks in sections.blocks_by_commit(timeline)[:MOST_LISTED]:
        commit = blocks[0].commit
        cause = f"{as_code(blocks[0].name)} {sections.block_cause(blocks)}"
        yield f"- {commit.date}, {commit.short_hash}: {cause}"
