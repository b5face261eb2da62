"""A history's timeline, as the page's script takes it."""

from readlint.inputs.source_sets import is_test_code
from readlint.records import Report
from readlint.reports.escaping import printable
from readlint.reports.history.sections import blocks_by_commit
from readlint.timeline import Block, Commit, Past, TrendPoint


def history(report: Report) -> dict[str, object] | None:
    timeline = report.timeline
    if not timeline:
        return None
    return {
        "trend": [_point(point) for point in timeline.trend],
        "blocked": [list(map(_block, blocks)) for blocks in blocks_by_commit(timeline)],
        "limits": [
            {
                "limit": f"{trial.fail_under:.4}",
                "isInUse": trial.fail_under == timeline.limit,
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
    return {"commit": commit.short_hash, "date": commit.date}
