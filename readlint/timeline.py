"""The records that `readlint history` adds to a report."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")


class Commit(NamedTuple):
    """Without its message, since that of a merge often names an author."""

    hash: str
    date: str  # of the commit, as YYYY-MM-DD

    @property
    def short_hash(self) -> str:
        return self.hash[:10]


class Tally(NamedTuple):
    methods: int = 0
    unreadable: int = 0

    @property
    def share(self) -> float:
        return self.unreadable / self.methods if self.methods else 0


class TrendPoint(NamedTuple):
    commit: Commit
    main: Tally
    test: Tally

    @property
    def total(self) -> Tally:
        return Tally(
            self.main.methods + self.test.methods, self.main.unreadable + self.test.unreadable
        )


class ScoreAt(NamedTuple):
    commit: Commit
    score: float


class Past(NamedTuple):
    """What became of one of today's methods during the range."""

    commits: int  # that changed it
    scores: tuple[ScoreAt, ...]  # oldest first, from the start of the range or its first day
    urgency: float  # what hotspots are ranked by


class Block(NamedTuple):
    """A method that the gate would have failed, named as it was in that commit."""

    commit: Commit
    path: str
    name: str
    start_line: int
    score: float
    previous_score: float | None


class LimitTrial(NamedTuple):
    fail_under: float
    commits: int
    commits_blocked: int
    unreadable: int  # how many of today's methods are below it


class Timeline(NamedTuple):
    trend: Sequence[TrendPoint]  # oldest first; the last is HEAD
    blocked: Sequence[Block]  # oldest first
    limits: Sequence[LimitTrial]  # lowest first
    commits: int  # in the range
    limit: float  # the one that `blocked` is for, where no path has its own
    notes: Sequence[str] = ()  # sentences, such as that the clone is shallow


def evenly_spaced(items: Sequence[Item], most: int) -> list[Item]:
    """With the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[index * (len(items) - 1) // (most - 1)] for index in range(most)]
