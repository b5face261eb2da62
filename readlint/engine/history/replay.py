"""Asks the gate about each commit, at the project's limit and at others."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from readlint.changes.pairing import Change, changes_between
from readlint.engine.context import Engine
from readlint.engine.history.steps import Step
from readlint.engine.judging import find_histories
from readlint.engine.recent_commits import RecentCommits
from readlint.engine.revivals import revivals_in
from readlint.gate import Tolerance, judge_change
from readlint.records import Finding
from readlint.settings import Rules
from readlint.timeline import Block, Commit, LimitTrial

_TRIED_LIMITS = (2.0, 2.2, 2.4, 2.6, 2.8, 3.0)
_Verdicts = dict[Change, dict[float, Finding]]  # for each limit at which a change fails


class Replay:
    def __init__(self, engine: Engine) -> None:
        self.blocked: list[Block] = []
        self._engine = engine
        self.own_limit = engine.rules_for("Any.java").fail_under
        self._limits = sorted({*_TRIED_LIMITS, self.own_limit})
        self._recent = RecentCommits(engine)
        self._commits = 0
        self._commits_blocked: Counter[float] = Counter()

    def judge(self, steps: Sequence[Step]) -> None:
        verdicts = self._failures([change for step in steps for change in step.judged])
        for step in steps:
            own = {change: verdicts[change] for change in step.judged if change in verdicts}
            self._record(step.commit, self._without_revivals(step, own) if own else {})

    def trials(self, today: Sequence[Finding]) -> list[LimitTrial]:
        return [
            LimitTrial(
                limit,
                self._commits,
                self._commits_blocked[limit],
                sum(each.score < self._in_trial(each.limit, limit) for each in today),
            )
            for limit in self._limits
        ]

    def _in_trial(self, limit: float, tried: float) -> float:
        """A path that the settings give a limit of its own keeps it."""
        return tried if limit == self.own_limit else limit

    def _trial_rules(self, path: str) -> dict[float, Rules]:
        rules = self._engine.rules_for(path)
        return {
            limit: rules._replace(fail_under=self._in_trial(rules.fail_under, limit))
            for limit in self._limits
        }

    def _failures(self, changes: list[Change]) -> _Verdicts:
        trial_rules = cache(self._trial_rules)
        strictest = self._limits[-1]
        ruled = [(change, trial_rules(change.method.path)[strictest]) for change in changes]
        histories = find_histories(self._engine.scorer, ruled)
        verdicts: _Verdicts = {}
        for (change, strict), (score, history) in zip(ruled, histories, strict=True):
            if score >= strict.fail_under:
                continue
            for limit, rules in trial_rules(change.method.path).items():
                finding = judge_change(change.method, score, rules, history, Tolerance())
                if finding.fails:
                    verdicts.setdefault(change, {})[limit] = finding
        return verdicts

    def _without_revivals(self, step: Step, verdicts: _Verdicts) -> _Verdicts:
        commits = self._recent.leading_to([step.parent.hash])
        revivals = revivals_in(commits, list(verdicts), step.replaced)
        kept = {each: verdicts[each] for each in verdicts if each.method not in revivals}
        return kept | self._failures(changes_between(revivals))

    def _record(self, commit: Commit, verdicts: _Verdicts) -> None:
        self._commits += 1
        self._commits_blocked.update({limit for each in verdicts.values() for limit in each})
        failures = (each.get(self.own_limit) for each in verdicts.values())
        self.blocked += [_block(commit, finding) for finding in failures if finding]


def _block(commit: Commit, finding: Finding) -> Block:
    path, name, start_line, *_ = finding.method
    return Block(commit, path, name, start_line, finding.score, finding.previous_score)
