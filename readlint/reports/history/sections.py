"""What the terminal and Markdown both say of a history."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from readlint.english import plural
from readlint.records import Finding, Report
from readlint.reports.wording import shown_score
from readlint.timeline import Block, Past, Tally, Timeline, evenly_spaced

Table = list[list[str]]  # its first row is the heading

MOST_LISTED = 5
_MOST_TREND_ROWS = 7
_MOST_SCORES = 6


def timeline_of(report: Report) -> Timeline:
    assert report.timeline
    return report.timeline


def past_of(finding: Finding) -> Past:
    assert finding.past
    return finding.past


def sinkers(report: Report) -> list[Finding]:
    return sorted((each for each in report.findings if each.worsened), key=_rise)


def risers(report: Report) -> list[Finding]:
    return sorted(report.improvements, key=_rise, reverse=True)


def overview(timeline: Timeline) -> str:
    first, last = timeline.trend[0], timeline.trend[-1]
    today = last.total
    state = f"{today.unreadable:,} of {plural(today.methods, 'method')}"
    state += f" {'is' if today.unreadable == 1 else 'are'} unreadable ({today.share:.1%})"
    if not timeline.commits:
        return f"{state} at {last.commit.short_hash}."
    then = f"{first.total.unreadable:,} ({first.total.share:.1%}) on {first.commit.date}"
    ago = f"{plural(timeline.commits, 'commit')} earlier"
    return f"{state} at {last.commit.short_hash}. It was {then}, {ago}."


def hotspots_title(report: Report, shown: int) -> str:
    count = len(report.failures)
    which = f"the first {shown} of {count:,}" if shown < count else f"{count:,}"
    return f"Clean up first: unreadable, and often changed ({which})"


def activity(finding: Finding) -> str:
    past = past_of(finding)
    if not past.commits:
        return "not changed"
    scores = [shown_score(each.score) for each in evenly_spaced(past.scores, _MOST_SCORES)]
    moves = [score for score, _ in groupby(scores)]
    course = f": {' > '.join(moves)}" if len(moves) > 1 else ""
    return f"changed in {plural(past.commits, 'commit')}{course}"


def trend_table(timeline: Timeline) -> Table:
    rows = [
        [point.commit.date, point.commit.short_hash, _tally(point.main), _tally(point.test)]
        for point in evenly_spaced(timeline.trend, _MOST_TREND_ROWS)
    ]
    return [["Date", "Commit", "Unreadable in main code", "In test code"], *rows]


def limits_table(timeline: Timeline) -> Table:
    rows = [
        [
            f"{trial.fail_under:.4}",
            _part(trial.commits_blocked, trial.commits),
            f"{trial.unreadable:,}",
            "your limit" if trial.fail_under == timeline.limit else "",
        ]
        for trial in timeline.limits
    ]
    return [["Limit", "Commits blocked", "Unreadable today", ""], *rows]


def blocks_by_commit(timeline: Timeline) -> list[list[Block]]:
    """The latest commit first, and in each the worst method first."""
    commits = groupby(reversed(timeline.blocked), attrgetter("commit"))
    return [sorted(blocks, key=attrgetter("score")) for _, blocks in commits]


def blocks_title(timeline: Timeline) -> str:
    count = len(blocks_by_commit(timeline))
    latest = f" (the latest {MOST_LISTED})" if count > MOST_LISTED else ""
    return f"The gate would have blocked {plural(count, 'commit')}{latest}"


def block_cause(blocks: Sequence[Block]) -> str:
    """What follows the name of the first."""
    worst, *others = blocks
    was = "new" if worst.previous_score is None else f"was {shown_score(worst.previous_score)}"
    more = f", and {plural(len(others), 'other method')}" if others else ""
    return f"at {shown_score(worst.score)} ({was}){more}"


def _rise(finding: Finding) -> float:
    return finding.score - (finding.previous_score or 0)


def _tally(tally: Tally) -> str:
    return _part(tally.unreadable, tally.methods) if tally.methods else "none"


def _part(count: int, whole: int) -> str:
    return f"{count:,} of {whole:,} ({count / max(whole, 1):.1%})"
