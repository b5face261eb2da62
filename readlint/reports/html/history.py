"""A history's timeline, as the page's script takes it."""

from readlint.inputs.source_sets import is_test_code
from readlint.records import Report
from readlint.reports.escaping import printable
from readlint.reports.wording import short_hash
from readlint.timeline import Block, Commit, Past, TrendPoint


def history(report: Report) -> dict[str, object] | None:
    timeline = report.timeline
    if not timeline:
        return None
    return {
        "trend": [_point(point) for point in timeline.trend],
        "blocked": [_block(block) for block in timeline.blocked],
        "limits": [
            {
                "limit": trial.fail_under,
                "commits": trial.commits,
                "blocked": trial.commits_blocked,
                "unreadable": trial.unreadable,
            }
            for trial in timeline.limits
        ],
    }


def past_of(past: Past) -> dict[str, object]:
    scores = [{**_commit(each.commit), "score": each.score} for each in past.scores]
    return {"changes": past.commits, "urgency": past.urgency, "scores": scores}


def _point(point: TrendPoint) -> dict[str, object]:
    return {
        **_commit(point.commit),
        "main": point.main._asdict(),
        "test": point.test._asdict(),
    }


def _block(block: Block) -> dict[str, object]:
    return {
        **_commit(block.commit),
        "path": printable(block.path),
        "name": printable(block.name),
        "start": block.start_line,
        "score": block.score,
        "was": block.previous_score,
        "isTest": is_test_code(block.path),
    }


def _commit(commit: Commit) -> dict[str, str]:
    return {"commit": short_hash(commit.hash), "date": commit.date}
