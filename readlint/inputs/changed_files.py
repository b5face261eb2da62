"""Asks git which files differ."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from readlint.errors import ReadlintError
from readlint.inputs.git import (
    INDEX,
    WITHOUT_MONITOR,
    WORK_TREE,
    Comparison,
    Repository,
    split_nul,
)

_RAW = ("--raw", "-z", "--no-abbrev", "--ignore-submodules")
_PARTIAL_CLONE_KEYS = r"^(remote\..*\.promisor|extensions\.partialclone)$"


class Version(NamedTuple):
    path: str  # from the top of the repository
    blob: str | None  # None when it is only on disk


class FileChange(NamedTuple):
    old: Version | None
    new: Version | None


def changed_files(
    repository: Repository, base: str, comparison: Comparison
) -> list[FileChange]:
    """All of them: limiting a diff by path would turn a rename into an addition."""
    listing = repository.run(*_diff_command(base, comparison.head, "-M", *_RAW))
    tracked = _parse_raw(listing)[""]
    if comparison.head != WORK_TREE:
        return tracked
    others = repository.run("ls-files", "-z", "--others", "--exclude-standard", "--", "*.java")
    return tracked + [
        FileChange(None, Version(path, None))
        for path in dict.fromkeys([*split_nul(others), *comparison.ignored])
        if not (repository.root / path).is_symlink()
    ]


def has_uncommitted_java(top: Path) -> bool:
    """It runs no program that the repository names, such as a filter."""
    repository = Repository(top, NOTHING="")
    filters = repository.ask("config", "--name-only", "--get-regexp", r"^filter\.") or ""
    options = [*WITHOUT_MONITOR, "--no-optional-locks"]  # or it would write the index
    options += [f"--config-env={key}=NOTHING" for key in filters.splitlines()]
    status = ("status", "--porcelain", "--untracked-files=all", "--ignore-submodules")
    return bool(repository.run(*options, *status, "--", "*.java"))


def first_parents(repository: Repository, tips: Sequence[str], count: int) -> dict[str, str]:
    """Of the commits that led to `tips`, newest first."""
    options = ("--first-parent", "--parents", f"--max-count={count}")
    family = map(str.split, repository.run("rev-list", *options, *tips, "--").splitlines())
    return {commit: parents[0] for commit, *parents in family if parents}


def changes_in_commits(
    repository: Repository, parents: Mapping[str, str], renames: str = "-M"
) -> dict[str, list[FileChange]]:
    """What each did to the parent that is given for it, so a merge counts as one commit."""
    pairs = [f"{commit} {parent}\n" for commit, parent in parents.items()]
    command = ("diff-tree", "--stdin", "-r", renames, *_RAW)
    try:
        listing = repository.run(*command, lines=pairs)
    except ReadlintError:
        # git reads files of any kind to find renames, and a clone may lack the large ones.
        listing = repository.run(*command, "--", "*.java", lines=pairs)
    found = _parse_raw(listing)
    return {commit: found.get(commit, []) for commit in parents}


def is_partial_clone(repository: Repository) -> bool:
    return bool(repository.ask("config", "--get-regexp", _PARTIAL_CLONE_KEYS))


def prefetch_blobs(repository: Repository, comparison: Comparison) -> None:
    """In a partial clone, `cat-file` fetches blobs one by one, and a diff all at once."""
    if is_partial_clone(repository):
        for base in comparison.bases:
            repository.ask(*_diff_command(base, comparison.head, "--shortstat"), "*.java")


def _diff_command(base: str, head: str, *options: str) -> tuple[str, ...]:
    if head == INDEX:
        return ("diff-index", "--cached", *options, base, "--")
    if head == WORK_TREE:
        return ("diff-index", *options, base, "--")
    return ("diff-tree", "-r", *options, base, head, "--")


def _parse_raw(listing: str) -> dict[str, list[FileChange]]:
    """By commit, or under "" if the listing names none."""
    changes: list[FileChange] = []
    commits = {"": changes}
    fields = iter(split_nul(listing))
    for header in fields:
        if not header.startswith(":"):  # the next commit's hash
            changes = commits[header] = []
            continue
        old_mode, new_mode, old_blob, new_blob, status = header[1:].split()
        old_path = next(fields)
        new_path = next(fields) if status[0] in "RC" else old_path
        if status == "U" and new_path.endswith(".java"):
            advice = "resolve it and `git add` it first"
            raise ReadlintError(f"{new_path} has a merge conflict: {advice}")
        old = _version(old_mode, old_path, old_blob)
        new = _version(new_mode, new_path, new_blob)
        changes.append(FileChange(old, new))
    return commits


def _version(mode: str, path: str, blob: str) -> Version | None:
    is_file = mode.startswith("100")  # not absent, a symbolic link or a submodule
    return Version(path, blob if blob.strip("0") else None) if is_file else None
