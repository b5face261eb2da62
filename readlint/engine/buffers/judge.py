"""Asks the gate for the verdicts on buffers."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import partial

from readlint import gate
from readlint.engine.buffers.buffer import Buffer, Shortcut, Verdicts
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

        Most of a large change has no bearing on one buffer, so a shortcut leaves it to
        `judge_all`. No method is newly flagged on a shortcut's word.
        """
        flags = _flags(buffer.verdicts)
        if buffer.shortcut:
            buffer.verdicts = self._by_shortcut(buffer, buffer.shortcut)
        if not buffer.shortcut or _flags(buffer.verdicts) - flags:
            self._settle(buffer, self._in_full([buffer]))
        return bool(_flags(buffer.verdicts) - flags)

    def judge_all(self) -> None:
        buffers = self.overlay.buffers.values()
        current = {buffer for buffer in buffers if not buffer.is_outdated()}
        shared = self._in_full(current)
        for buffer in buffers:
            self._settle(buffer, shared if buffer in current else self._in_full([buffer]))

    def _settle(self, buffer: Buffer, in_full: Report) -> None:
        buffer.verdicts = self._verdicts(buffer, in_full)
        sound = (
            shortcut
            for shortcut in self._shortcuts(buffer)
            if self._by_shortcut(buffer, shortcut) == buffer.verdicts
        )
        buffer.shortcut = next(sound, None)

    def _shortcuts(self, buffer: Buffer) -> Iterator[Shortcut]:
        yield buffer.shortcut or Shortcut()
        sources = self.overlay.likely_sources(buffer)
        yield Shortcut(sources)
        yield Shortcut(sources, needs_history=True)

    def _by_shortcut(self, buffer: Buffer, shortcut: Shortcut) -> Verdicts:
        sides = self.overlay.sides([buffer], shortcut.other_files)
        report = self._report(sides, self._commits if shortcut.needs_history else ())
        return self._verdicts(buffer, report)

    def _in_full(self, judged: Collection[Buffer]) -> Report:
        return self._report(self.overlay.sides(judged), self._commits)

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
