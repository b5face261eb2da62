"""A history for people."""

from collections.abc import Iterator

from readlint.records import Finding, Report
from readlint.reports import Format
from readlint.reports.history import sections
from readlint.reports.history.sections import MOST_LISTED, Table
from readlint.reports.terminal import Line, one_line, split_advice, unstyled
from readlint.reports.wording import movement
from readlint.timeline import Timeline

_HOW_TO_SEE_ALL = "All of it, with charts: --format html --output history.html"


def render(report: Report) -> Iterator[str]:
    return unstyled(styled_lines(report))


def styled_lines(report: Report) -> Iterator[Line]:
    timeline = sections.timeline_of(report)
    yield from _hotspots(report)
    if timeline.commits:
        yield from _table("Trend", sections.trend_table(timeline))
        yield from _movers("Sank most", sections.sinkers(report), "yellow")
        yield from _movers("Rose most", sections.risers(report), "green")
        yield from _blocks(timeline)
        yield from _table("At other limits", sections.limits_table(timeline))
    for note in timeline.notes:
        yield [(note, "yellow")]
    yield [(sections.overview(timeline), "bold")]
    yield [(_HOW_TO_SEE_ALL, "dim")]


def _hotspots(report: Report) -> Iterator[Line]:
    shown = Format.TERMINAL.shown(report)
    if shown:
        yield from ([(sections.hotspots_title(report, len(shown)), "bold")], [])
    margin = " " * 7
    for finding in shown:
        yield one_line(finding)
        yield [(margin + sections.activity(finding), "yellow")]
        for reason in finding.reasons[:1]:
            yield [(f"{margin}line {reason.line}: {reason.message}", "")]
        yield from split_advice(report, finding, margin, is_brief=True)
        yield []


def _table(title: str, table: Table) -> Iterator[Line]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    yield [(title, "bold")]
    for index, row in enumerate(table):
        yield [("  " + "   ".join(map(str.rjust, row, widths)), "" if index else "dim")]
    yield []


def _movers(title: str, findings: list[Finding], style: str) -> Iterator[Line]:
    if not findings:
        return
    yield [(f"{title} (of {len(findings):,})", "bold")]
    for finding in findings[:MOST_LISTED]:
        method = finding.method
        place = f"  {method.path}:{method.start_line}"
        yield [(f"  {movement(finding)}", style), (f"  {method.name}", ""), (place, "dim")]
    yield []


def _blocks(timeline: Timeline) -> Iterator[Line]:
    yield [(sections.blocks_title(timeline), "bold")]
    for blocks in sections.blocks_by_commit(timeline)[:MOST_LISTED]:
        commit = blocks[0].commit
        cause = f"  {blocks[0].name} {sections.block_cause(blocks)}"
        yield [(f"  {commit.date}  {commit.short_hash}", "dim"), (cause, "")]
    yield []
