"""Sentences that several formats share."""

import math

from readlint.english import plural
from readlint.records import Finding, Problem, Reason, Report, Skipped, Suppression

LAST_RESORT = "If a method must stay as it is, mark it"
HOW_TO_ACCEPT = '@SuppressWarnings("readlint")'


def shown_score(score: float) -> str:
    """Rounded down, so that a failing score never reads as equal to the limit."""
    return f"{math.floor(score * 10 + 1e-6) / 10:.1f}"


def level(finding: Finding) -> str:
    return "warning" if finding.warns else "error"


def headline(finding: Finding) -> str:
    name, previous = finding.method.name, finding.previous_score
    if not finding.warns:
        return f"{name} is {finding.label}"
    if previous is not None and finding.score < finding.limit <= previous:
        return f"{name} passes, but became unreadable"
    if finding.worsened:
        return f"{name} passes, but got harder to read"
    return f"{name} passes, but is hard to read"


def verdict(finding: Finding) -> str:
    figures = f"{shown_score(finding.score)} of 5"
    if finding.previous_score is not None:
        figures += f", was {shown_score(finding.previous_score)}"
    if finding.growth:
        figures += f", and {finding.growth}"
    return f"{headline(finding)} ({figures}; the limit is {finding.limit:g})"


def shown_reasons(finding: Finding) -> tuple[Reason, ...]:
    return finding.reasons[:1] if finding.warns else finding.reasons


def verdict_with_reasons(finding: Finding, separator: str = "; ") -> str:
    reasons = [f"line {reason.line}: {reason.message}" for reason in shown_reasons(finding)]
    if not reasons:
        return verdict(finding)
    return verdict(finding) + separator.replace(";", ":") + separator.join(reasons)


def place_and_level(finding: Finding) -> str:
    """What goes before a verdict on a line of its own."""
    place = f"{finding.method.path}:{finding.method.start_line}: "
    return f"{place}warning: " if finding.warns else place


def movement(finding: Finding) -> str:
    return f"{shown_score(finding.previous_score or 0)} to {shown_score(finding.score)}"


def covered_methods(suppression: Suppression) -> str:
    first, *others = suppression.methods
    return f"{first} and {plural(len(others), 'other method')}" if others else first


def blamed_lines(finding: Finding) -> tuple[int, int]:
    """Where an annotation goes. Review tools drop one that is not on a changed line."""
    method, changed = finding.method, finding.changed_lines
    if not changed:
        return method.start_line, method.end_line
    named = [reason.line for reason in shown_reasons(finding) if reason.line in changed]
    line = named[0] if named else min(changed)
    return line, line


def problem_line(problem: Problem) -> str:
    place = problem.path if problem.line is None else f"{problem.path}:{problem.line}"
    return f"{place}: {problem.severity}: {problem.message}"


def skipped_line(skipped: Skipped) -> str:
    return f"{skipped.path}: skipped: {skipped.method or 'the file'} is {skipped.why}"


def summary(report: Report) -> str:
    if report.note:
        return report.note
    failed, checked = len(report.failures), report.checked
    methods = plural(checked, "changed method" if report.command == "diff" else "method")
    if report.command == "scan":
        methods += f" in {plural(report.coverage.files, 'file')}"
    if failed:
        sentences = [f"{failed:,} of {methods} {'fails' if failed == 1 else 'fail'}."]
    else:
        sentences = [f"Checked {methods}{': none fails' if checked else ''}."]
    if warned := len(report.warnings):
        sentences.append(f"{plural(warned, 'warning')}.")
    unchecked = {problem.path for problem in report.problems if problem.severity == "error"}
    if unchecked:
        sentences.append(f"{plural(len(unchecked), 'path')} could not be fully checked.")
    left_out = (
        (report.suppressed, "suppressed method"),
        (len(report.coverage.skipped_files("excluded")), "excluded file"),
        (len(report.coverage.skipped_files("generated")), "generated file"),
        (len(report.coverage.skipped_methods), "generated method"),
    )
    if counts := [plural(count, noun) for count, noun in left_out if count]:
        sentences.append(f"Not gated: {', '.join(counts)}.")
    return " ".join(sentences)
