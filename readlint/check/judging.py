"""Scores both sides of each change with the same model, and asks the gate for a verdict."""

from readlint import gate
from readlint.batching import TASK_BYTES, batches_by_size
from readlint.changes import Change, changed_lines, may_be_rewrapped
from readlint.records import Finding
from readlint.settings import Rules, Settings
from readlint.workers import Map


def judge_changes(changes: list[Change], settings: Settings, spread: Map) -> list[Finding]:
    rules = {path: settings.rules_for(path) for path in {change.method.path for change in changes}}
    work = [(change, rules[change.method.path]) for change in changes]
    batches = list(batches_by_size(work, lambda item: len(item[0].method.code), TASK_BYTES))
    return [finding for findings in spread(_judge, batches) for finding in findings]


def _judge(work: list[tuple[Change, Rules]]) -> list[Finding]:
    from readlint.model.scorer import shipped_scorer

    scorer = shipped_scorer()
    codes = dict.fromkeys(method.code for change, _ in work for method in (change.method, *change.origins))
    row = {code: index for index, code in enumerate(codes)}
    scores, burdens = scorer.score(list(codes))
    # Of several origins the worst counts: that much was there before this change.
    origins = [
        min(change.origins, key=lambda origin: scores[row[origin.code]], default=change.method)
        for change, _ in work
    ]
    before, after = [row[origin.code] for origin in origins], [row[change.method.code] for change, _ in work]
    growth_scores = scorer.score_growth(burdens[before], burdens[after])

    findings = []
    for (change, rules), origin, growth_score in zip(work, origins, growth_scores, strict=True):
        method, score = change.method, scores[row[change.method.code]]
        history = gate.History(scores[row[origin.code]], growth_score) if change.origins else None
        if history and score < rules.fail_under and may_be_rewrapped(method, origin):
            history = history._replace(unwrapped_fall=scorer.unwrapped_fall(origin.code, method.code))
        finding = gate.judge(method, score, rules, history)
        if finding.fails and history:
            finding = finding._replace(changed_lines=changed_lines(method, origin))
        findings.append(finding)
    return findings
