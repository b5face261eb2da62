"""What the last few commits did to Java files, read only as far as it is asked for."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from readlint.engine.context import Engine
from readlint.engine.differences import lost_and_gained, lost_lines
from readlint.engine.file_versions import FileEdit, edit_size, java_changes, read_edit
from readlint.errors import ReadlintError
from readlint.inputs.changed_files import changes_in_commits, first_parents
from readlint.inputs.contents import Contents
from readlint.inputs.git import Repository
from readlint.records import Method

_MOST_COMMITS = 100
_MOST_BYTES = 32 * 2**20


class PastEdit:
    def __init__(self, edit: FileEdit) -> None:
        self._edit = edit

    @cached_property
    def lost_lines(self) -> set[bytes]:
        return lost_lines(self._edit)

    @cached_property
    def lost_and_gained(self) -> tuple[list[Method], list[Method]]:
        return lost_and_gained(self._edit)


class _Commit(NamedTuple):
    edits: list[PastEdit]
    size: float


class RecentCommits:
    """It keeps what it read, so asking about one commit after another is cheap."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._known: dict[str, _Commit] = {}

    def leading_to(self, tips: Sequence[str]) -> Iterator[list[PastEdit]]:
        """Newest first, for as long as they are at hand and within the bounds."""
        repository = Repository(self._engine.root, GIT_NO_LAZY_FETCH="1")
        bytes_left: float = _MOST_BYTES
        with suppress(ReadlintError, OSError), repository.blobs() as read_blob:
            parents = first_parents(repository, tips, _MOST_COMMITS)
            self._known = {name: self._known[name] for name in parents.keys() & self._known}
            unknown = {name: parents[name] for name in parents if name not in self._known}
            listed = changes_in_commits(repository, unknown, renames="-M100%")
            files = {
                name: java_changes(self._engine, repository, changes)
                for name, changes in listed.items()
            }
            changes = (change for each in files.values() for _, change in each)
            contents = Contents(repository, read_blob, changes)
            for name in parents:
                if name not in self._known:
                    edits = (read_edit(self._engine, contents, *each) for each in files[name])
                    self._known[name] = _read_within(edits, bytes_left)
                bytes_left -= self._known[name].size
                if bytes_left < 0:
                    return
                yield self._known[name].edits


def _read_within(edits: Iterable[FileEdit], most_bytes: float) -> _Commit:
    kept = []
    size = 0
    for edit in edits:
        size += edit_size(edit)
        if size > most_bytes:
            return _Commit([], math.inf)
        if edit.old != edit.new:
            kept.append(PastEdit(edit))
    return _Commit(kept, size)
