"""Reads both versions of each changed Java file."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from readlint.engine.context import Engine
from readlint.inputs.changed_files import FileChange, changed_files, prefetch_blobs
from readlint.inputs.contents import Contents
from readlint.inputs.files import display_path, is_java
from readlint.inputs.git import Comparison, Repository
from readlint.inputs.text import MAX_FILE_BYTES, normalise
from readlint.records import Coverage, Problem, Report, Skipped


class FileEdit(NamedTuple):
    path: str  # the present one, so that the methods of a renamed file keep their place
    old: bytes
    new: bytes | None  # None when it was deleted
    encoding: str
    is_judged: bool = False  # other files are read only to follow methods that moved
    is_excluded: bool = False


class Versions(NamedTuple):
    sides: list[list[FileEdit]]  # one list for each base
    coverage: Coverage
    nothing_changed: bool


def edit_size(edit: FileEdit) -> int:
    return len(edit.old) + len(edit.new or b"")


def failing_sources(report: Report, edits: Iterable[FileEdit]) -> dict[str, bytes]:
    paths = {finding.method.path for finding in report.failures}
    return {
        edit.path: normalise(edit.new, edit.encoding)
        for edit in edits
        if edit.new and edit.path in paths
    }


def read_versions(
    engine: Engine,
    repository: Repository,
    comparison: Comparison,
    is_wanted: Callable[[str], bool],
) -> Versions:
    """A file is judged if it is wanted and differs from every base."""
    changes = [
        java_changes(engine, repository, changed_files(repository, base, comparison))
        for base in comparison.bases
    ]
    present = [{path for path, change in side if change.new} for side in changes]
    wanted = [set(filter(is_wanted, paths)) for paths in present]
    excluded = set(filter(engine.is_excluded, set.union(*present)))
    judged = set.intersection(*wanted)
    skipped = [Skipped(path, "excluded") for path in sorted(judged & excluded)]
    judged -= excluded
    if not judged:
        return Versions([[]], Coverage(skipped=skipped), nothing_changed=not any(wanted))

    prefetch_blobs(repository, comparison)
    sides, problems = read_sides(engine, repository, changes, judged, excluded)
    return Versions(sides, Coverage(0, skipped, problems), nothing_changed=False)


def read_sides(
    engine: Engine,
    repository: Repository,
    changes: list[list[tuple[str, FileChange]]],
    judged: set[str],
    excluded: set[str],
) -> tuple[list[list[FileEdit]], list[Problem]]:
    sides: list[list[FileEdit]] = [[] for _ in changes]
    problems = []
    with repository.blobs() as read_blob:
        contents = Contents(
            repository, read_blob, (each for side in changes for _, each in side)
        )
        for side, edits in zip(changes, sides, strict=True):
            for path, change in side:
                if path in excluded and not change.old:
                    continue  # nothing can have moved out of it
                try:
                    edit = read_edit(engine, contents, path, change)
                except OSError as error:
                    if path in judged:
                        problems.append(Problem.unchecked(path, error))
                    continue
                if edit.old != edit.new or len(edit.old) > MAX_FILE_BYTES:
                    edits.append(
                        edit._replace(is_judged=path in judged, is_excluded=path in excluded)
                    )
    return sides, problems


def read_edit(engine: Engine, contents: Contents, path: str, change: FileChange) -> FileEdit:
    encoding = "utf-8" if contents.is_utf8(change) else engine.rules_for(path).encoding
    return FileEdit(path, *contents.read_both(change), encoding)


def java_changes(
    engine: Engine, repository: Repository, changes: Iterable[FileChange]
) -> list[tuple[str, FileChange]]:
    """A file that gains or loses the suffix keeps its history, but is judged only with it."""
    found = []
    for old, new in changes:
        if new and is_java(new.path):
            found.append((new.path, FileChange(old, new)))
        elif old and is_java(old.path):
            found.append((old.path, FileChange(old, None)))
    return [(display_path(repository.root / path, engine.root), each) for path, each in found]
