"""For people. Lines are built from styled pieces, so users' text is never read as markup."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from readlint.english import plural
from readlint.records import Finding, Report, Suppression, worst_first
from readlint.reports import Format
from readlint.reports.escaping import log_safe
from readlint.reports.excerpt import HOTTEST, SourceLine, source_lines, worst_lines
from readlint.reports.splits import split_command, split_lines
from readlint.reports.wording import (
    HOW_TO_ACCEPT,
    LAST_RESORT,
    covered_methods,
    movement,
    place_and_level,
    shown_reasons,
    shown_score,
    summary,
    verdict,
)

Line = list[tuple[str, str]]  # pieces of text, each with a rich style or JAVA
JAVA = "java"
_LABEL_STYLES = {"unreadable": "red", "neutral": "yellow", "readable": "green"}
_HEAT_STYLES = ("", "yellow", "dark_orange", "red")
_WIDEST_CODE = 200
_MOST_LISTED = 10
_BAR_WIDTH = 30
_HOW_TO_FIX = "Make the fixes above; `readlint explain FILE:LINE` shows a whole method."
_HOW_TO_LIST_ALL = (
    "List them all, with reasons: --format concise, or --format html --output report.html"
)


def render(report: Report) -> Iterator[str]:
    return unstyled(styled_lines(report))


def unstyled(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        yield log_safe("".join(text for text, _ in line)).rstrip() + "\n"


def styled_lines(report: Report) -> Iterator[Line]:
    if report.command == "explain-method" and report.findings:
        for finding in report.findings:
            yield from _in_detail(report, finding, source_lines(finding))
    elif report.command == "explain-file":
        yield from _ranking(report)
        yield [(summary(report), "bold")]
    else:
        yield from _flagged(report)
        yield from _movements(report.setbacks, "fell", "yellow")
        yield from _movements(report.improvements, "improved", "green")
        yield from _new_suppressions(report.new_suppressions)
        yield from _worst(worst_first(report.findings)[: report.top] if report.top else [])
        if report.command == "scan" and report.findings:
            yield from _spread(report.findings)
        yield from _closing(report)


def _flagged(report: Report) -> Iterator[Line]:
    detailed = {id(finding) for finding in Format.TERMINAL.shown(report)}
    for finding in report.failures:
        if id(finding) in detailed:
            yield from _in_detail(report, finding, worst_lines(finding))
    for finding in report.warnings:
        if id(finding) in detailed:
            yield _heading(finding)
            yield from _reasons(finding)
            yield []
    if rest := [finding for finding in report.failures if id(finding) not in detailed]:
        yield [(f"Those are the worst {len(detailed)}; {len(rest):,} more fail", "bold")]
        yield from map(one_line, rest) if len(rest) <= _MOST_LISTED else _by_file(rest)
        yield [(_HOW_TO_LIST_ALL, "dim")]
        yield []


def _by_file(findings: list[Finding]) -> Iterator[Line]:
    counts = Counter(finding.method.path for finding in findings)
    for path, count in counts.most_common(_MOST_LISTED // 2):
        yield [(f"  {count:5,} in {path}", "")]


def _heading(finding: Finding) -> Line:
    style = "yellow" if finding.warns else _LABEL_STYLES[finding.label]
    return [(place_and_level(finding), "bold"), (verdict(finding), style)]


def _reasons(finding: Finding) -> Iterator[Line]:
    digits = len(str(finding.method.end_line))
    for reason in shown_reasons(finding):
        yield [(f"  line {reason.line:<{digits}}   ", "bold"), (reason.message, "")]


def split_advice(
    report: Report, finding: Finding, margin: str, is_brief: bool = False
) -> Iterator[Line]:
    for line in split_lines(finding, is_brief=is_brief):
        yield [(margin + line, "")]
    if command := split_command(finding, report.split_options):
        yield [(f"{margin}    {command}", "cyan")]


def _in_detail(report: Report, finding: Finding, lines: list[SourceLine]) -> Iterator[Line]:
    yield _heading(finding)
    yield []
    if advice := [*_reasons(finding), *split_advice(report, finding, "  ")]:
        yield from advice
        yield []
    digits = len(str(finding.method.end_line))
    for index, line in enumerate(lines):
        if index and line.number > lines[index - 1].number + 1:
            yield [(f"  {'':{digits}} :", "dim")]
        cut = " ..." if len(line.text) > _WIDEST_CODE else ""
        yield [
            (f"  {line.number:{digits}} │ ", "dim"),
            (f"{'█' * line.heat:{HOTTEST}}", _HEAT_STYLES[line.heat]),
            (f" {line.text[:_WIDEST_CODE]}{cut}", JAVA),
        ]
    yield []


def _worst(findings: list[Finding]) -> Iterator[Line]:
    if findings:
        yield [(f"The worst {plural(len(findings), 'method')}:", "bold")]
        yield from map(one_line, findings)
        yield []


def one_line(finding: Finding) -> Line:
    method = finding.method
    place = (f"  {method.path}:{method.start_line}", "dim")
    return [
        (f"  {shown_score(finding.score)}", _LABEL_STYLES[finding.label]),
        (f"  {method.name}", ""),
        place,
    ]


def _ranking(report: Report) -> Iterator[Line]:
    for finding in worst_first(report.findings):
        yield one_line(finding)
        for reason in finding.reasons if finding.label != "readable" else ():
            yield [(f"         line {reason.line}: {reason.message}", "")]
        yield from split_advice(report, finding, " " * 9)
    yield []


def _movements(findings: list[Finding], verb: str, style: str) -> Iterator[Line]:
    for finding in findings[:_MOST_LISTED]:
        news = f"{finding.method.name} {verb} from {movement(finding)}"
        yield [(place_and_level(finding), ""), (news, style)]
    if len(findings) > _MOST_LISTED:
        yield [(f"{len(findings) - _MOST_LISTED:,} more {verb}", style)]
    if findings:
        yield []


def _new_suppressions(suppressions: Sequence[Suppression]) -> Iterator[Line]:
    for each in suppressions:
        news = f"a new suppression covers {covered_methods(each)}"
        yield [(f"{each.path}:{each.line}: ", ""), (news, "yellow")]
    if suppressions:
        yield []


def _spread(findings: Sequence[Finding]) -> Iterator[Line]:
    counts: Counter[str] = Counter(finding.label for finding in findings)
    digits = len(f"{max(counts.values()):,}")
    for label, style in reversed(_LABEL_STYLES.items()):
        share = counts[label] / len(findings)
        bar = "■" * max(round(share * _BAR_WIDTH), counts[label] > 0)
        yield [(f"  {label:10} {counts[label]:{digits},} {share:6.1%}  ", ""), (bar, style)]
    yield []


def _closing(report: Report) -> Iterator[Line]:
    yield [
        (summary(report), "bold" if report.complete and not report.failures else "bold red")
    ]
    if report.failures:
        yield [(_HOW_TO_FIX, ""), (f" {LAST_RESORT} {HOW_TO_ACCEPT}.", "dim")]
