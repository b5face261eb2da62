"""Scores, earlier scores and settings to verdicts."""

from collections.abc import Iterable
from typing import NamedTuple

from readlint.model.manifest import read_manifest
from readlint.records import Finding, Label, Method, Problem
from readlint.settings import Rules

READABLE_FROM = 3.9


class History(NamedTuple):
    previous_score: float
    growth_score: float  # what the burden that the change added would score as a method of its own
    unwrapped_fall: float | None = None  # with each statement on one line; set if little else changed


def label(score: float, limit: float) -> Label:
    return "unreadable" if score < limit else "readable" if score >= READABLE_FROM else "neutral"


def judge(method: Method, score: float, rules: Rules, history: History | None = None) -> Finding:
    limit = rules.fail_under
    fails = score < limit and method.suppressed_at is None
    if not history:
        return Finding(method, score, label(score, limit), fails, limit)
    manifest = read_manifest()
    fall = round(history.previous_score - score, 3)
    # Low on the scale even a large addition barely moves the score, so it is also weighed by itself.
    # A strict limit does not apply to it: at 4.5, one log line would count as an unreadable addition.
    grew = 0 <= fall <= manifest.margin and history.growth_score < min(limit, manifest.fail_under)
    is_worse = fall > manifest.margin or grew
    if history.unwrapped_fall is not None:  # a formatter's new line width is not the author's doing
        is_worse, grew = is_worse and history.unwrapped_fall > manifest.margin, False
    fails = fails and (rules.fail_on == "touched" or is_worse)
    improved = -fall > manifest.margin
    return Finding(method, score, label(score, limit), fails, limit, history.previous_score, improved, grew)


def needless_suppressions(findings: Iterable[Finding]) -> list[Problem]:
    """`findings` must hold every method that each of their suppressions covers."""
    needed: dict[tuple[str, int], bool] = {}
    for finding in findings:
        if (line := finding.method.suppressed_at) is not None:
            place = (finding.method.path, line)
            needed[place] = needed.get(place, False) or finding.label == "unreadable"
    message = "this suppression is no longer needed: nothing that it covers is unreadable"
    return [Problem(path, "warning", message, line) for (path, line), used in needed.items() if not used]
