"""Lists the Java files of a folder that git cannot speak for, by its `.gitignore` files."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from readlint.records import Problem


class _Pattern(NamedTuple):
    folder: str  # the one that it rules, with a separator at the end
    expression: re.Pattern[str]
    ignores: bool
    only_folders: bool


def walk(top: Path, problems: list[Problem]) -> Iterator[str]:
    pending: list[tuple[str, list[_Pattern]]] = [(str(top), [])]
    while pending:
        folder, inherited = pending.pop()
        try:
            entries = list(os.scandir(folder))
            patterns = inherited + _read_patterns(folder)
        except OSError as error:
            problems.append(Problem.unchecked(folder, error))
            continue
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                if entry.name != ".git" and not _is_ignored(entry, patterns):
                    pending.append((entry.path, patterns))
            elif entry.name.endswith(".java") and not _is_ignored(entry, patterns):
                yield entry.path


def _read_patterns(folder: str) -> list[_Pattern]:
    path = Path(folder, ".gitignore")
    if not path.is_file():
        return []
    from pathspec import GitIgnoreSpec

    patterns = []
    for line in path.read_text(encoding="utf-8-sig", errors="surrogateescape").split("\n"):
        only_folders = line.rstrip().endswith("/")
        with suppress(ValueError):  # git passes over a bad pattern too
            plain = line.rstrip()[:-1] if only_folders else line
            for each in GitIgnoreSpec.from_lines([plain]).patterns:
                if each.regex and each.include is not None:
                    ruled = os.path.join(folder, "")
                    patterns.append(_Pattern(ruled, each.regex, each.include, only_folders))
    return patterns


def _is_ignored(entry: os.DirEntry[str], patterns: list[_Pattern]) -> bool:
    """The last pattern that names the entry itself decides, as in git."""
    for folder, expression, ignores, only_folders in reversed(patterns):
        if only_folders and not entry.is_dir(follow_symlinks=False):
            continue
        found = expression.search(entry.path[len(folder) :].replace(os.sep, "/"))
        if found and not found.lastgroup:  # pathspec's one group marks a match of a parent
            return ignores
    return False
