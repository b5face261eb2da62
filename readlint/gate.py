"""Scores, earlier scores and limits to verdicts."""

from collections.abc import Iterable
from typing import NamedTuple

from readlint.changes.additions import Addition
from readlint.english import plural
from readlint.records import Finding, Label, Method, Problem
from readlint.settings import Rules

READABLE_FROM = 3.9


class Tolerance(NamedTuple):
    """How much a change may do to an unreadable method. docs/research/gate.md has the data."""

    weight: int = 190  # an addition this heavy fails
    tokens_a_decision: int = 8  # what a decision weighs, beside its tokens
    addition_limit: float = 2.6  # an addition that scores below this by itself fails
    fall: float = 0.4  # a fall in score this far fails
    row: int = 5  # one more branch fails each time that a row of them grows by this many
    branch_weight: int = 155  # one more branch must be this heavy,
    look_alikes: int = 5  # or be one of this many that start alike
    noise: float = 0.15  # a smaller move of the score is not worth a mention
    least_fall: float = 0.02  # under `fail-on = "lower"`


class History(NamedTuple):
    """How a changed method came to be as it is."""

    previous_score: float  # the lowest of its origins'
    is_same_method: bool  # and not only extracted from one
    # These two are known for a method that is below a limit.
    addition: Addition | None = None
    addition_score: float = 5


def label(score: float, limit: float) -> Label:
    if score < limit:
        return "unreadable"
    return "readable" if score >= READABLE_FROM else "neutral"


def judge(method: Method, score: float, rules: Rules) -> Finding:
    fails = score < rules.fail_under and method.suppressed_at is None
    return Finding(method, score, label(score, rules.fail_under), fails, rules.fail_under)


def judge_change(
    method: Method, score: float, rules: Rules, history: History | None, tolerance: Tolerance
) -> Finding:
    finding = judge(method, score, rules)
    is_hard = score < max(rules.warn_under, rules.fail_under) and method.suppressed_at is None
    if not history or not (history.is_same_method or is_hard):
        return finding._replace(warns=is_hard and not finding.fails)

    previous = history.previous_score
    growth = _blame(score, history, rules, tolerance) if finding.fails else ""
    fails = finding.fails and (
        bool(growth) or _is_failed_by_choice(score, history, rules, tolerance)
    )
    worsened = not fails and round(previous - score, 3) > tolerance.noise
    has_risen = round(score - previous, 3) > tolerance.noise
    became_unreadable = score < rules.fail_under <= previous
    return finding._replace(
        fails=fails,
        previous_score=previous,
        improved=history.is_same_method and has_risen and not fails,
        worsened=worsened,
        warns=is_hard and not fails and (worsened or became_unreadable),
        growth=growth,
        changed_lines=history.addition.lines if history.addition else frozenset(),
    )


def weight(addition: Addition, tolerance: Tolerance) -> int:
    return addition.tokens + tolerance.tokens_a_decision * addition.decisions


def _blame(score: float, history: History, rules: Rules, tolerance: Tolerance) -> str:
    """What the change did to an unreadable method that it must answer for, if anything."""
    addition = history.addition
    fall = history.previous_score - score
    if not addition or addition.is_routine or addition.is_only_layout:
        return ""
    if weight(addition, tolerance) >= tolerance.weight:
        return f"this change added {_amount(addition)}"
    # A strict limit does not apply here: at 4.5, nearly any statement would be unreadable.
    if history.addition_score < min(rules.fail_under, tolerance.addition_limit):
        return "what was added is unreadable by itself"
    if fall >= tolerance.fall:
        return "this change made it far harder to read"
    if not _is_one_more_branch(addition, tolerance):
        return ""
    if history.previous_score >= rules.fail_under:
        return "its branches have added up, and this one takes it past the limit"
    if addition.row // tolerance.row > addition.row_before // tolerance.row:
        return f"its branches have added up: this change makes {addition.row} in a row"
    return ""


def _is_one_more_branch(addition: Addition, tolerance: Tolerance) -> bool:
    is_sizeable = weight(addition, tolerance) >= tolerance.branch_weight
    is_more_of_the_same = addition.only_adds and addition.look_alikes >= tolerance.look_alikes
    return addition.branches > 0 and (is_sizeable or is_more_of_the_same)


def _is_failed_by_choice(
    score: float, history: History, rules: Rules, tolerance: Tolerance
) -> bool:
    if rules.fail_on != "lower":
        return rules.fail_on == "touched"
    addition, previous = history.addition, history.previous_score
    if not addition or addition.is_only_layout:
        return False
    if previous >= rules.fail_under:
        return True  # or the count of unreadable methods would grow
    if addition.is_routine:
        return False
    # Far down the scale even a large addition barely moves the score.
    return addition.decisions > 0 or round(previous - score, 3) >= tolerance.least_fall


def _amount(addition: Addition) -> str:
    tokens = plural(addition.tokens, "token")
    if addition.branches > 0:
        return f"{plural(addition.branches, 'branch', 'branches')} and {tokens}"
    return tokens if addition.tokens > 0 else "depth to its branches"


def needless_suppressions(findings: Iterable[Finding]) -> list[Problem]:
    """`findings` must hold every method that each of their suppressions covers."""
    needed: dict[tuple[str, int], bool] = {}
    for finding in findings:
        if (line := finding.method.suppressed_at) is not None:
            place = (finding.method.path, line)
            needed[place] = needed.get(place, False) or finding.label == "unreadable"
    message = "this suppression is no longer needed: nothing that it covers is unreadable"
    return [
        Problem(path, "warning", message, line)
        for (path, line), is_needed in needed.items()
        if not is_needed
    ]
