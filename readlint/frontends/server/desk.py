"""Sorts the open files into projects, and judges them. Only one thread uses it."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from pygls.uris import to_fs_path

from readlint.engine.buffers.buffer import Draft, Verdicts
from readlint.engine.buffers.explainer import Explainer
from readlint.engine.buffers.memory import RecentScorer
from readlint.engine.buffers.project import Project
from readlint.inputs.files import display_path, is_java
from readlint.inputs.git import find_root
from readlint.model.scorer import OnnxScorer

_REVIEWS_A_SEARCH = 5


class Outcome(NamedTuple):
    verdicts: Verdicts
    root: Path  # of its project


class Desk:
    def __init__(self) -> None:
        self._scorer = RecentScorer(OnnxScorer())
        self._projects: dict[Path, Project] = {}
        self._places: dict[str, tuple[Path, str]] = {}
        self._explainers: dict[str, Explainer] = {}
        self._reviews = 0

    @property
    def errors(self) -> set[str]:
        return {
            f"nothing in {root} is checked: {project.error}"
            for root, project in self._projects.items()
            if project.error
        }

    def forget(self) -> None:
        for project in self._projects.values():
            project.forget()

    def review(
        self, drafts: Mapping[str, Draft], folders: Sequence[str], is_idle: bool
    ) -> dict[str, Outcome]:
        """`drafts` are by URI, and `folders` are the URIs of the workspace."""
        self._explainers = {uri: self._explainers.get(uri) or Explainer() for uri in drafts}
        self._reviews += 1
        # `git init`, or a new workspace folder, can give a file another project.
        is_due_a_search = is_idle and self._reviews % _REVIEWS_A_SEARCH == 0
        if is_due_a_search or self._places.keys() != drafts.keys():
            workspace = list(filter(None, map(_real_path, folders)))
            self._places = {uri: _locate(uri, workspace) for uri in drafts}
        by_root: dict[Path, dict[str, Draft]] = defaultdict(dict)
        for uri, (root, path) in self._places.items():
            by_root[root][path] = drafts[uri]
        self._projects = {
            root: self._projects.get(root) or Project(root, self._scorer) for root in by_root
        }
        verdicts = {
            root: project.review(by_root[root], is_idle)
            for root, project in self._projects.items()
        }
        return {
            uri: Outcome(self._explainers[uri].with_reasons(verdicts[root][path]), root)
            for uri, (root, path) in self._places.items()
        }


def is_checked(uri: str, language: str) -> bool:
    """Other schemes hold old revisions and libraries' sources, which are nobody's change."""
    if uri.startswith("untitled:"):
        return language == "java"
    return is_java(to_fs_path(uri) or "")


def _locate(uri: str, workspace: list[Path]) -> tuple[Path, str]:
    """The root of its project, and its path from there."""
    # A buffer with no name yet counts as a new file in the first folder.
    file = _real_path(uri) or [*workspace, Path.cwd()][0] / f"{quote(uri, safe='')}.java"
    holders = [folder for folder in workspace if folder in file.parents]
    root = find_root(file.parent) or max(holders, default=file.parent)
    return root, display_path(file, root)


def _real_path(uri: str) -> Path | None:
    """git knows a file by its real path."""
    path = to_fs_path(uri)
    return Path(os.path.realpath(path)) if path else None
