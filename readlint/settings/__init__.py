"""Which `readlint.toml` holds for a path, and the flags that override it."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from readlint.settings.file import SettingsFile, read_settings_file
from readlint.settings.globs import Globs
from readlint.settings.rules import Rules, checked_rules

__all__ = ["FILE_NAME", "Rules", "Settings", "load_settings"]

FILE_NAME = "readlint.toml"


class Settings:
    def __init__(
        self,
        main: SettingsFile | None = None,
        flags: dict[str, Any] | None = None,
        exclude: Globs | None = None,
        home: Path | None = None,
    ) -> None:
        """`main` holds wherever no file is nearer than `home`, and everywhere without one."""
        self._main = main or SettingsFile()
        self._flags = flags or {}
        self._excludes = [globs for globs in (exclude, self._main.exclude) if globs]
        self._home = home
        self._found: dict[Path, list[Path]] = {home: []} if home else {}
        self._answers: dict[str, list[Path]] = {}  # by folder, as it was asked for
        self._files: dict[Path, SettingsFile] = {}

    def is_excluded(self, path: str) -> bool:
        """Paths are absolute, and strings: a `Path` for each file would slow a scan."""
        # Outermost first, so that a file in an excluded folder is never even read.
        if any(globs.match(path) for globs in self._excludes):
            return True
        files = map(self._read, reversed(self._nearer_files(os.path.dirname(path))))
        return any(file.exclude and file.exclude.match(path) for file in files)

    def rules_for(self, path: str) -> Rules:
        nearer = self._nearer_files(os.path.dirname(path))
        file = self._read(nearer[0]) if nearer and not self.is_excluded(path) else self._main
        return file.rules_for(path)._replace(**self._flags)

    def _nearer_files(self, folder: str) -> list[Path]:
        """Nearest first."""
        if not self._home:
            return []
        if folder not in self._answers:
            plain = Path(os.path.normpath(folder))
            if plain.is_relative_to(self._home):
                self._look_up_to_home(plain)
                self._answers[folder] = self._found[plain]
            else:
                self._answers[folder] = _files_in(_up_to_repository(plain))
        return self._answers[folder]

    def _look_up_to_home(self, folder: Path) -> None:
        unseen = []
        while folder not in self._found:
            unseen.append(folder)
            folder = folder.parent
        for each in reversed(unseen):
            self._found[each] = _files_in([each]) + self._found[each.parent]

    def _read(self, path: Path) -> SettingsFile:
        if path not in self._files:
            assert self._home
            self._files[path] = read_settings_file(path, self._home)
        return self._files[path]


def load_settings(
    root: Path, config: Path | None, exclude: Sequence[str], flags: dict[str, Any]
) -> Settings:
    """`flags` has the file's keys, with None for one not given. They beat every file."""
    given = checked_rules({key: value for key, value in flags.items() if value is not None})
    globs = Globs("--exclude", list(exclude), root) if exclude else None
    if config:
        return Settings(read_settings_file(root / config, root), given, globs)
    if found := _files_in(_up_to_repository(root)):
        return Settings(read_settings_file(found[0], root), given, globs, found[0].parent)
    return Settings(None, given, globs, root)


def _up_to_repository(folder: Path) -> list[Path]:
    folders = []
    for each in (folder, *folder.parents):
        folders.append(each)
        if os.path.exists(each / ".git"):
            break
    return folders


def _files_in(folders: list[Path]) -> list[Path]:
    return [folder / FILE_NAME for folder in folders if os.path.lexists(folder / FILE_NAME)]
