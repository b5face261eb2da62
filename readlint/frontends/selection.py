"""Which versions `readlint diff` compares, and in which files."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from readlint.errors import ReadlintError
from readlint.inputs.files import display_path, find_java_files, is_java
from readlint.inputs.git import INDEX, WORK_TREE, Comparison, Repository, find_root, split_nul
from readlint.records import Coverage, Problem, Report


class Selection(NamedTuple):
    comparison: Comparison
    is_wanted: Callable[[str], bool]
    if_unchanged: str | None = None  # what to say if no wanted file differs
    problems: Sequence[Problem] = ()

    def annotate(self, report: Report) -> Report:
        return report._replace(
            coverage=Coverage.combine([report.coverage, Coverage(problems=self.problems)]),
            note=self.if_unchanged if report.nothing_changed else None,
            bases=self.comparison.bases,
            head=self.comparison.head,
        )


def comparison_from_flags(
    repository: Repository, staged: bool, work_tree: bool, base: str | None, head: str | None
) -> Comparison:
    if staged and base is not None:
        raise ReadlintError("give --staged or --base, not both")
    if work_tree and (staged or head is not None):
        raise ReadlintError(
            f"give --work-tree or {'--staged' if staged else '--head'}, not both"
        )
    if base is None:
        if head is not None:
            raise ReadlintError("--head needs --base")
        return repository.uncommitted(INDEX if staged else WORK_TREE)
    committed = repository.since_merge_base(base, "HEAD" if head is None else head)
    return repository.uncommitted(WORK_TREE, committed.bases) if work_tree else committed


def select_named(
    repository: Repository, comparison: Comparison, paths: Sequence[str], root: Path
) -> Selection:
    """The files and what is in the folders, or everything if nothing is named."""
    # git knows a file by its real path, such as /private/var for /var on macOS.
    places = [Path(os.path.realpath(root / path)) for path in paths]
    for place in places:
        _check_comparable(repository, comparison, place, display_path(place, root))
    named = set(places)

    def is_wanted(path: str) -> bool:
        if not named:
            return True
        place = Path(os.path.normpath(root / path))
        return place in named or not named.isdisjoint(place.parents)

    note = nothing_compared(comparison) if paths else None
    return Selection(with_ignored(repository, comparison, places), is_wanted, note)


def nothing_compared(comparison: Comparison) -> str:
    ways = {WORK_TREE: "has changed", INDEX: "has a staged change"}
    way = ways.get(comparison.head, "differs between the commits")
    return (
        f"Nothing was compared: none of the files given {way}. "
        "To check every method, use the readlint-all hook or `readlint scan`."
    )


def with_ignored(
    repository: Repository, comparison: Comparison, places: Iterable[Path]
) -> Comparison:
    """Whoever names a file or folder that git ignores wants it judged, as new."""
    names = [f"./{display_path(place, repository.root)}\0" for place in places]
    if comparison.head != WORK_TREE or not names:
        return comparison
    ignored = split_nul(repository.ask("check-ignore", "-z", "--stdin", lines=names))
    files, _ = find_java_files([name for name in ignored if name != "./."], repository.root)
    return comparison._replace(ignored=tuple(file.path for file in files))


def _check_comparable(
    repository: Repository, comparison: Comparison, place: Path, name: str
) -> None:
    if not place.is_relative_to(repository.root):
        raise ReadlintError(f"{name} is outside the repository")
    if find_root(place) not in (repository.root, None):
        raise ReadlintError(f"{name} belongs to another repository: run readlint in there")
    is_on_disk = os.path.lexists(place)
    if is_on_disk and (comparison.head == WORK_TREE or place.is_dir() or not is_java(name)):
        return
    inside = display_path(place, repository.root)
    newest = ":0" if comparison.head in (INDEX, WORK_TREE) else comparison.head
    for tree in (newest, *comparison.bases):
        if repository.ask("rev-parse", "-q", "--verify", f"{tree}:{inside}"):
            return
    if is_on_disk:
        raise ReadlintError(
            f"{name} is in neither version: add it to git, or judge the work tree"
        )
    raise ReadlintError(f"{name}: no such file or folder")
