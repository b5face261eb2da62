"""Finds the methods that differ between two versions of a file."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from readlint.changes.pairing import drop_unchanged
from readlint.engine.admission import earlier_methods, methods_to_check
from readlint.engine.file_versions import FileEdit
from readlint.errors import ReadlintError
from readlint.inputs.text import MAX_FILE_BYTES, normalise
from readlint.records import Coverage, Method

_SHORTEST_TELLING_LINE = 12  # without blanks; shorter ones are in every file

FindMethods = Callable[[str, bytes, str], tuple[list[Method], Coverage]]


class Differences(NamedTuple):
    old: list[Method]
    new: list[Method]
    suppressed: list[Method]  # in the files that are judged, changed or not
    once_suppressed: set[bytes]  # the code of old methods
    generated: set[str]  # files, whose methods are left out
    coverage: Coverage


def split_edits(
    edits: Sequence[FileEdit], find_methods: FindMethods = methods_to_check
) -> Differences:
    """`find_methods` lets a caller that meets a version again keep its methods."""
    found = Differences([], [], [], set(), set(), Coverage())
    coverage = []
    for edit in edits:
        new: list[Method] = []
        if edit.new is not None:
            new, covered = find_methods(edit.path, edit.new, edit.encoding)
            if edit.is_judged:
                coverage.append(covered)
            if covered.skipped_files("generated"):
                found.generated.add(edit.path)
                continue
        old = _old_methods(edit, new, find_methods) if edit.old else []
        only_old, only_new = drop_unchanged(old, new)
        found.old.extend(only_old)
        found.new.extend(only_new)
        found.once_suppressed.update(method.code for method in old if method.suppressed_at)
        if edit.is_judged:
            found.suppressed.extend(method for method in new if method.suppressed_at)
    return found._replace(coverage=Coverage.combine(coverage))


def _old_methods(edit: FileEdit, new: list[Method], find_methods: FindMethods) -> list[Method]:
    methods, covered = find_methods(edit.path, edit.old, edit.encoding)
    if covered.problems or covered.skipped:
        return earlier_methods(edit.path, edit.old, edit.encoding, new)
    return methods


def join_differences(edits: Sequence[FileEdit], parts: Iterable[Differences]) -> Differences:
    """`parts` cover the edits that are not excluded. Adds what left or entered the others."""
    whole = Differences([], [], [], set(), set(), Coverage())
    coverage = []
    for part in parts:
        whole.old.extend(part.old)
        whole.new.extend(part.new)
        whole.suppressed.extend(part.suppressed)
        whole.once_suppressed.update(part.once_suppressed)
        whole.generated.update(part.generated)
        coverage.append(part.coverage)

    # Skipped files can be huge, so they are parsed only if code may have moved out of them.
    skipped = [edit for edit in edits if edit.is_excluded or edit.path in whole.generated]
    lines = telling_lines(whole.new) if skipped else set()
    for edit in skipped if lines else ():
        if not lines.isdisjoint(lost_lines(edit)):
            lost, gained = lost_and_gained(edit)
            whole.old.extend(lost)
            whole.new.extend(gained)
    return whole._replace(coverage=Coverage.combine(coverage))


def judged_paths(edits: Sequence[FileEdit], differences: Differences) -> set[str]:
    paths = {edit.path for edit in edits if edit.is_judged and not edit.is_excluded}
    return paths - differences.generated


def lost_and_gained(edit: FileEdit) -> tuple[list[Method], list[Method]]:
    """For a file that is not judged, so generated methods count and faults do not."""
    old, new = (
        earlier_methods(edit.path, data, edit.encoding, [])
        for data in (edit.old, edit.new or b"")
    )
    return drop_unchanged(old, new)


def telling_lines(methods: Iterable[Method]) -> set[bytes]:
    lines = {line for method in methods for line in _bare_lines(method.code)}
    return {line for line in lines if len(line) >= _SHORTEST_TELLING_LINE}


def lost_lines(edit: FileEdit) -> set[bytes]:
    """They tell whether code may have left the file, far more cheaply than a parse."""
    versions = (edit.old, edit.new or b"")
    if not edit.old or max(map(len, versions)) > MAX_FILE_BYTES:
        return set()
    try:
        old, new = (Counter(_bare_lines(normalise(data, edit.encoding))) for data in versions)
    except ReadlintError:
        return set()
    return {line for line, count in old.items() - new.items() if count > new[line]}


def _bare_lines(code: bytes) -> list[bytes]:
    return code.translate(None, b" \t").split(b"\n")
