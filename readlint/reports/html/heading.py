"""What the top of the page says: the project, its revisions, the limits and the summary."""

import hashlib
from collections import Counter

from readlint import __version__
from readlint.english import plural
from readlint.inputs.git import INDEX, WORK_TREE
from readlint.records import Report
from readlint.reports.escaping import printable
from readlint.reports.history.sections import overview
from readlint.reports.wording import covered_methods, problem_line, summary
from readlint.timeline import Commit

_EMPTY_TREE = b"tree 0\0"  # what a first commit is compared with
_REVISION_NAMES = {
    INDEX: "the staged changes",
    WORK_TREE: "the work tree",
    hashlib.sha1(_EMPTY_TREE, usedforsecurity=False).hexdigest(): "an empty project",
    hashlib.sha256(_EMPTY_TREE).hexdigest(): "an empty project",
}


def heading(report: Report) -> dict[str, object]:
    suppressions = [
        f"{each.path}:{each.line}: covers {covered_methods(each)}"
        for each in report.new_suppressions
    ]
    facts = {
        **_revisions(report),
        "Limit": _limits(report),
        "Model": report.model,
        "readlint": __version__,
    }
    return {
        "command": report.command.partition("-")[0],
        "project": printable(report.provenance.project if report.provenance else ""),
        "facts": {name: value for name, value in facts.items() if value},
        "summary": printable(_summary(report)),
        "isComplete": report.complete,
        "problems": [printable(problem_line(problem)) for problem in report.problems],
        "suppressions": list(map(printable, suppressions)),
    }


def _summary(report: Report) -> str:
    if not report.timeline:
        return summary(report)
    return " ".join([overview(report.timeline), *report.timeline.notes])


def _revisions(report: Report) -> dict[str, str]:
    if report.head:
        bases = " and ".join(map(_revision, report.bases))
        return {"From": bases, "To": _revision(report.head)}
    if report.timeline:
        trend = report.timeline.trend
        commits = plural(report.timeline.commits, "commit")
        since = f"{commits} since {trend[0].commit.date}"
        return {"Commit": _dated(trend[-1].commit), "Range": since}
    if report.provenance and report.provenance.commit:
        edits = ", with uncommitted changes" if report.provenance.is_modified else ""
        return {"Commit": _dated(report.provenance.commit) + edits}
    return {}


def _revision(name: str) -> str:
    return _REVISION_NAMES.get(name) or Commit(name, date="").short_hash


def _dated(commit: Commit) -> str:
    return f"{commit.short_hash} of {commit.date}"


def _limits(report: Report) -> str:
    counts = Counter(finding.limit for finding in report.findings)
    if not counts:
        return f"{report.provenance.limit:g}" if report.provenance else ""
    (usual, _), *others = counts.most_common()
    exceptions = [f"{limit:g} for {plural(count, 'method')}" for limit, count in others]
    return "; ".join([f"{usual:g}", *exceptions])
