"""A history for programs."""

import json
from collections.abc import Iterator

from readlint.inputs.source_sets import is_test_code
from readlint.records import Finding, Report
from readlint.reports.history.sections import past_of, risers, sinkers, timeline_of
from readlint.reports.json import SCHEMA, advice, place_and_score
from readlint.timeline import Block, TrendPoint


def render(report: Report) -> Iterator[str]:
    timeline = timeline_of(report)
    lists: dict[str, list[object]] = {
        "trend": [_point(point) for point in timeline.trend],
        "hotspots": [_hotspot(report, finding) for finding in report.hotspots],
        "sank": [_mover(finding) for finding in sinkers(report)],
        "rose": [_mover(finding) for finding in risers(report)],
        "blocked": [_block(block) for block in timeline.blocked],
        "limits": [trial._asdict() for trial in timeline.limits],
        "notes": list(timeline.notes),
        "problems": [problem._asdict() for problem in report.problems],
    }
    yield f'{{"schema": {SCHEMA}, "model": {json.dumps(report.model)}'
    for key, entries in lists.items():
        lines = ",".join(f"\n  {json.dumps(entry)}" for entry in entries)
        yield f',\n "{key}": [{lines}]'
    yield "}\n"


def _point(point: TrendPoint) -> dict[str, object]:
    return {
        "commit": point.commit.hash,
        "date": point.commit.date,
        **point.total._asdict(),
        "main": point.main._asdict(),
        "test": point.test._asdict(),
    }


def _mover(finding: Finding) -> dict[str, object]:
    return {
        **place_and_score(finding),
        "previous_score": finding.previous_score,
        "commits": past_of(finding).commits,
        "test": is_test_code(finding.method.path),
    }


def _hotspot(report: Report, finding: Finding) -> dict[str, object]:
    scores = past_of(finding).scores
    return {
        **_mover(finding),
        "scores": [
            {"commit": commit.hash, "date": commit.date, "score": score}
            for commit, score in scores
        ],
        **advice(report, finding),
    }


def _block(block: Block) -> dict[str, object]:
    return {**block._asdict(), "commit": block.commit.hash, "date": block.commit.date}
