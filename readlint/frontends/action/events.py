"""Finds the commits to compare for a GitHub event."""

import os
from contextlib import suppress
from typing import Any

from readlint.errors import ReadlintError
from readlint.frontends.action.fetching import fetch, fetch_branch, fetch_merge_bases
from readlint.inputs.git import Comparison, Repository

_UNSEEN = (
    "this comparison cannot see the pull request: use the pull_request event, "
    "or set `ref` of actions/checkout to the pull request's head"
)


def comparison_for(
    repository: Repository, name: str, event: dict[str, Any], base: str
) -> Comparison:
    head = repository.commit("HEAD")
    pull_request = event.get("pull_request")
    if pull_request and not _is_checked_out(repository, name, pull_request, head):
        raise ReadlintError(_UNSEEN)
    if base:
        bases = fetch_merge_bases(repository, fetch(repository, base), head)
        if bases == (head,) and _is_about_a_pull_request(event):
            raise ReadlintError(_UNSEEN)
    elif pull_request:
        bases = _for_pull_request(repository, pull_request, head)
    elif name == "merge_group":
        bases = (fetch(repository, event["merge_group"]["base_sha"]),)
    elif name == "push":
        bases = _for_push(repository, event, head)
    else:
        advice = "set the `base` input"
        raise ReadlintError(f"a {name} event does not say what to compare with: {advice}")
    return Comparison(bases, head)


def is_on_default_branch(name: str, event: dict[str, Any]) -> bool:
    if _is_about_a_pull_request(event):
        return False
    default = event.get("repository", {}).get("default_branch")
    refs = (event.get("ref"), os.environ.get("GITHUB_REF"))
    return name == "schedule" or f"refs/heads/{default}" in refs


def _is_about_a_pull_request(event: dict[str, Any]) -> bool:
    cause = event.get("workflow_run", {}).get("event", "")
    in_event = "pull_request" in event or "pull_request" in event.get("issue", {})
    return in_event or cause.startswith("pull_request")


def _is_checked_out(
    repository: Repository, name: str, pull_request: dict[str, Any], head: str
) -> bool:
    tip = pull_request.get("head", {}).get("sha")
    if head == pull_request.get("merge_commit_sha") or tip in (
        head,
        *_parents(repository, head),
    ):
        return True
    if tip and tip in repository.merge_bases(tip, head):
        return True
    # Its branch may have moved on since the event, further than a shallow clone shows.
    base = pull_request["base"]
    base_tip = repository.find_commit(f"refs/remotes/origin/{base.get('ref')}")
    return name == "pull_request" and head not in (base["sha"], base_tip)


def _parents(repository: Repository, commit: str) -> list[str]:
    """From the object itself: in a shallow clone every other command hides them."""
    header = repository.run("cat-file", "commit", commit).partition("\n\n")[0]
    return [line.split()[1] for line in header.split("\n") if line.startswith("parent ")]


def _for_pull_request(
    repository: Repository, pull_request: dict[str, Any], head: str
) -> tuple[str, ...]:
    parents = _parents(repository, head)
    if len(parents) == 2 and head != pull_request.get("head", {}).get("sha"):
        # GitHub's test merge. Its first parent is the true base, and `base.sha` can lag.
        return (fetch(repository, parents[0]),)
    base = pull_request["base"]
    with suppress(ReadlintError, KeyError):
        return fetch_merge_bases(repository, fetch_branch(repository, base["ref"]), head)
    return fetch_merge_bases(repository, fetch(repository, base["sha"]), head)


def _for_push(repository: Repository, event: dict[str, Any], head: str) -> tuple[str, ...]:
    if event.get("deleted"):
        return (head,)
    before = event.get("before", "")
    is_new_branch = not before.strip("0")
    default = event["repository"]["default_branch"]
    if event.get("ref") == f"refs/heads/{default}":
        if is_new_branch:
            return (repository.empty_tree(),)
        before = fetch(repository, before)
        if event.get("forced") is False:  # it only adds to what was there
            return (before,)
        return fetch_merge_bases(repository, before, head)

    # What the branch took from the default branch is not its doing, so that is always a base.
    bases = fetch_merge_bases(repository, fetch_branch(repository, default), head)
    if not is_new_branch and not event.get("forced"):
        with suppress(ReadlintError):
            if fetch_merge_bases(repository, fetch(repository, before), head) == (before,):
                return tuple(dict.fromkeys((before, *bases)))
    return bases
