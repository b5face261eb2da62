"""Fetches the commits that a checkout lacks, and never makes its history shorter."""

from readlint.errors import ReadlintError
from readlint.inputs.git import Repository

_MORE_COMMITS = (32, 512, 2**30)
_ADVICE = "give actions/checkout `fetch-depth: 0`, or set the `base` input"


def fetch_branch(repository: Repository, branch: str) -> str:
    known = repository.find_commit(f"refs/remotes/origin/{branch}")
    return known or fetch(repository, f"refs/heads/{branch}")


def fetch(repository: Repository, ref: str) -> str:
    for name in (ref, f"refs/remotes/origin/{ref}"):
        if found := repository.find_commit(name):
            return found
    # --depth would cut the history off at a commit that is here already under no name.
    wanted = _remote_commit(repository, ref.removeprefix("origin/")) or ref
    if found := repository.find_commit(wanted):
        return found
    depth = ["--depth=1"] if repository.is_shallow() else []  # a full clone must stay full
    if _try_fetch(repository, depth, wanted):
        return repository.commit("FETCH_HEAD")
    raise ReadlintError(f"cannot fetch {ref}, which the change is compared with: {_ADVICE}")


def fetch_merge_bases(repository: Repository, base: str, head: str) -> tuple[str, ...]:
    steps = iter(_MORE_COMMITS)
    while not (found := repository.merge_bases(base, head)):
        more = next(steps, None)
        if not (more and repository.is_shallow() and _deepen(repository, more, base, head)):
            message = f"cannot find a commit that {base} and {head} have in common"
            raise ReadlintError(f"{message}: {_ADVICE}")
    return found


def _deepen(repository: Repository, more: int, *tips: str) -> bool:
    """Not with --deepen, which counts from the shortest branch and cuts the others there."""
    present = int(repository.run("rev-list", "--count", "--all", *tips, "--"))
    return _try_fetch(repository, [f"--depth={present + more}"], *tips)


def _remote_commit(repository: Repository, ref: str) -> str | None:
    names = [f"{folder}{ref}" for folder in ("", "refs/", "refs/tags/", "refs/heads/")]
    names = [name + peeled for name in names for peeled in ("^{}", "")]
    listing = repository.ask("ls-remote", "--end-of-options", "origin", *names) or ""
    commits = {name: commit for commit, name in map(str.split, listing.splitlines())}
    return next((commits[name] for name in names if name in commits), None)


def _try_fetch(repository: Repository, options: list[str], *refs: str) -> bool:
    quiet = ("--quiet", "--no-tags", "--no-recurse-submodules")
    answer = repository.ask("fetch", *quiet, *options, "--end-of-options", "origin", *refs)
    return answer is not None
