"""Diagnostics, code lenses and the text of a hover."""

import re
from collections.abc import Iterator

from lsprotocol import types

from readlint.frontends.server.view import View
from readlint.records import Finding, Problem
from readlint.reports.escaping import printable
from readlint.reports.wording import shown_score, verdict

SOURCE = "readlint"
_Severity = types.DiagnosticSeverity
_MARKUP = re.compile(r"[\\`*_$<>\[\]|&~]")
# Two spans that touch would be read as one with a longer fence.
_QUOTED_CODE = re.compile(r"((?<!`)`[^`]+`(?!`))")


def diagnostics(view: View) -> Iterator[types.Diagnostic]:
    for finding, name in view.named(view.verdicts.flagged):
        severity = _Severity.Warning if finding.fails else _Severity.Hint
        code = "unreadable" if finding.fails else "hard-to-read"
        yield _diagnostic(name, verdict(finding), severity, code)
        for reason, place in view.reasons(finding, name):
            yield _diagnostic(place, reason.message, severity, reason.kind)
    for problem in view.verdicts.problems:
        if line := view.line_range(problem.line or 1):
            yield _about_problem(problem, line)


def lenses(view: View) -> Iterator[types.CodeLens]:
    for finding, name in view.named(view.verdicts.findings):
        title = f"readability {shown_score(finding.score)}"
        if finding.previous_score is not None:
            title += f", was {shown_score(finding.previous_score)}"
        elif finding.method.start_byte in view.verdicts.new:
            title += ", new"
        if finding.method.suppressed_at is not None:
            title += ", suppressed"
        yield types.CodeLens(name, types.Command(title, command=""))


def hovered(view: View, position: types.Position) -> tuple[Finding, types.Range] | None:
    """The method whose name or underlined reason is there."""
    for finding, name in view.named(view.verdicts.findings):
        places = [name, *(place for _, place in view.reasons(finding, name))]
        for place in places:
            if place.start <= position <= place.end:
                return finding, place
    return None


def hover_text(finding: Finding, is_markdown: bool) -> types.MarkupContent:
    markup = _as_markdown if is_markdown else printable
    lines = [markup(f"readlint: {verdict(finding)}"), ""]
    lines += [f"- line {each.line}: {markup(each.message)}" for each in finding.reasons]
    if finding.method.suppressed_at is not None:
        lines += ["", "It is suppressed, so it passes."]
    elif finding.label == "unreadable" and not finding.fails and not finding.warns:
        lines += ["", "It passes: this change is not to blame."]
    kind = types.MarkupKind.Markdown if is_markdown else types.MarkupKind.PlainText
    return types.MarkupContent(kind, "\n".join(lines).strip())


def _about_problem(problem: Problem, place: types.Range) -> types.Diagnostic:
    if problem.severity == "error":
        return _diagnostic(place, problem.message, _Severity.Information, "not-checked")
    return _diagnostic(place, problem.message, _Severity.Hint, "needless-suppression")


def _diagnostic(
    place: types.Range, message: str, severity: _Severity, code: str
) -> types.Diagnostic:
    return types.Diagnostic(
        range=place, message=printable(message), severity=severity, code=code, source=SOURCE
    )


def _as_markdown(text: str) -> str:
    """Quoted code stays in its span, and nothing outside one can open markup."""
    pieces = _QUOTED_CODE.split(printable(text))
    pieces[::2] = [_MARKUP.sub(r"\\\g<0>", piece) for piece in pieces[::2]]
    return "".join(pieces)
