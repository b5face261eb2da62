"""Reads both versions of each changed Java file, and finds the methods that differ."""

from collections.abc import Callable
from typing import NamedTuple

from readlint.changes import drop_unchanged
from readlint.files import display_path, is_java, read_file
from readlint.git import Comparison, FileChange, Repository, Version
from readlint.records import Method, Problem, Report
from readlint.settings import Settings
from readlint.sources import earlier_methods, methods_to_check
from readlint.text import MAX_FILE_BYTES

NOTHING_COMPARED = (
    "Nothing was compared: none of the files given has changed. "
    "To check every method, use the readlint-all hook or `readlint scan`."
)


class FileEdit(NamedTuple):
    path: str  # the present one, so that the methods of a renamed file keep their place
    old: bytes
    new: bytes | None  # None when it was deleted
    encoding: str
    is_judged: bool  # other files are read only to follow methods that moved

    @property
    def size(self) -> int:
        return len(self.old) + len(self.new or b"")


class Differences(NamedTuple):
    old: list[Method]
    new: list[Method]
    suppressed: list[Method]
    report: Report


def read_edits(
    repository: Repository,
    comparison: Comparison,
    is_wanted: Callable[[str], bool],
    settings: Settings,
    report: Report,
) -> list[list[FileEdit]]:
    """One list for each base. A file is judged if it is wanted and differs from all of them."""
    sides = [_java_changes(repository, base, comparison.head) for base in comparison.bases]
    wanted = [{path for path, change in side if change.new and is_wanted(path)} for side in sides]
    excluded = {path for side in sides for path, change in side if change.new and settings.is_excluded(path)}
    judged = set.intersection(*wanted)
    report.excluded_files = len(judged & excluded)
    report.nothing_changed = not any(wanted)
    judged -= excluded
    if not judged:
        return [[]]

    with repository.blobs() as read_blob:

        def read(version: Version) -> bytes:
            return read_blob(version.blob) if version.blob else read_file(repository.root / version.path)

        def edit(path: str, change: FileChange) -> FileEdit | None:
            try:
                old, new = read(change.old) if change.old else b"", read(change.new) if change.new else None
            except OSError as error:
                report.problems += [Problem.unchecked(path, error)] if path in judged else []
                return None
            if old == new and len(old) <= MAX_FILE_BYTES:
                return None
            return FileEdit(path, old, new, settings.rules_for(path).encoding, path in judged)

        return [
            [found for path, change in side if path not in excluded and (found := edit(path, change))]
            for side in sides
        ]


def _java_changes(repository: Repository, base: str, head: str) -> list[tuple[str, FileChange]]:
    changes = []
    for old, new in repository.changes(base, head):
        # A file that gains or loses the suffix keeps its history, but is judged only while it has it.
        if new and is_java(new.path):
            changes.append((display_path(repository.root / new.path), FileChange(old, new)))
        elif old and is_java(old.path):
            changes.append((display_path(repository.root / old.path), FileChange(old, None)))
    return changes


def split_edits(edits: list[FileEdit]) -> Differences:
    found = Differences([], [], [], Report("diff"))
    for edit in edits:
        report = found.report if edit.is_judged else Report("diff")
        skipped = report.generated_files
        new = [] if edit.new is None else methods_to_check(edit.path, edit.new, edit.encoding, report)
        if report.generated_files > skipped:
            continue
        old = earlier_methods(edit.path, edit.old, edit.encoding, new) if edit.old else []
        gone, added = drop_unchanged(old, new)
        found.old.extend(gone)
        found.new.extend(added)
        found.suppressed.extend(method for method in new if method.suppressed_at is not None)
    return found
