"""Asks the gate for the verdicts on buffers."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import partial

from readlint import gate
from readlint.engine.buffers.buffer import Buffer, Verdicts
from readlint.engine.buffers.overlay import Overlay, Sides
from readlint.engine.context import Engine
from readlint.engine.diff import judge_versions
from readlint.engine.file_versions import Versions
from readlint.engine.recent_commits import PastEdit
from readlint.engine.revivals import revivals_in
from readlint.records import Coverage, Report

_Commits = Iterable[list[PastEdit]]


class Judge:
    def __init__(self, engine: Engine, overlay: Overlay, commits: _Commits) -> None:
        self.overlay = overlay
        self._engine = engine
        self._commits = commits

    def judge_edit(self, buffer: Buffer) -> bool:
        """In the time of a keystroke. The result is whether a method is newly flagged.

        The rest of the change and the history seldom alter a verdict. They are left to
        `judge_all`, unless they did so last time or a method would be newly flagged.
        """
        flags = _flags(buffer.verdicts)
        buffer.verdicts = alone = self._alone(buffer)
        if _flags(alone) - flags or not buffer.stands_alone:
            self._settle(buffer, alone, self._in_context([buffer]))
        return bool(_flags(buffer.verdicts) - flags)

    def judge_all(self) -> None:
        buffers = self.overlay.buffers.values()
        current = {buffer for buffer in buffers if not buffer.is_outdated()}
        shared = self._in_context(current)
        for buffer in buffers:
            report = shared if buffer in current else self._in_context([buffer])
            self._settle(buffer, self._alone(buffer), report)

    def _settle(self, buffer: Buffer, alone: Verdicts, in_context: Report) -> None:
        buffer.verdicts = self._verdicts(buffer, in_context)
        buffer.stands_alone = buffer.verdicts == alone

    def _alone(self, buffer: Buffer) -> Verdicts:
        return self._verdicts(buffer, self._report(self.overlay.alone(buffer), ()))

    def _in_context(self, judged: Collection[Buffer]) -> Report:
        return self._report(self.overlay.in_context(judged), self._commits)

    def _report(self, sides: Sides, commits: _Commits) -> Report:
        versions = Versions(sides, Coverage(), nothing_changed=False)
        revive = partial(revivals_in, commits)
        return judge_versions(self._engine, versions, self.overlay.differences, revive)

    def _verdicts(self, buffer: Buffer, report: Report) -> Verdicts:
        reading = self.overlay.reading(buffer)
        problems = [problem for problem in report.problems if problem.path == buffer.path]
        if not reading.is_whole:  # its methods may have run into each other
            return Verdicts(reading.text, reading.source, problems=problems)
        changed = {
            finding.method.start_byte: finding
            for finding in report.findings
            if finding.method.path == buffer.path
        }
        rules = self._engine.rules_for(buffer.path)
        scores = buffer.scorer.score([method.code for method in reading.methods])
        findings = [
            changed.get(method.start_byte)
            or gate.judge(method, score, rules)._replace(fails=False)
            for method, score in zip(reading.methods, scores, strict=True)
        ]
        new = frozenset(at for at, each in changed.items() if each.previous_score is None)
        return Verdicts(reading.text, reading.source, findings, new, problems)


def _flags(verdicts: Verdicts) -> Counter[tuple[str, bool]]:
    return Counter((finding.method.name, finding.fails) for finding in verdicts.flagged)
