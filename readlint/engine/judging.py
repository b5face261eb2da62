"""Scores both sides of each change with the same model, and asks the gate for a verdict."""

from collections.abc import Iterable
from functools import partial

from readlint import gate
from readlint.batching import batches_by_size
from readlint.changes.additions import find_addition
from readlint.changes.pairing import Change
from readlint.engine.context import Engine
from readlint.engine.workers import TASK_BYTES, Map
from readlint.model.scorer import Scorer
from readlint.records import Finding
from readlint.settings import Rules


def judge_changes(engine: Engine, changes: list[Change], spread: Map) -> list[Finding]:
    batches = batches_by_size(changes, _size, TASK_BYTES)
    return [finding for batch in spread(partial(_judge, engine), batches) for finding in batch]


def find_histories(
    scorer: Scorer, changes: list[tuple[Change, Rules]]
) -> list[tuple[float, gate.History | None]]:
    """Each method's score, and its history if it has one."""
    versions = (each for change, _ in changes for each in (change.method, *change.origins))
    scores = _scores_by_code(scorer, (version.code for version in versions))
    # Comparing statements takes a parse of both sides, so it is kept for where it can matter.
    additions = {
        change: find_addition(change)
        for change, rules in changes
        if change.origins
        and scores[change.method.code] < max(rules.fail_under, rules.warn_under)
    }
    scores |= _scores_by_code(scorer, (addition.code for addition in additions.values()))

    def history(change: Change) -> gate.History | None:
        if not change.origins:
            return None
        addition = additions.get(change)
        # A donor excuses code that is still hard, but its score is not this method's past.
        origins = change.origins if addition else change.earlier or change.donors
        previous = min(scores[origin.code] for origin in origins)
        is_same_method = any(scores[each.code] == previous for each in change.earlier)
        if not addition:
            return gate.History(previous, is_same_method)
        return gate.History(previous, is_same_method, addition, scores[addition.code])

    return [(scores[change.method.code], history(change)) for change, _ in changes]


def _judge(engine: Engine, changes: list[Change]) -> list[Finding]:
    ruled = [(change, engine.rules_for(change.method.path)) for change in changes]
    histories = find_histories(engine.scorer, ruled)
    findings = []
    for (change, rules), (score, history) in zip(ruled, histories, strict=True):
        finding = gate.judge_change(change.method, score, rules, history, gate.Tolerance())
        # The gate knows the changed lines only of a method whose statements were compared.
        if history and not history.addition and finding.previous_score is not None:
            finding = finding._replace(changed_lines=change.unfamiliar_lines)
        findings.append(finding)
    return findings


def _scores_by_code(scorer: Scorer, codes: Iterable[bytes]) -> dict[bytes, float]:
    distinct = list(dict.fromkeys(codes))
    return dict(zip(distinct, scorer.score(distinct), strict=True))


def _size(change: Change) -> int:
    return len(change.method.code)
