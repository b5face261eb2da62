"""The open files of one repository or folder, judged again as what is around them changes."""

import os
import time
from collections.abc import Iterable, Mapping
from pathlib import Path

from readlint.engine.buffers.buffer import Buffer, Draft, Verdicts
from readlint.engine.buffers.judge import Judge, Past
from readlint.engine.buffers.work_tree import WorkTree, outside_git, read_work_tree
from readlint.engine.context import Engine
from readlint.inputs.git import Repository, find_root
from readlint.model.scorer import Scorer
from readlint.records import ReadlintError
from readlint.settings import FILE_NAME, Settings, load_settings

# Only git can find a file that another program has just begun to change.
_LEAST_SECONDS_BETWEEN_READINGS = 3
_REST_BESIDE_A_READING = 50

_Stamp = tuple[int, int, int] | None


class Project:
    def __init__(self, root: Path, scorer: Scorer) -> None:
        """`root` is the top of the repository, if there is one."""
        self.engine = Engine(root, Settings(), scorer, jobs=1)
        self.error: str | None = None  # why nothing can be judged
        self._buffers: dict[str, Buffer] = {}
        self._work_tree: WorkTree | None = None
        self._past: Past | None = None
        self._judge: Judge | None = None
        self._stamps: dict[Path, _Stamp] = {}
        self._next_reading = 0.0
        self._is_settled = False

    def forget(self) -> None:
        """Something on disk has changed."""
        self._stamps = {}

    def review(self, drafts: Mapping[str, Draft], is_idle: bool) -> dict[str, Verdicts]:
        """`drafts` are all the open files. Work that can wait is done when `is_idle`."""
        if drafts.keys() != self._buffers.keys():
            self._buffers = {
                path: self._buffers.get(path) or Buffer(path, draft)
                for path, draft in drafts.items()
            }
            self.forget()
        edited = [each for path, each in self._buffers.items() if each.draft != drafts[path]]
        for buffer in edited:
            buffer.draft = drafts[buffer.path]
        try:
            self._bring_up_to_date(edited, is_idle)
        except (ReadlintError, OSError) as error:
            self.error, self._judge = str(error), None
        return {
            path: buffer.verdicts if self._judge else Verdicts()
            for path, buffer in self._buffers.items()
        }

    def _bring_up_to_date(self, edited: list[Buffer], is_idle: bool) -> None:
        last_judge = self._judge
        is_stale = not self._stamps or _stamps_of(self._stamps) != self._stamps
        if is_stale or (is_idle and time.monotonic() >= self._next_reading):
            self._read(is_stale)
        if not self._judge:
            return
        if self._judge is not last_judge or (is_idle and not self._is_settled):
            self._judge.judge_all()
            self._is_settled = True
        else:
            for buffer in edited:
                self._judge.judge_edit(buffer)
                self._is_settled = False
        self.error = None

    def _read(self, is_stale: bool) -> None:
        started = time.monotonic()
        self._next_reading = started + _LEAST_SECONDS_BETWEEN_READINGS
        work_tree = self._read_work_tree()
        self._next_reading += _REST_BESIDE_A_READING * (time.monotonic() - started)
        if self._judge and not is_stale and work_tree == self._work_tree:
            return
        if not self._past or self._past.comparison != work_tree.comparison:
            self._past = Past(self.engine, work_tree.comparison)
        for buffer in self._buffers.values():
            buffer.verdicts = Verdicts()
        self._work_tree = work_tree
        self._judge = Judge(self.engine, work_tree, self._buffers, self._past)

    def _read_work_tree(self) -> WorkTree:
        """A stamp is taken before its file is read, so that no change falls between."""
        root = self.engine.root
        files = [root / path for path in self._buffers]
        settings = {folder / FILE_NAME for file in files for folder in file.parents}
        self._stamps = _stamps_of([*files, *settings])
        repository = Repository(root) if find_root(root) else None
        if repository:
            # git makes a lock file there whenever it moves HEAD or writes the index.
            self._stamps |= _stamps_of([repository.git_path("HEAD").parent])
        self.engine = self.engine._replace(settings=load_settings(root, None, (), {}))
        if not repository:
            return outside_git(self.engine, self._buffers)
        work_tree = read_work_tree(self.engine, repository, self._buffers)
        changed = (root / path for side in work_tree.sides for path in side.on_disk)
        self._stamps = _stamps_of(changed) | self._stamps
        return work_tree


def _stamps_of(paths: Iterable[Path]) -> dict[Path, _Stamp]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> _Stamp:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
