"""The work tree as it would be if the open files were saved."""

from collections.abc import Collection, Mapping

from readlint.engine.admission import methods_to_check
from readlint.engine.buffers.buffer import Buffer, Reading
from readlint.engine.buffers.work_tree import Side, WorkTree
from readlint.engine.differences import Differences, lost_lines, split_edits, telling_lines
from readlint.engine.file_versions import FileEdit

Sides = list[list[FileEdit]]  # one list for each base

_MOVED_SHARE = 0.3  # of a method's lines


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

    def sides(self, judged: Collection[Buffer], only: Collection[str] | None = None) -> Sides:
        """With all other files, or `only` some. Of a buffer and its file, the newer wins."""
        saved = {buffer.path: buffer for buffer in judged}
        for path in self.buffers if only is None else self.buffers.keys() & only:
            if not self.buffers[path].is_outdated():
                saved[path] = self.buffers[path]
        sides = []
        for side in self.work_tree.sides:
            paths = side.on_disk.keys() if only is None else side.on_disk.keys() & only
            edits = [side.on_disk[path] for path in paths - saved.keys()]
            edits += self._edits(side, saved.values(), judged)
            sides.append(sorted(edits, key=_order_of_git))
        return sides if any(edit.is_judged for edit in sides[0]) else [[]]

    def likely_sources(self, buffer: Buffer) -> frozenset[str]:
        """A guess at the files that its changed methods came from."""
        edits = [edit for side in self.sides([buffer]) for edit in side]
        own = self.differences([edit for edit in edits if edit.is_judged])
        methods = [telling_lines([method]) for each in own for method in each.new]
        lost = {edit.path: lost_lines(edit) for edit in edits if not edit.is_judged}
        return frozenset(
            path
            for path, lines in lost.items()
            if any(len(each & lines) > _MOVED_SHARE * len(each) for each in methods)
        )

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
