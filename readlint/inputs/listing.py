"""Lists a folder's Java files. In a repository, git says which belong to the project."""

import os
import re
from pathlib import Path

from readlint.errors import ReadlintError
from readlint.inputs.git import (
    REPOSITORY_VARIABLES,
    WITHOUT_MONITOR,
    find_root,
    git_environment,
    run_git,
    split_nul,
)
from readlint.inputs.walking import walk
from readlint.records import Problem

_SUBMODULE_MODE = "160000"
_UNOPENED = re.compile(r"could not open directory '(.*)': (.*)")


def list_folder(top: Path) -> tuple[list[str], list[Problem]]:
    """Paths are absolute, in the problems too."""
    files: list[str] = []
    problems: list[Problem] = []
    pending = [top]
    while pending:
        folder = pending.pop()
        try:
            if _is_known_to_git(folder):
                own, repositories = _ask_git(folder, problems)
                files += own
                pending += repositories
                continue
        except (ReadlintError, OSError) as error:
            message = f"listed by its .gitignore files alone: {error}"
            problems.append(Problem(str(folder), "warning", message))
        files += walk(folder, problems)
    return files, problems


def _is_known_to_git(folder: Path) -> bool:
    real = folder.resolve()
    root = find_root(real)
    if root in (None, real):
        return root is not None
    # Whoever names an ignored folder wants what is in it.
    ignored, _ = _git(folder, "check-ignore", "--no-index", "--", str(real))
    return not ignored


def _ask_git(folder: Path, problems: list[Problem]) -> tuple[list[str], list[Path]]:
    """The Java files, and the submodules and other repositories inside."""
    files, repositories = [], []
    tracked, _ = _git(folder, "ls-files", "-z", "--stage")
    for entry in split_nul(tracked):
        details, _, name = entry.partition("\t")
        if details.startswith(_SUBMODULE_MODE):
            if os.path.exists(folder / name / ".git") and name != "./":
                repositories.append(folder / name)
        elif name.endswith(".java") and _is_checked_out(path := os.path.join(folder, name)):
            files.append(path)
    untracked, warnings = _git(folder, "ls-files", "-z", "--others", "--exclude-standard")
    for name in split_nul(untracked):
        if name.endswith(".java"):
            files.append(os.path.join(folder, name))
        elif name.endswith("/") and name != "./":
            repositories.append(folder / name)
    for name, cause in _UNOPENED.findall(warnings):
        top = find_root(folder.resolve()) or folder
        problems.append(Problem(str(top / name), "error", f"not checked: {cause}"))
    return files, repositories


def _is_checked_out(path: str) -> bool:
    """Not deleted, nor outside a sparse checkout."""
    try:
        os.lstat(path)
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError:
        pass  # it is reported when it is read
    return True


def _git(folder: Path, *arguments: str) -> tuple[str, str]:
    environment = git_environment(without=REPOSITORY_VARIABLES) | {"LC_ALL": "C"}
    done = run_git([*WITHOUT_MONITOR, *arguments], folder, environment)
    warnings = os.fsdecode(done.stderr)
    if done.returncode not in (0, 1):  # 1 is check-ignore's "no"
        raise ReadlintError(warnings.strip().partition("\n")[0])
    return os.fsdecode(done.stdout), warnings
