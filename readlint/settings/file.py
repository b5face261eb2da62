"""Reads one `readlint.toml`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from readlint.errors import ReadlintError
from readlint.settings.globs import Globs, relative_path
from readlint.settings.rules import CHECKS, Rules, check_spelling, checked_rules


class SettingsFile(NamedTuple):
    base: Rules = Rules()
    overrides: Sequence[tuple[Globs, dict[str, Any]]] = ()
    exclude: Globs | None = None

    def rules_for(self, path: str) -> Rules:
        rules = self.base
        for globs, changes in self.overrides:
            if globs.match(path):
                rules = rules._replace(**changes)
        return rules


def read_settings_file(path: Path, root: Path) -> SettingsFile:
    import tomllib

    name = relative_path(path, root)
    try:
        return _from_table(tomllib.loads(path.read_text(encoding="utf-8-sig")), path.parent)
    except UnicodeDecodeError as error:
        raise ReadlintError(f"{name}: save this file as UTF-8") from error
    except (ReadlintError, OSError, ValueError) as error:
        raise ReadlintError(f"{name}: {getattr(error, 'strerror', None) or error}") from error


def _from_table(table: dict[str, Any], folder: Path) -> SettingsFile:
    check_spelling("key", table, [*CHECKS, "exclude", "overrides"])
    exclude = Globs("exclude", table.pop("exclude"), folder) if "exclude" in table else None
    sections = table.pop("overrides", [])
    if not isinstance(sections, list) or not all(isinstance(each, dict) for each in sections):
        raise ReadlintError("write each override as an [[overrides]] table with `paths`")
    overrides = []
    for section in sections:
        check_spelling("key in [[overrides]]", section, [*CHECKS, "paths"])
        globs = Globs("paths", section.pop("paths", None), folder)
        overrides.append((globs, checked_rules(section)))
    return SettingsFile(Rules(**checked_rules(table)), overrides, exclude)
