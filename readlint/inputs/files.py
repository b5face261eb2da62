"""Finds and reads the Java files under some paths."""

import os
import stat
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from readlint.errors import ReadlintError
from readlint.inputs.listing import list_folder
from readlint.inputs.text import MAX_FILE_BYTES
from readlint.records import Problem
from readlint.settings.globs import relative_path


class JavaFile(NamedTuple):
    path: str
    size: int
    data: bytes | None = None  # for standard input


def display_path(path: str | Path, root: Path) -> str:
    """As reports show it. A relative `path` starts from `root`."""
    return relative_path(root / path, root)


def is_java(path: str) -> bool:
    return path.endswith(".java")


def read_file(path: str | Path) -> bytes:
    """At most one byte past the limit, which is enough to refuse the file."""
    with open(path, "rb") as file:
        return file.read(min(os.fstat(file.fileno()).st_size, MAX_FILE_BYTES) + 1)


def find_java_files(paths: Sequence[str], root: Path) -> tuple[list[JavaFile], list[Problem]]:
    """Each file once, in order. What git ignores is left out, unless it is named."""
    found: set[str] = set()
    problems: list[Problem] = []
    for path in paths:
        if not os.path.lexists(root / path):
            problems.append(Problem(path, "error", "no such file or folder"))
        elif os.path.isdir(root / path):
            folder = Path(os.path.normpath(root / path))
            files, troubles = list_folder(folder)
            found.update(relative_path(file, root) for file in files)
            for trouble in troubles:
                problems.append(trouble._replace(path=display_path(trouble.path, root)))
        elif is_java(path):
            found.add(display_path(path, root))
        else:
            shown = display_path(path, root)
            problems.append(Problem(shown, "warning", "skipped: not a .java file"))
    return _regular_files(sorted(found), root, problems), problems


def _regular_files(paths: list[str], root: Path, problems: list[Problem]) -> list[JavaFile]:
    files = []
    links = set()
    for path in paths:
        try:
            status = os.lstat(os.path.join(root, path))
            if stat.S_ISLNK(status.st_mode):
                links.add(path)
                status = os.stat(root / path)
            if not stat.S_ISREG(status.st_mode):
                raise ReadlintError("it is not a regular file")
        except (OSError, ReadlintError) as error:
            problems.append(Problem.unchecked(path, error))
            continue
        files.append(JavaFile(path, status.st_size))
    repeated = _leading_to_others(links, paths, root) if links else ()
    return [file for file in files if file.path not in repeated]


def _leading_to_others(links: set[str], paths: list[str], root: Path) -> set[str]:
    targets = {os.path.realpath(root / path) for path in paths if path not in links}
    return {link for link in links if os.path.realpath(root / link) in targets}
