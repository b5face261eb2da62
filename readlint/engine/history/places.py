"""The files and folders that a history is asked about."""

import os
from collections.abc import Sequence

from readlint.engine.context import Engine
from readlint.errors import ReadlintError


class Places:
    def __init__(self, engine: Engine, paths: Sequence[str]) -> None:
        self._root = engine.root.resolve()
        # git knows a file by its real path, such as /private/var for /var on macOS.
        self._named = {path: os.path.realpath(engine.root / path) for path in paths}

    def hold(self, path: str) -> bool:
        return any(self._holds(place, path) for place in self._named.values())

    def check(self, files: Sequence[str]) -> None:
        """A mistyped folder must not look like a clean one."""
        for name, place in self._named.items():
            if not any(self._holds(place, path) for path in files):
                raise ReadlintError(f"HEAD has no Java file in {name}")

    def _holds(self, place: str, path: str) -> bool:
        whole = os.path.normpath(os.path.join(self._root, path))
        return whole == place or whole.startswith(os.path.join(place, ""))
