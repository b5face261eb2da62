"""`readlint history`: one walk over the commits, from git's objects alone.

Workers read, split and pair. This process scores, so that no version is scored twice.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from readlint.batching import batches_by_size
from readlint.engine.context import Engine
from readlint.engine.file_versions import java_changes
from readlint.engine.history.lineage import Lineages
from readlint.engine.history.memory import RememberingScorer
from readlint.engine.history.notes import notes_on
from readlint.engine.history.places import Places
from readlint.engine.history.replay import Replay
from readlint.engine.history.snapshot import list_snapshot, scan_snapshot
from readlint.engine.history.steps import Listing, Step, read_steps
from readlint.engine.history.trend import Trend
from readlint.engine.workers import Map, workers
from readlint.inputs.changed_files import changes_in_commits
from readlint.inputs.commits import Span, check_objects_at_hand, reformatting_commits
from readlint.inputs.git import Repository
from readlint.records import Report
from readlint.timeline import Commit, Timeline

_BYTES_A_FILE = 10_000  # a guess, to choose the number of workers by
_BYTES_A_COMMIT = 100_000
_FILES_A_TASK = 150
_TASKS_AT_A_TIME = 32  # bounds what waits in memory to be scored


def history(
    engine: Engine, repository: Repository, span: Span, paths: Sequence[str]
) -> Report:
    places = Places(engine, paths)
    scorer = RememberingScorer(engine.scorer)
    trend = Trend(scorer)
    lineages = Lineages(scorer, span.start, reformatting_commits(repository, span.head))
    replay = Replay(engine._replace(scorer=scorer))
    unread: list[tuple[Commit, str]] = []

    check_objects_at_hand(repository, span)
    files = list_snapshot(engine, repository, span.head, places)
    size = _BYTES_A_FILE * len(files) + _BYTES_A_COMMIT * len(span.commits)
    with workers(engine.jobs, size) as spread:
        today = scan_snapshot(engine, repository, files, spread, scorer)
        for steps in _walk(engine, repository, span, places, spread):
            scorer.score([code for step in steps for code in step.codes])  # cheaper at once
            replay.judge(steps)
            for step in steps:
                trend.record(step)
                lineages.follow(step)
                unread += [(step.parent, path) for path in step.unread]

    timeline = Timeline(
        trend=trend.points(span, today.findings),
        blocked=replay.blocked,
        limits=replay.trials(today.findings),
        commits=len(span.commits),
        limit=replay.own_limit,
        notes=notes_on(span, unread),
    )
    findings = list(map(lineages.with_past, today.findings))
    return today._replace(findings=findings, timeline=timeline)


def _walk(
    engine: Engine,
    repository: Repository,
    span: Span,
    places: Places,
    spread: Map,
) -> Iterator[list[Step]]:
    changes = changes_in_commits(repository, span.parents)
    listings = [
        Listing(commit, parent, java_changes(engine, repository, changes.pop(commit.hash)))
        for parent, commit in pairwise(span.states)
    ]
    tasks = batches_by_size(listings, _files_in, _FILES_A_TASK)
    work = partial(read_steps, engine, repository, places)
    results = (
        steps
        for first in range(0, len(tasks), _TASKS_AT_A_TIME)
        for steps in spread(work, tasks[first : first + _TASKS_AT_A_TIME])
    )
    yield from engine.progress(results, len(tasks), "Reading commits")


def _files_in(listing: Listing) -> int:
    return len(listing.files)
