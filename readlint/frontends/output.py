"""Puts a report where it was asked for."""

import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from readlint.errors import ReadlintError
from readlint.frontends.boundary import tell
from readlint.inputs.files import is_java
from readlint.inputs.git import find_root
from readlint.records import Report
from readlint.reports import Format
from readlint.reports.wording import problem_line, skipped_line, summary


class Destination:
    """Made before the run, which may be long, so that a bad one is refused at once."""

    def __init__(
        self,
        format: Format,
        file: Path | None,
        paths: Sequence[str] = (),
        show_skipped: bool = False,
    ) -> None:
        check_destination(file)
        self._format = format
        self._file = file
        self._show_skipped = show_skipped
        self._batch = None
        if file and paths and os.environ.get("PRE_COMMIT") and find_root(Path.cwd()):
            from readlint.frontends.hook.batches import Batch

            self._batch = Batch(Path.cwd(), paths, file)

    @property
    def formats(self) -> list[Format]:
        return [self._format, Format.TERMINAL] if self._file else [self._format]

    def deliver(self, report: Report) -> None:
        """With a file, the format goes there and the terminal gets its usual report."""
        if self._file:
            whole = self._batch.join(report) if self._batch else report
            write_file(self._file, self._format.render(whole))
        for skipped in report.coverage.skipped if self._show_skipped else ():
            tell(skipped_line(skipped))
        print_report(report, Format.TERMINAL if self._file else self._format)


def check_destination(path: Path | None) -> None:
    if path and path.is_dir():
        raise ReadlintError(f"--output {path} is a folder")
    if path and is_java(str(path.resolve())):
        raise ReadlintError(f"--output {path} is a Java source file")


def print_report(report: Report, format: Format) -> None:
    for problem in report.problems:
        tell(problem_line(problem))
    pieces = format.render(report)
    if format is Format.TERMINAL and _wants_colour():
        from rich.console import Console

        from readlint.reports import colour

        pieces = [colour.paint(format.module_for(report).styled_lines(report), Console())]
    # Programs expect UTF-8. People get their terminal's encoding, with stand-ins.
    encoding = None if format in (Format.TERMINAL, Format.CONCISE) else "utf-8"
    sys.stdout.reconfigure(encoding=encoding, errors="replace")  # type: ignore[union-attr]
    with suppress(BrokenPipeError):  # `head` has simply seen enough
        sys.stdout.writelines(pieces)
        sys.stdout.flush()
    if format is Format.CONCISE:
        tell(summary(report))


def write_file(path: Path, pieces: Iterable[str]) -> None:
    try:
        if path.exists() and not path.is_file():  # such as /dev/null, which must stay
            _write(path, pieces)
        else:
            _write_all_or_nothing(path.resolve(), pieces)
    except OSError as error:
        raise ReadlintError(f"cannot write {path}: {error.strerror}") from error


def _write_all_or_nothing(path: Path, pieces: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        _write(draft, pieces)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _write(path: Path, pieces: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(pieces)


def _wants_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return sys.stdout.isatty() or bool(os.environ.get("FORCE_COLOR"))
