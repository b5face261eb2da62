"""Notices that files have changed, without reading them."""

import os
from collections.abc import Iterable
from pathlib import Path


class Stamps:
    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._taken: dict[Path, tuple[int, int, int] | None] = {}
        self.add(paths)

    def add(self, paths: Iterable[Path]) -> None:
        self._taken.update((path, _stamp(path)) for path in paths)

    def have_changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._taken.items())


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
