"""Hands the gate a work tree in which the open files are as the editor has them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial

from readlint import gate
from readlint.engine.buffers.buffer import Buffer, Reading, Verdicts
from readlint.engine.buffers.memory import Recent
from readlint.engine.buffers.work_tree import Side, WorkTree
from readlint.engine.context import Engine
from readlint.engine.diff import judge_versions
from readlint.engine.differences import Differences, split_edits
from readlint.engine.file_versions import FileEdit, Versions
from readlint.engine.recent_commits import PastEdit, RecentCommits
from readlint.engine.revivals import revivals_in
from readlint.inputs.git import Comparison
from readlint.records import Coverage, Finding, Report

_SPARE_FILES = 4


class Past:
    """The recent commits, which are read when a method first fails."""

    def __init__(self, engine: Engine, comparison: Comparison) -> None:
        self._engine = engine
        self.comparison = comparison

    @cached_property
    def commits(self) -> list[list[PastEdit]]:
        bases = self.comparison.bases
        return list(RecentCommits(self._engine).leading_to(bases)) if bases else []

    def __iter__(self) -> Iterator[list[PastEdit]]:
        return iter(self.commits)


class Judge:
    def __init__(
        self, engine: Engine, work_tree: WorkTree, buffers: Mapping[str, Buffer], past: Past
    ) -> None:
        self._engine = engine
        self._work_tree = work_tree
        self._past = past
        self._differences = Recent(_split_each, _SPARE_FILES)
        self._buffers = {
            path: buffer
            for path, buffer in buffers.items()
            if path not in work_tree.ignored and not engine.is_excluded(path)
        }

    def judge_edit(self, buffer: Buffer) -> None:
        """In the time of a keystroke, however much else has changed.

        The rest of the change and the history seldom alter a verdict. They are left to
        `judge_all`, unless they did so last time or a method would be newly flagged.
        """
        if buffer.path not in self._buffers:
            return
        alone = self._alone(buffer)
        is_newly_flagged = _flags(alone.findings) - _flags(buffer.verdicts.findings)
        if buffer.stands_alone and not is_newly_flagged:
            buffer.verdicts = self._verdicts(buffer, alone)
        else:
            self._settle(buffer, alone, self._in_context([buffer.path]))

    def judge_all(self) -> None:
        report = self._in_context(self._buffers)
        for buffer in self._buffers.values():
            self._settle(buffer, self._alone(buffer), report)

    def _settle(self, buffer: Buffer, alone: Report, in_context: Report) -> None:
        buffer.verdicts = self._verdicts(buffer, in_context)
        buffer.stands_alone = buffer.verdicts == self._verdicts(buffer, alone)

    def _alone(self, buffer: Buffer) -> Report:
        sides = [self._edits(side, [buffer], [buffer.path]) for side in self._work_tree.sides]
        return self._report(sides, ())

    def _in_context(self, judged: Collection[str]) -> Report:
        sides = []
        for side in self._work_tree.sides:
            closed = [edit for path, edit in side.on_disk.items() if path not in self._buffers]
            edits = closed + self._edits(side, self._buffers.values(), judged)
            sides.append(sorted(edits, key=_order_of_git))
        is_any_changed = any(edit.is_judged for edit in sides[0])
        return self._report(sides if is_any_changed else [[]], self._past)

    def _edits(
        self, side: Side, buffers: Iterable[Buffer], judged: Collection[str]
    ) -> list[FileEdit]:
        edits = []
        for buffer in buffers:
            edit, unchanged_source = side.baselines[buffer.path]
            reading = self._reading(buffer)
            if reading.source != unchanged_source and reading.data != edit.old:
                edits.append(edit._replace(new=reading.data, is_judged=edit.path in judged))
        return edits

    def _report(self, sides: list[list[FileEdit]], past: Iterable[list[PastEdit]]) -> Report:
        versions = Versions(sides, Coverage(), nothing_changed=False)
        revive = partial(revivals_in, past)
        return judge_versions(self._engine, versions, self._differences.get, revive)

    def _reading(self, buffer: Buffer) -> Reading:
        return buffer.read(self._work_tree.sides[0].baselines[buffer.path].edit.encoding)

    def _verdicts(self, buffer: Buffer, report: Report) -> Verdicts:
        reading = self._reading(buffer)
        problems = [problem for problem in report.problems if problem.path == buffer.path]
        if not reading.is_whole:  # its methods may have run into each other
            return Verdicts(reading.text, reading.source, problems=problems)
        changed = {
            finding.method.start_byte: finding
            for finding in report.findings
            if finding.method.path == buffer.path
        }
        rules = self._engine.rules_for(buffer.path)
        scores = self._engine.scorer.score([method.code for method in reading.methods])
        findings = [
            changed.get(method.start_byte)
            or gate.judge(method, score, rules)._replace(fails=False)
            for method, score in zip(reading.methods, scores, strict=True)
        ]
        new = frozenset(at for at, each in changed.items() if each.previous_score is None)
        return Verdicts(reading.text, reading.source, findings, new, problems)


def _split_each(edits: list[FileEdit]) -> list[Differences]:
    return [split_edits([edit]) for edit in edits]


def _order_of_git(edit: FileEdit) -> tuple[bool, str]:
    """Of two copies of a method, the first inherits its past."""
    return not edit.old, edit.path


def _flags(findings: Sequence[Finding]) -> Counter[tuple[str, bool]]:
    return Counter(
        (each.method.name, each.fails) for each in findings if each.fails or each.warns
    )
