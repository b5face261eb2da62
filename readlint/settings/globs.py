"""Patterns as in `.gitignore`, relative to a folder."""

import os
from pathlib import Path

from readlint.errors import ReadlintError


class Globs:
    def __init__(self, key: str, patterns: object, folder: Path) -> None:
        """`key` is what the user called the patterns, for when they are wrong."""
        from pathspec import GitIgnoreSpec

        self._folder = folder
        lines = [_anchored(pattern) for pattern in _checked(key, patterns)]
        try:
            self._spec = GitIgnoreSpec.from_lines(lines)
        except ValueError as error:
            raise ReadlintError(f"bad pattern: {error}") from error

    def match(self, path: str) -> bool:
        return self._spec.match_file(relative_path(path, self._folder))


def relative_path(path: str | Path, folder: Path) -> str:
    """With `/` on every system."""
    inside = str(path).removeprefix(f"{folder}{os.sep}")
    if inside != str(path) and ".." not in inside:  # the usual case, and far quicker
        return inside.replace(os.sep, "/")
    try:
        return os.path.relpath(path, folder).replace(os.sep, "/")
    except ValueError:  # on another Windows drive
        return Path(path).as_posix()


def _anchored(pattern: str) -> str:
    return pattern[1:] if pattern.startswith("./") else pattern


def _checked(key: str, patterns: object) -> list[str]:
    if not isinstance(patterns, list) or not all(isinstance(each, str) for each in patterns):
        raise ReadlintError(f'{key} must be a list of patterns, such as ["legacy/**"]')
    for pattern in patterns:
        if "\\" in pattern:
            raise ReadlintError(f"{key} has {pattern!r}: write paths with / on every system")
    return patterns
