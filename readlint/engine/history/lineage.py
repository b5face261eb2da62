"""Follows each method through its edits, renames and moves."""

from collections import defaultdict
from dataclasses import dataclass

from readlint.changes.pairing import Change
from readlint.engine.history.memory import RememberingScorer
from readlint.engine.history.steps import Step
from readlint.gate import Tolerance
from readlint.records import Finding, Method
from readlint.timeline import Commit, Past, ScoreAt

# Each change costs its author a reading. One just under the limit weighs 1, and one a point
# lower weighs 2. Methods that nobody changed come last, the worst first.
_WEIGHT_AT_THE_LIMIT = 1
_CHANGES_OF_AN_UNTOUCHED_METHOD = 0.1


@dataclass
class _Lineage:
    scores: list[ScoreAt]
    commits: int = 0


class Lineages:
    """Only changed methods have one. It outlives its method, which a revert may restore."""

    def __init__(self, scorer: RememberingScorer, start: Commit, reformats: set[str]) -> None:
        self._scorer = scorer
        self._start = start
        self._reformats = reformats
        self._files: defaultdict[str, dict[tuple[str, int], _Lineage]] = defaultdict(dict)

    def follow(self, step: Step) -> None:
        # All leave before any arrives, since two can swap places.
        files = [(new, self._files.pop(old, {})) for old, new in step.renamed.items()]
        for path, lineages in files:
            self._files[path] |= lineages
        taken = [self._take(change) for change, _ in step.followed]
        for (change, is_edit), lineage in zip(step.followed, taken, strict=True):
            method = change.method
            if not change.only_moved:
                lineage = lineage or self._lineage_before(change)
                self._extend(lineage, method, step.commit, is_edit)
            if lineage:
                self._files[method.path][_key(method)] = lineage

    def with_past(self, finding: Finding) -> Finding:
        method, score = finding.method, finding.score
        lineage = self._files[method.path].get(_key(method))
        lineage = lineage or _Lineage([ScoreAt(self._start, score)])
        first_score = lineage.scores[0].score
        rise, noise = round(score - first_score, 3), Tolerance().noise
        if not finding.fails and abs(rise) <= noise:
            return finding
        weight = _WEIGHT_AT_THE_LIMIT + max(finding.limit - score, 0)
        urgency = weight * (lineage.commits or _CHANGES_OF_AN_UNTOUCHED_METHOD)
        return finding._replace(
            past=Past(lineage.commits, tuple(lineage.scores), round(urgency, 4)),
            previous_score=first_score if len(lineage.scores) > 1 else None,
            improved=rise > noise,
            worsened=rise < -noise,
        )

    def _take(self, change: Change) -> _Lineage | None:
        (method,) = change.earlier or [change.method]
        return self._files[method.path].pop(_key(method), None)

    def _lineage_before(self, change: Change) -> _Lineage:
        scores = self._scorer.score([each.code for each in change.earlier])
        return _Lineage([ScoreAt(self._start, score) for score in scores])

    def _extend(
        self, lineage: _Lineage, method: Method, commit: Commit, is_edit: bool
    ) -> None:
        score = self._scorer.score_of(method.code)
        counts = is_edit and commit.hash not in self._reformats
        lineage.commits += counts
        if counts or not lineage.scores or lineage.scores[-1].score != score:
            lineage.scores.append(ScoreAt(commit, score))


def _key(method: Method) -> tuple[str, int]:
    return method.name, hash(method.code)
