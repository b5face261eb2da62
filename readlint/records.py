"""The records that pass from one stage to the next. None changes once it is made."""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from pathlib import Path
from typing import Literal, NamedTuple

from readlint.timeline import Commit, Past, Timeline

Label = Literal["unreadable", "neutral", "readable"]
Command = Literal["scan", "diff", "history", "explain-file", "explain-method"]


class Method(NamedTuple):
    path: str
    name: str
    start_line: int
    end_line: int
    code: bytes  # UTF-8 with LF line ends; dropped once nothing will show it
    suppressed_at: int | None = None  # the line of the annotation or comment
    start_byte: int = 0  # where `code` starts in the file, once that is in the same form

    @property
    def indentation(self) -> bytes:
        """What `code` lacks on its first line, taken from its last."""
        last_line = self.code[self.code.rfind(b"\n") + 1 :]
        return last_line[: len(last_line) - len(last_line.lstrip())]

    def holds(self, line: int) -> bool:
        return self.start_line <= line <= self.end_line


class Reason(NamedTuple):
    kind: str
    line: int
    message: str
    gain: float  # how far the score rose when this was repaired
    end_line: int | None = None  # when it is about several lines


class Explanation(NamedTuple):
    reasons: tuple[Reason, ...]
    shares: dict[int, float]  # line to its share of what the method lost; they add up to 1


class Part(NamedTuple):
    """A new method."""

    name: str
    signature: str  # such as `Money totalOf(Order order)`
    start_line: int  # where its code is now
    end_line: int
    score: float


class Edit(NamedTuple):
    """Whole lines to put in place of these. To insert, `end_line` is `start_line` less one."""

    start_line: int
    end_line: int
    text: bytes  # UTF-8 with LF line ends


class Split(NamedTuple):
    score: float  # of what is left of the method
    parts: tuple[Part, ...]  # in the order of their lines
    edits: tuple[Edit, ...]  # in order, and all numbered as the file is now


class NoSplit(NamedTuple):
    why: str  # a clause about the method, such as "it is a lambda"


class Finding(NamedTuple):
    method: Method
    score: float
    label: Label
    fails: bool
    limit: float
    previous_score: float | None = None
    improved: bool = False
    changed_lines: frozenset[int] = frozenset()  # of a method with an earlier self
    explanation: Explanation | None = None
    worsened: bool = False  # its score really fell, and it does not fail
    warns: bool = False  # it passes, but a reviewer would comment
    growth: str = ""  # what accumulated, such as "this change added 4 branches"
    split: Split | NoSplit | None = None  # None if there was no search
    out_of_reach: str = ""  # why `readlint split` cannot patch it from here
    past: Past | None = None  # in a history, for a method that fails or whose score moved

    @property
    def needs_split(self) -> bool:
        return self.fails and self.score < self.limit

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return self.explanation.reasons if self.explanation else ()


class Problem(NamedTuple):
    path: str
    severity: Literal["error", "warning"]  # an error means that something was not checked
    message: str
    line: int | None = None

    @classmethod
    def unchecked(cls, path: str, cause: Exception) -> "Problem":
        return cls(path, "error", f"not checked: {getattr(cause, 'strerror', None) or cause}")


class Skipped(NamedTuple):
    """A file, or one method of it, that was left out on purpose."""

    path: str
    why: Literal["excluded", "generated"]
    method: str | None = None


class Suppression(NamedTuple):
    path: str
    line: int
    methods: tuple[str, ...]  # the names of those that it covers


class Coverage(NamedTuple):
    """What a run read, what it left out, and what it could not read."""

    files: int = 0
    skipped: Sequence[Skipped] = ()
    problems: Sequence[Problem] = ()
    unlisted: int = 0  # methods that passed, in a run that has findings only for the others

    @classmethod
    def combine(cls, parts: Iterable["Coverage"]) -> "Coverage":
        files = unlisted = 0
        skipped: list[Skipped] = []
        problems: set[Problem] = set()
        for part in parts:
            files += part.files
            unlisted += part.unlisted
            skipped += part.skipped
            problems.update(part.problems)
        return cls(files, skipped, sorted(problems, key=_problem_order), unlisted)

    def skipped_files(self, why: str) -> list[Skipped]:
        return [each for each in self.skipped if each.why == why and each.method is None]

    @property
    def skipped_methods(self) -> list[Skipped]:
        return [each for each in self.skipped if each.method is not None]


class Provenance(NamedTuple):
    """What a report is about, for a reader who did not run it."""

    project: str  # the name of its folder
    limit: float  # where no other is set for a path
    commit: Commit | None = None  # that was checked out, in a scan or an explanation
    is_modified: bool = False  # some Java file differed from that commit


class Report(NamedTuple):
    command: Command
    findings: Sequence[Finding] = ()  # by path and line
    coverage: Coverage = Coverage()
    root: Path = Path()  # the folder that paths are relative to
    model: str = ""
    nothing_changed: bool = False  # no file asked about differs from its earlier version
    note: str | None = None  # stands in for the summary
    top: int = 0  # how many of the worst methods to list
    new_suppressions: Sequence[Suppression] = ()
    sources: Mapping[str, bytes] = {}  # failing files as judged, if that may not be the disk's
    split_options: Sequence[str] = ()  # give `readlint split` the settings of this run
    timeline: Timeline | None = None  # in a history, where the findings are those of HEAD
    provenance: Provenance | None = None  # only for a format that shows it
    bases: Sequence[str] = ()  # in a diff, these two are the revisions that were compared
    head: str = ""

    @property
    def problems(self) -> Sequence[Problem]:
        return self.coverage.problems

    @property
    def checked(self) -> int:
        return len(self.findings) + self.coverage.unlisted

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.fails]

    @property
    def hotspots(self) -> list[Finding]:
        """The failures of a history, most urgent first."""
        return sorted(self.failures, key=_urgency, reverse=True)

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.warns]

    @property
    def flagged(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.fails or finding.warns]

    @property
    def setbacks(self) -> list[Finding]:
        """Those that got worse, but not enough for a warning."""
        return [each for each in self.findings if each.worsened and not each.warns]

    @property
    def improvements(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.improved]

    @property
    def suppressed(self) -> int:
        return sum(finding.method.suppressed_at is not None for finding in self.findings)

    @property
    def complete(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=attrgetter("score"))


def _urgency(finding: Finding) -> float:
    return finding.past.urgency if finding.past else 0


def _problem_order(problem: Problem) -> tuple[str, int, str]:
    return problem.path, problem.line or 0, problem.message
