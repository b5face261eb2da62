"""What `readlint diff` would read from git and the disk, with gaps for the open files."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from readlint.engine.context import Engine
from readlint.engine.file_versions import FileEdit, java_changes, read_edit, read_sides
from readlint.errors import ReadlintError
from readlint.inputs.changed_files import FileChange, Version, changed_files, prefetch_blobs
from readlint.inputs.contents import Contents
from readlint.inputs.files import read_file
from readlint.inputs.git import WORK_TREE, Comparison, Repository, split_nul
from readlint.inputs.text import normalise


class Baseline(NamedTuple):
    """An open file as one base has it."""

    edit: FileEdit  # with no new text
    # What git takes for no change. A filter need not give back what it was given.
    unchanged_source: bytes | None = None


class Side(NamedTuple):
    """The work tree against one base."""

    on_disk: dict[str, FileEdit]
    baselines: dict[str, Baseline]


class WorkTree(NamedTuple):
    comparison: Comparison
    sides: list[Side]
    ignored: set[str]  # open files that the gate never sees


def read_work_tree(engine: Engine, repository: Repository, paths: Collection[str]) -> WorkTree:
    """`paths` are the open files, and `engine.root` is the top of the repository."""
    comparison = repository.uncommitted(WORK_TREE)
    changes = [
        java_changes(engine, repository, changed_files(repository, base, comparison))
        for base in comparison.bases
    ]
    present = {path for side in changes for path, change in side if change.new}
    excluded = set(filter(engine.is_excluded, present))
    prefetch_blobs(repository, comparison)
    edits, _ = read_sides(engine, repository, changes, set(), excluded)

    sides = []
    for base, listed, own in zip(comparison.bases, changes, edits, strict=True):
        on_disk = {edit.path: edit for edit in own}
        earlier = _earlier_versions(repository, base, paths, listed)
        sides.append(Side(on_disk, _baselines(engine, repository, earlier, on_disk)))
    names = [f"./{path}\0" for path in paths]
    ignored = split_nul(repository.ask("check-ignore", "-z", "--stdin", lines=names))
    return WorkTree(comparison, sides, {name.removeprefix("./") for name in ignored})


def outside_git(engine: Engine, paths: Collection[str]) -> WorkTree:
    """Every method is new."""
    edits = [FileEdit(path, b"", None, engine.rules_for(path).encoding) for path in paths]
    side = Side({}, {edit.path: Baseline(edit) for edit in edits})
    return WorkTree(Comparison((), WORK_TREE), [side], set())


def _earlier_versions(
    repository: Repository,
    base: str,
    paths: Collection[str],
    listed: list[tuple[str, FileChange]],
) -> dict[str, Version | None]:
    earlier: dict[str, Version | None] = dict.fromkeys(paths)
    entries = repository.run("--literal-pathspecs", "ls-tree", "-z", base, "--", *paths)
    for entry in split_nul(entries):
        mode, _, blob, path = entry.replace("\t", " ", 1).split(" ", 3)
        if path in earlier and mode.startswith("100"):  # not a link or a folder
            earlier[path] = Version(path, blob)
    # What was renamed belongs to its new name alone.
    renamed = {path: old for path, (old, _) in listed if old and old.path != path}
    earlier |= {old.path: None for old in renamed.values() if old.path in earlier}
    return earlier | {path: old for path, old in renamed.items() if path in earlier}


def _baselines(
    engine: Engine,
    repository: Repository,
    earlier: dict[str, Version | None],
    on_disk: dict[str, FileEdit],
) -> dict[str, Baseline]:
    changes = {path: FileChange(old, None) for path, old in earlier.items()}
    baselines = {}
    with repository.blobs() as read_blob:
        contents = Contents(repository, read_blob, changes.values())
        for path, change in changes.items():
            edit = read_edit(engine, contents, path, change)
            is_clean = change.old is not None and path not in on_disk
            baselines[path] = Baseline(edit, _saved_source(engine, edit) if is_clean else None)
    return baselines


def _saved_source(engine: Engine, edit: FileEdit) -> bytes | None:
    with suppress(OSError, ReadlintError):
        return normalise(read_file(engine.root / edit.path), edit.encoding)
    return None
