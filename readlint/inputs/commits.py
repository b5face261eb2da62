"""Asks git for the commits that led to HEAD, by first parents: a merge counts as one."""

import re
import time
from contextlib import suppress
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from readlint.errors import ReadlintError
from readlint.inputs.changed_files import changes_in_commits, is_partial_clone
from readlint.inputs.files import is_java
from readlint.inputs.git import Repository
from readlint.timeline import Commit

_DAY = 24 * 3600
_SECONDS = {"day": _DAY, "week": 7 * _DAY, "month": 365 * _DAY // 12, "year": 365 * _DAY}
_AGE = re.compile(r"(\d{1,5})[ .]?(day|week|month|year)s?(?:[ .]ago)?")
_IGNORED_BY_BLAME = ".git-blame-ignore-revs"


class Span(NamedTuple):
    start: Commit  # the state that the range starts from; what it changed is not counted
    commits: list[Commit]  # oldest first
    is_cut_short: bool = False  # by a shallow clone

    @property
    def states(self) -> list[Commit]:
        return [self.start, *self.commits]

    @property
    def head(self) -> Commit:
        return self.states[-1]

    @property
    def parents(self) -> dict[str, str]:
        return {commit.hash: parent.hash for parent, commit in pairwise(self.states)}


def find_span(repository: Repository, since: str | None) -> Span:
    """Without `since`, the year that ends at HEAD."""
    if not (head := repository.find_commit("HEAD")):
        raise ReadlintError("this repository has no commit yet")
    listed = _list(repository, _boundary(repository, since, head), head)
    oldest = listed[-1].hash if listed else None
    start = repository.find_commit(f"{oldest}^") if oldest else head
    if start:
        listed += _list(repository, "--max-count=1", start)
    is_cut_short = not start and repository.is_shallow()
    return Span(listed[-1], listed[-2::-1], is_cut_short)


def check_objects_at_hand(repository: Repository, span: Span) -> None:
    """In a partial clone, git would fetch old versions one by one, for hours."""
    if not is_partial_clone(repository):
        return
    with suppress(ReadlintError):
        commits = changes_in_commits(repository, span.parents, renames="--no-renames")
        versions = (each.old for changes in commits.values() for each in changes)
        blobs = {f"{each.blob}\n" for each in versions if each and is_java(each.path)}
        if " missing" not in repository.run("cat-file", "--batch-check", lines=blobs):
            return
    raise ReadlintError(
        "this clone is partial, and lacks old versions of files; "
        "get them with `git fetch --refetch --no-filter`"
    )


def reformatting_commits(repository: Repository, head: Commit) -> set[str]:
    """Those that the project tells `git blame` to pass over."""
    listing = repository.ask("cat-file", "blob", f"{head.hash}:{_IGNORED_BY_BLAME}") or ""
    return set(re.findall(r"^\W?([0-9a-f]{40,64})\b", listing, re.MULTILINE))


def _list(repository: Repository, limit: str, tip: str) -> list[Commit]:
    listing = repository.run("rev-list", "--first-parent", "--format=%cs", limit, tip, "--")
    return list(map(Commit._make, re.findall(r"^commit (\w+)\n(.*)", listing, re.MULTILINE)))


def _boundary(repository: Repository, since: str | None, head: str) -> str:
    if since is None:
        newest = repository.run("rev-list", "--max-count=1", "--timestamp", head, "--")
        moment = float(newest.split()[0]) - _SECONDS["year"]
    elif commit := repository.find_commit(since):
        return f"^{commit}"
    else:
        moment = _moment(repository, since)
    return f"--max-age={max(int(moment), 0)}"


def _moment(repository: Repository, text: str) -> float:
    """git would take a mistyped branch for a date, and list nothing."""
    if age := _AGE.fullmatch(text):
        return time.time() - int(age[1]) * _SECONDS[age[2]]
    with suppress(ValueError, OverflowError):
        return datetime.fromisoformat(text).timestamp()
    raise ReadlintError(
        f"--since {text!r} is not a commit, a date such as 2026-03-01, "
        f"or an age such as '6 months'{repository.shallow_hint()}"
    )
