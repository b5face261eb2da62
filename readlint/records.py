"""The records that pass from one stage to the next."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Label = Literal["unreadable", "neutral", "readable"]


class ReadlintError(Exception):
    """A fault that the user can mend. Its message is shown as it is."""


class Method(NamedTuple):
    path: str
    name: str
    start_line: int
    end_line: int
    code: bytes  # UTF-8 with LF line ends; dropped once nothing will show it
    suppressed_at: int | None = None  # the line of the annotation or comment

    @property
    def margin(self) -> bytes:
        """The indentation that `code` lacks on its first line, taken from its last."""
        last_line = self.code[self.code.rfind(b"\n") + 1 :]
        return last_line[: len(last_line) - len(last_line.lstrip())]


class Reason(NamedTuple):
    kind: str
    line: int
    message: str
    gain: float  # how far the score rose when this was repaired


class Explanation(NamedTuple):
    reasons: tuple[Reason, ...]
    shares: dict[int, float]  # line to its share of what the method lost; they add up to 1


class Finding(NamedTuple):
    method: Method
    score: float
    label: Label
    fails: bool
    limit: float
    previous_score: float | None = None
    improved: bool = False
    grew: bool = False  # what the change added would be unreadable as a method of its own
    changed_lines: frozenset[int] = frozenset()  # known for a failing method with an earlier self
    explanation: Explanation | None = None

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


@dataclass
class Report:
    command: Literal["scan", "diff", "explain-file", "explain-method"]
    findings: list[Finding] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    files: int = 0
    excluded_files: int = 0
    generated_files: int = 0
    generated_methods: int = 0
    nothing_changed: bool = False  # none of the files asked about differs from its earlier version
    note: str | None = None  # stands in for the summary
    top: int = 0  # how many of the worst methods to list

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.fails]

    @property
    def improvements(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.improved]

    @property
    def suppressed(self) -> int:
        return sum(finding.method.suppressed_at is not None for finding in self.findings)

    @property
    def complete(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def absorb(self, part: "Report") -> None:
        self.findings += part.findings
        self.problems += part.problems
        self.files += part.files
        self.excluded_files += part.excluded_files
        self.generated_files += part.generated_files
        self.generated_methods += part.generated_methods


def worst_first(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: finding.score)
