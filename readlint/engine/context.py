"""What every run is given."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from readlint.inputs.files import display_path
from readlint.model.scorer import Scorer
from readlint.records import Command, Coverage, Finding, Report
from readlint.settings import Rules, Settings

# Passes on the results of batches, given how many there will be and what they are for.
Progress = Callable[[Iterable[Any], int, str], Iterable[Any]]


def _silently(results: Iterable[Any], total: int, description: str) -> Iterable[Any]:
    return results


class Engine(NamedTuple):
    root: Path  # absolute; every path that goes in or comes out is relative to it
    settings: Settings
    scorer: Scorer
    jobs: int | None = None  # the most processes to use; None for every core
    progress: Progress = _silently

    def rules_for(self, path: str) -> Rules:
        return self.settings.rules_for(os.path.join(self.root, path))

    def is_excluded(self, path: str) -> bool:
        return self.settings.is_excluded(os.path.join(self.root, path))

    def real_path(self, path: str) -> str:
        return display_path(os.path.realpath(self.root / path), self.root.resolve())

    def report(
        self, command: Command, findings: Iterable[Finding], coverage: Iterable[Coverage]
    ) -> Report:
        in_order = sorted(findings, key=_place)
        return Report(
            command, in_order, Coverage.combine(coverage), self.root, self.scorer.name
        )


def _place(finding: Finding) -> tuple[str, int, int]:
    method = finding.method
    return method.path, method.start_line, method.start_byte
