"""What each commit did to methods. Nothing is scored here."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from readlint.changes.pairing import Change, pair_methods
from readlint.changes.reformats import is_real_edit
from readlint.engine.admission import methods_to_check
from readlint.engine.context import Engine
from readlint.engine.differences import (
    join_differences,
    judged_paths,
    split_edits,
)
from readlint.engine.file_versions import FileEdit, read_edit
from readlint.engine.history.places import Places
from readlint.errors import ReadlintError
from readlint.inputs.changed_files import FileChange, Version
from readlint.inputs.contents import Contents
from readlint.inputs.files import display_path, is_java
from readlint.inputs.git import Repository
from readlint.inputs.source_sets import is_test_code
from readlint.records import Method
from readlint.timeline import Commit


class Listing(NamedTuple):
    commit: Commit
    parent: Commit
    files: list[tuple[str, FileChange]]


class Bucket(NamedTuple):
    """What decides how the methods of a file count in the trend."""

    is_test: bool
    limit: float


class Step(NamedTuple):
    commit: Commit
    parent: Commit
    renamed: dict[str, str]  # files, old path to new
    followed: list[tuple[Change, bool]]  # new, edited and moved methods; true for a real edit
    judged: list[Change]  # those that `diff` would judge
    replaced: list[Method]
    gains: dict[tuple[Bucket, bytes], int]  # how many more methods have this code
    unread: list[str]  # files whose earlier version could not be fully read

    @property
    def codes(self) -> list[bytes]:
        changes = [change for change, _ in self.followed if not change.only_moved]
        methods = [each for change in changes for each in (change.method, *change.origins)]
        return [method.code for method in methods] + [code for _, code in self.gains]


def read_steps(
    engine: Engine,
    repository: Repository,
    places: Places,
    listings: Sequence[Listing],
) -> list[Step]:
    with repository.blobs() as read_blob:
        changes = (change for listing in listings for _, change in listing.files)
        reader = _Reader(
            engine, repository.root, Contents(repository, read_blob, changes), places
        )
        return [reader.step(listing) for listing in listings]


class _Reader:
    def __init__(self, engine: Engine, top: Path, contents: Contents, places: Places) -> None:
        self._engine = engine
        self._top = top
        self._contents = contents
        self._places = places
        # One commit's new version of a file is the next one's old version.
        self._find_methods = cache(methods_to_check)

    def step(self, listing: Listing) -> Step:
        step = Step(listing.commit, listing.parent, {}, [], [], [], Counter(), [])
        edits = []
        for path, change in listing.files:
            old_path = self._path_of(change.old)
            if old_path and old_path != path:
                step.renamed[old_path] = path
            before = self._bucket(old_path)
            after = self._bucket(path if change.new else None)
            is_excluded = self._engine.is_excluded(path)
            if (is_excluded and not change.old) or (before == after and _is_same(change)):
                continue
            try:
                edit = read_edit(self._engine, self._contents, path, change)
            except ReadlintError:
                step.unread.append(path)
                continue
            self._count(step, edit, before, after)
            if edit.old != edit.new:
                edits.append(edit._replace(is_judged=bool(after), is_excluded=is_excluded))
        self._pair(step, edits)
        return step._replace(gains={key: gain for key, gain in step.gains.items() if gain})

    def _path_of(self, version: Version | None) -> str | None:
        return display_path(self._top / version.path, self._engine.root) if version else None

    def _bucket(self, path: str | None) -> Bucket | None:
        """None for a file that `scan` would not read."""
        if not (path and is_java(path) and self._places.hold(path)):
            return None
        if self._engine.is_excluded(path):
            return None
        return Bucket(is_test_code(path), self._engine.rules_for(path).fail_under)

    def _count(
        self, step: Step, edit: FileEdit, before: Bucket | None, after: Bucket | None
    ) -> None:
        for bucket, data, sign in ((before, edit.old, -1), (after, edit.new, 1)):
            if not bucket or not data:
                continue
            methods, covered = self._find_methods(edit.path, data, edit.encoding)
            for method in methods:
                step.gains[bucket, method.code] += sign
            if covered.problems and sign < 0:
                step.unread.append(edit.path)

    def _pair(self, step: Step, edits: list[FileEdit]) -> None:
        admitted = [edit for edit in edits if not edit.is_excluded]
        found = join_differences(edits, [split_edits(admitted, self._find_methods)])
        judged = judged_paths(edits, found)
        step.replaced.extend(found.old)
        for change in pair_methods(found.old, found.new):
            step.followed.append((change, is_real_edit(change)))
            if change.method.path in judged and not change.only_moved:
                step.judged.append(change)


def _is_same(change: FileChange) -> bool:
    return bool(change.old and change.new and change.old.blob == change.new.blob)
