"""The open files of one repository or folder, judged again as what is around them changes."""

import math
import time
from collections.abc import Mapping
from pathlib import Path

from readlint.engine.buffers.buffer import Buffer, Draft, Verdicts
from readlint.engine.buffers.judge import Judge
from readlint.engine.buffers.memory import LastCommits
from readlint.engine.buffers.overlay import Overlay
from readlint.engine.buffers.stamps import Stamps
from readlint.engine.buffers.work_tree import WorkTree, outside_git, read_work_tree
from readlint.engine.context import Engine
from readlint.errors import ReadlintError
from readlint.inputs.git import Repository, find_root
from readlint.model.scorer import Scorer
from readlint.settings import FILE_NAME, Settings, load_settings

# Only git can find a file that another program has just begun to change.
_LEAST_SECONDS_BETWEEN_READINGS = 3
_REST_BESIDE_A_READING = 50
# The longer it takes to judge the whole change, the surer it must be that typing has stopped.
_PAUSE_BESIDE_SETTLING = 5
_LONGEST_PAUSE = 2  # seconds


class Project:
    def __init__(self, root: Path, scorer: Scorer) -> None:
        """`root` is the top of the repository, if there is one."""
        self.error: str | None = None  # why nothing can be judged
        self._engine = Engine(root, Settings(), scorer, jobs=1)
        self._buffers: dict[str, Buffer] = {}
        self._commits = LastCommits(self._engine, ())
        self._judge: Judge | None = None
        self._surroundings: Stamps | None = None  # settings, git and other changed files
        self._open_files = Stamps()  # saving changes no verdict at once, so these can wait
        self._next_reading = 0.0
        self._settles_at = math.inf
        self._pause = 0.0

    def forget(self) -> None:
        """Something on disk has changed."""
        self._surroundings = None

    def review(self, drafts: Mapping[str, Draft], is_idle: bool) -> dict[str, Verdicts]:
        """`drafts` are all the open files. Work that can wait is done when `is_idle`."""
        if drafts.keys() != self._buffers.keys():
            root, scorer = self._engine.root, self._engine.scorer
            self._buffers = {
                path: self._buffers.get(path) or Buffer(root, path, draft, scorer)
                for path, draft in drafts.items()
            }
            self.forget()
        edited = [each for path, each in self._buffers.items() if each.draft != drafts[path]]
        for buffer in edited:
            buffer.take(drafts[buffer.path])
        try:
            self._bring_up_to_date(edited, is_idle)
        except (ReadlintError, OSError) as error:
            self.error, self._judge = str(error), None
        judged = self._judge.overlay.buffers if self._judge else {}
        return {
            path: judged[path].verdicts if path in judged else Verdicts() for path in drafts
        }

    def _bring_up_to_date(self, edited: list[Buffer], is_idle: bool) -> None:
        last_judge = self._judge
        is_stale = not self._surroundings or self._surroundings.have_changed()
        if is_stale or (is_idle and self._open_files.have_changed()):
            self._judge_anew(self._read_work_tree())
        elif is_idle and time.monotonic() >= self._next_reading:
            work_tree = self._read_work_tree()
            if not last_judge or work_tree != last_judge.overlay.work_tree:
                self._judge_anew(work_tree)
        if not self._judge:
            return
        if self._judge is not last_judge or (is_idle and time.monotonic() >= self._settles_at):
            self._settle(self._judge)
        else:
            self._judge_edits(self._judge, edited)
        if is_idle:
            self._commits.prepare()
        self.error = None

    def _settle(self, judge: Judge) -> None:
        self._settles_at = math.inf
        started = time.thread_time()
        judge.judge_all()
        self._pause = min(
            _PAUSE_BESIDE_SETTLING * (time.thread_time() - started), _LONGEST_PAUSE
        )

    def _judge_edits(self, judge: Judge, edited: list[Buffer]) -> None:
        for buffer in edited:
            self._settles_at = time.monotonic() + self._pause
            if buffer.path in judge.overlay.buffers and judge.judge_edit(buffer):
                self._next_reading = 0  # it may have come from a file that was clean

    def _judge_anew(self, work_tree: WorkTree) -> None:
        if self._commits.bases != work_tree.comparison.bases:
            self._commits = LastCommits(self._engine, work_tree.comparison.bases)
        gated = {
            path: buffer
            for path, buffer in self._buffers.items()
            if path not in work_tree.ignored and not self._engine.is_excluded(path)
        }
        overlay = Overlay(work_tree, gated, self._judge.overlay if self._judge else None)
        self._judge = Judge(self._engine, overlay, self._commits)

    def _read_work_tree(self) -> WorkTree:
        started = time.monotonic()
        self._next_reading = started + _LEAST_SECONDS_BETWEEN_READINGS
        root = self._engine.root
        files = [root / path for path in self._buffers]
        # These are stamped before they are read, so that no change falls between.
        self._open_files = Stamps(files)
        self._surroundings = Stamps({at / FILE_NAME for file in files for at in file.parents})
        self._engine = self._engine._replace(settings=load_settings(root, None, (), {}))
        if not find_root(root):
            return outside_git(self._engine, self._buffers)

        repository = Repository(root)
        # git makes a lock file in this folder whenever it moves HEAD or writes the index.
        self._surroundings.add([repository.git_path("HEAD").parent])
        work_tree = read_work_tree(self._engine, repository, self._buffers)
        changed = {path for side in work_tree.sides for path in side.on_disk}
        self._surroundings.add(root / path for path in changed - self._buffers.keys())
        self._next_reading += _REST_BESIDE_A_READING * (time.monotonic() - started)
        return work_tree
