"""Runs git, and finds commits and blobs. It never writes the index or work tree."""

import os
import subprocess
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from readlint.errors import ReadlintError
from readlint.inputs.text import MAX_FILE_BYTES

INDEX = "<index>"
WORK_TREE = "<work tree>"
# git sets these for a hook or an editor. They describe one repository, and no other.
REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE")
# A folder that is only being read must not get to start its own file monitor.
WITHOUT_MONITOR = ("-c", "core.fsmonitor=")
# These change what a pattern such as `*.java` means.
_PATHSPEC_MODES = ("LITERAL", "GLOB", "NOGLOB", "ICASE")
_UNWANTED = [f"GIT_{mode}_PATHSPECS" for mode in _PATHSPEC_MODES]


class Comparison(NamedTuple):
    bases: tuple[str, ...]  # several in a merge: a method is old if any of them has it
    head: str  # a commit, INDEX or WORK_TREE
    ignored: tuple[str, ...] = ()  # files that count as new although git ignores them


def find_root(folder: Path) -> Path | None:
    # Not `rev-parse --show-toplevel`: with GIT_DIR set, as in the hooks of a linked worktree,
    # that names whichever folder it is run in.
    return next((each for each in (folder, *folder.parents) if (each / ".git").exists()), None)


def run_git(
    arguments: Sequence[str],
    folder: Path,
    environment: dict[str, str],
    lines: Iterable[str] = (),
) -> subprocess.CompletedProcess[bytes]:
    """`lines` go to standard input, and bring their own ends."""
    given = os.fsencode("".join(lines))
    command = ["git", *arguments]
    try:
        return subprocess.run(
            command, cwd=folder, env=environment, input=given, capture_output=True
        )
    except FileNotFoundError as error:
        raise ReadlintError("git is not installed, or not on PATH") from error


def git_environment(without: Sequence[str] = ()) -> dict[str, str]:
    unwanted = {*_UNWANTED, *without}
    return {name: value for name, value in os.environ.items() if name not in unwanted}


def split_nul(listing: str | None) -> list[str]:
    return (listing or "").split("\0")[:-1]


class Repository:
    """Runs git from the top, with GIT_* kept: a hook's index may be a relative path."""

    def __init__(self, folder: Path, **variables: str) -> None:
        self.root = folder
        self._environment = git_environment() | variables
        root = find_root(folder) or self.ask("rev-parse", "--show-toplevel")
        if not root:
            advice = "`readlint scan` works without one"
            raise ReadlintError(f"this is not a git repository; {advice}")
        self.root = Path(root)

    def run(self, *arguments: str, lines: Iterable[str] = ()) -> str:
        return os.fsdecode(self.run_for_bytes(*arguments, lines=lines))

    def run_for_bytes(self, *arguments: str, lines: Iterable[str] = ()) -> bytes:
        done = run_git(arguments, self.root, self._environment, lines)
        if done.returncode:
            complaint = os.fsdecode(done.stderr).strip()
            raise ReadlintError(f"git {arguments[0]} failed: {complaint}")
        return done.stdout

    def ask(self, *arguments: str, lines: Iterable[str] = ()) -> str | None:
        """The answer, or None where git says no."""
        done = run_git(arguments, self.root, self._environment, lines)
        return None if done.returncode else os.fsdecode(done.stdout).strip()

    def find_commit(self, ref: str) -> str | None:
        commit = f"{ref}^{{commit}}"
        return self.ask("rev-parse", "--verify", "--quiet", "--end-of-options", commit)

    def commit(self, ref: str) -> str:
        if not (found := self.find_commit(ref)):
            raise ReadlintError(f"there is no commit named {ref!r}{self.shallow_hint()}")
        return found

    def merge_bases(self, first: str, second: str) -> tuple[str, ...]:
        return tuple((self.ask("merge-base", "--all", first, second) or "").split())

    def empty_tree(self) -> str:
        return self.run("hash-object", "-t", "tree", "--stdin").strip()

    def is_shallow(self) -> bool:
        return self.run("rev-parse", "--is-shallow-repository").strip() == "true"

    def git_path(self, name: str) -> Path:
        return self.root / self.run("rev-parse", "--git-path", name).rstrip("\n")

    def uncommitted(self, head: str, since: Sequence[str] = ()) -> Comparison:
        """The index or the work tree, against HEAD or `since`, and what is being merged."""
        merge_head = self.git_path("MERGE_HEAD")
        merging = merge_head.read_text().split() if merge_head.exists() else []
        own = since or [self.find_commit("HEAD") or self.empty_tree()]
        return Comparison((*own, *merging), head)

    def since_merge_base(self, base: str, head: str) -> Comparison:
        base_commit, head_commit = self.commit(base), self.commit(head)
        if not (found := self.merge_bases(base_commit, head_commit)):
            hint = self.shallow_hint()
            raise ReadlintError(f"{base} and {head} have no commit in common{hint}")
        return Comparison(found, head_commit)

    @contextmanager
    def blobs(self) -> Iterator[Callable[[str], bytes]]:
        """A function that reads a blob, up to one byte past the size limit."""
        command, pipe = ["git", "cat-file", "--batch"], subprocess.PIPE
        with subprocess.Popen(
            command,
            cwd=self.root,
            env=self._environment,
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.DEVNULL,
        ) as git:

            def read(blob: str) -> bytes:
                assert git.stdin and git.stdout
                git.stdin.write(f"{blob}\n".encode())
                git.stdin.flush()
                header = git.stdout.readline().split()
                if len(header) != 3:
                    raise ReadlintError(f"git cannot read the object {blob}")
                data = git.stdout.read(min(int(header[2]), MAX_FILE_BYTES + 1))
                rest = int(header[2]) - len(data) + 1
                while rest and (skipped := git.stdout.read(min(rest, MAX_FILE_BYTES))):
                    rest -= len(skipped)
                return data

            yield read

    def shallow_hint(self) -> str:
        advice = "run `git fetch --unshallow` or check out with `fetch-depth: 0`"
        return f"; this clone is shallow, so {advice}" if self.is_shallow() else ""
