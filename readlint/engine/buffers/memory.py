"""What is kept from one edit to the next. All of it is bounded."""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from readlint.engine.context import Engine
from readlint.engine.recent_commits import PastEdit, RecentCommits
from readlint.model.scorer import Scorer

Key = TypeVar("Key")
Value = TypeVar("Value")

_SPARE_SCORES = 500


class Recent(Generic[Key, Value]):
    """The answers to the largest question so far, and to `spare` other recent keys."""

    def __init__(self, work_out: Callable[[list[Key]], Sequence[Value]], spare: int) -> None:
        self._work_out = work_out
        self._spare = spare
        self._most_asked = 0
        self._values: OrderedDict[Key, Value] = OrderedDict()

    def get(self, keys: Sequence[Key]) -> list[Value]:
        if missing := [key for key in dict.fromkeys(keys) if key not in self._values]:
            self._values.update(zip(missing, self._work_out(missing), strict=True))
        for key in keys:
            self._values.move_to_end(key)
        self._most_asked = max(self._most_asked, len(keys))
        while len(self._values) > self._most_asked + self._spare:
            self._values.popitem(last=False)
        return [self._values[key] for key in keys]


class RecentScorer:
    def __init__(self, scorer: Scorer, spare: int = _SPARE_SCORES) -> None:
        self._scorer = scorer
        self._scores = Recent[bytes, float](scorer.score, spare)

    @cached_property
    def name(self) -> str:
        return self._scorer.name

    def score(self, codes: Sequence[bytes]) -> list[float]:
        return self._scores.get(codes)

    def line_shares(self, codes: Sequence[bytes]) -> list[dict[int, float]]:
        return self._scorer.line_shares(codes)


class LastCommits:
    """Those that led to the bases. They are read once."""

    def __init__(self, engine: Engine, bases: Sequence[str]) -> None:
        self.bases = bases
        self._engine = engine

    def __iter__(self) -> Iterator[list[PastEdit]]:
        return iter(self._commits)

    def prepare(self) -> None:
        """Or the first method to fail would wait for it."""
        for edits in self._commits:
            for edit in edits:
                _ = edit.lost_lines

    @cached_property
    def _commits(self) -> list[list[PastEdit]]:
        return list(RecentCommits(self._engine).leading_to(self.bases)) if self.bases else []
