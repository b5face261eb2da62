"""Counts methods, and the unreadable ones, after each commit."""

from collections import Counter
from collections.abc import Sequence

from readlint.engine.history.memory import RememberingScorer
from readlint.engine.history.steps import Step
from readlint.inputs.commits import Span
from readlint.inputs.source_sets import is_test_code
from readlint.records import Finding
from readlint.timeline import Commit, Tally, TrendPoint, evenly_spaced

_MOST_POINTS = 61
_Counts = Counter[tuple[bool, bool]]  # by whether they are test code, and are unreadable


class Trend:
    def __init__(self, scorer: RememberingScorer) -> None:
        self._scorer = scorer
        self._gains: dict[Commit, _Counts] = {}

    def record(self, step: Step) -> None:
        counts = self._gains[step.commit] = Counter()
        for (bucket, code), gain in step.gains.items():
            counts[bucket.is_test, self._scorer.score_of(code) < bucket.limit] += gain

    def points(self, span: Span, today: Sequence[Finding]) -> list[TrendPoint]:
        """Each commit is undone in turn, so only HEAD is ever scored whole."""
        counts = Counter(
            (is_test_code(each.method.path), each.label == "unreadable") for each in today
        )
        points = []
        for commit in reversed(span.states):
            points.append(TrendPoint(commit, _tally(counts, False), _tally(counts, True)))
            counts.subtract(self._gains.get(commit, {}))
        return evenly_spaced(points[::-1], _MOST_POINTS)


def _tally(counts: _Counts, is_test: bool) -> Tally:
    unreadable = counts[is_test, True]
    return Tally(unreadable + counts[is_test, False], unreadable)
