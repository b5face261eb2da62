"""Why a method scored low.

Each kind of reason measures the syntax tree, and the measures rank them. Those that are shown
are then repaired in the text and scored again, for their gain.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from readlint.java.lexing import code_tokens
from readlint.model.scorer import Scorer
from readlint.reasons.advice import STEP, Edit, repaired
from readlint.reasons.choice import choose
from readlint.reasons.ranking import shipped_weights
from readlint.reasons.survey import Survey
from readlint.records import Explanation, Finding, Reason

# Past this only length is worth saying.
_MOST_TOKENS = 50_000


class _Trial(NamedTuple):
    reason: Reason
    repair: Iterable[Edit]


def explain(findings: Sequence[Finding], scorer: Scorer) -> list[Explanation]:
    reasons_found = []
    repaired_codes = []
    for finding in findings:
        trials = _trials(finding)
        reasons_found.append([trial.reason for trial in trials])
        repaired_codes += [repaired(finding.method.code, trial.repair) for trial in trials]
    scores = iter(scorer.score(repaired_codes))
    shares = scorer.line_shares([finding.method.code for finding in findings])
    explanations = []
    for finding, own, by_row in zip(findings, reasons_found, shares, strict=True):
        reasons = tuple(
            reason._replace(gain=max(next(scores) - finding.score, 0.0)) for reason in own
        )
        by_line = {finding.method.start_line + row: share for row, share in by_row.items()}
        explanations.append(Explanation(reasons, by_line))
    return explanations


def explain_in_words(findings: Sequence[Finding]) -> list[Explanation]:
    """With no gains and no shares, so that nothing is scored again."""
    return [
        Explanation(tuple(trial.reason for trial in _trials(finding)), {})
        for finding in findings
    ]


def _trials(finding: Finding) -> list[_Trial]:
    method = finding.method
    if len(method.code) > _MOST_TOKENS and len(code_tokens(method.code)) > _MOST_TOKENS:
        message = f"over {_MOST_TOKENS:,} tokens: split it, or move its data to a file"
        reason = Reason("length", method.start_line, message, 0.0, method.end_line)
        return [_Trial(reason, [Edit(0, len(method.code), b"void run() { %s }" % STEP)])]
    survey = Survey(method, finding.changed_lines)
    needs_one = finding.fails or finding.label != "readable"
    trials = []
    for advice in choose(survey, shipped_weights(), needs_one):
        line, end_line = survey.line(advice.start), survey.line(advice.end - 1)
        reason = Reason(advice.kind, line, advice.message, gain=0.0, end_line=end_line)
        trials.append(_Trial(reason, advice.repair))
    return trials
