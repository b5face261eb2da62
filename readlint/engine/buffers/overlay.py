"""The work tree as it would be if the open files were saved."""

from collections.abc import Collection, Mapping

from readlint.engine.admission import methods_to_check
from readlint.engine.buffers.buffer import Buffer, Reading
from readlint.engine.buffers.work_tree import Side, WorkTree
from readlint.engine.differences import Differences, split_edits
from readlint.engine.file_versions import FileEdit

Sides = list[list[FileEdit]]  # one list for each base


class Overlay:
    def __init__(
        self, work_tree: WorkTree, buffers: Mapping[str, Buffer], last: "Overlay | None"
    ) -> None:
        self.work_tree = work_tree
        self.buffers = buffers
        # One entry for each file and old text, so typing adds none.
        self._differences: dict[tuple[str, bytes], tuple[FileEdit, Differences]] = {}
        if last:
            edits = [edit for side in work_tree.sides for edit in side.on_disk.values()]
            wanted = {(edit.path, edit.old) for edit in edits} & last._differences.keys()
            self._differences = {key: last._differences[key] for key in wanted}

    def reading(self, buffer: Buffer) -> Reading:
        return buffer.read(self.work_tree.sides[0].baselines[buffer.path].edit.encoding)

    def alone(self, buffer: Buffer) -> Sides:
        """As if nothing else had changed."""
        return [self._edits(side, [buffer], [buffer]) for side in self.work_tree.sides]

    def in_context(self, judged: Collection[Buffer]) -> Sides:
        """Of another buffer and its file, the newer counts."""
        saved = {
            path: buffer
            for path, buffer in self.buffers.items()
            if buffer in judged or not buffer.is_outdated()
        }
        sides = []
        for side in self.work_tree.sides:
            edits = [edit for path, edit in side.on_disk.items() if path not in saved]
            edits += self._edits(side, saved.values(), judged)
            sides.append(sorted(edits, key=_order_of_git))
        return sides if any(edit.is_judged for edit in sides[0]) else [[]]

    def differences(self, edits: list[FileEdit]) -> list[Differences]:
        return [self._differences_in(edit._replace(is_judged=True)) for edit in edits]

    def _differences_in(self, edit: FileEdit) -> Differences:
        key = (edit.path, edit.old)
        if key not in self._differences or self._differences[key][0] != edit:
            buffer = self.buffers.get(edit.path)
            find_methods = buffer.find_methods if buffer else methods_to_check
            self._differences[key] = (edit, split_edits([edit], find_methods))
        return self._differences[key][1]

    def _edits(
        self, side: Side, buffers: Collection[Buffer], judged: Collection[Buffer]
    ) -> list[FileEdit]:
        edits = []
        for buffer in buffers:
            edit, unchanged_source = side.baselines[buffer.path]
            reading = self.reading(buffer)
            if reading.source != unchanged_source and reading.data != edit.old:
                edits.append(edit._replace(new=reading.data, is_judged=buffer in judged))
        return edits


def _order_of_git(edit: FileEdit) -> tuple[bool, str]:
    """Untracked files come last. Of two copies of a method, the first inherits its past."""
    return not edit.old, edit.path
