"""Compares what the event changed, and writes annotations, the job summary and the outputs."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from readlint.engine.context import Engine
from readlint.engine.diff import diff
from readlint.engine.scan import scan
from readlint.errors import ReadlintError
from readlint.frontends.action.events import comparison_for, is_on_default_branch
from readlint.frontends.boundary import exit_status, guarded
from readlint.frontends.details import split_options, with_details
from readlint.frontends.output import check_destination, print_report, write_file
from readlint.inputs.git import Repository
from readlint.model.scorer import OnnxScorer
from readlint.records import Report
from readlint.reports import Format
from readlint.reports.github import command
from readlint.reports.json import counts
from readlint.settings import Settings, load_settings


def run() -> int:
    root = Path.cwd()
    engine = Engine(root, _settings(root), OnnxScorer())
    sarif_file = _path("SARIF_FILE")
    check_destination(sarif_file)
    exit_zero = _input("EXIT_ZERO").lower()
    if exit_zero not in ("", "true", "false"):
        raise ReadlintError(f"exit-zero must be true or false, not {exit_zero!r}")
    repository = Repository(root)
    event_path = os.environ.get("GITHUB_EVENT_PATH")
    event = json.loads(Path(event_path).read_bytes()) if event_path else {}
    event_name = os.environ.get("GITHUB_EVENT_NAME", "")
    comparison = comparison_for(repository, event_name, event, _input("BASE"))
    report = diff(engine, repository, comparison, _is_in_working_directory)
    options = split_options(_path("CONFIG"), _number("FAIL_UNDER"))
    report = with_details(engine, report, [Format.GITHUB, Format.MARKDOWN], options)

    print_report(report, Format.GITHUB)
    _append("GITHUB_STEP_SUMMARY", Format.MARKDOWN.render(report))
    _append("GITHUB_OUTPUT", (f"{name}={count}\n" for name, count in counts(report).items()))
    if sarif_file:
        # GitHub closes every alert that the default branch's latest upload lacks.
        uploaded = _whole_tree(engine) if is_on_default_branch(event_name, event) else report
        write_file(sarif_file, Format.SARIF.render(uploaded))
    return exit_status(report, exit_zero == "true")


def _whole_tree(engine: Engine) -> Report:
    return with_details(engine, scan(engine, ["."]), [Format.SARIF])


def _is_in_working_directory(path: str) -> bool:
    return not path.startswith("../")


def _settings(root: Path) -> Settings:
    exclude = [line.strip() for line in _input("EXCLUDE").split("\n") if line.strip()]
    flags = {
        "fail-under": _number("FAIL_UNDER"),
        "warn-under": _number("WARN_UNDER"),
        "fail-on": _input("FAIL_ON") or None,
    }
    return load_settings(root, _path("CONFIG"), exclude, flags)


def _number(name: str) -> float | str | None:
    with suppress(ValueError):
        return float(_input(name))
    return _input(name) or None  # the settings say what is wrong with it


def _input(name: str) -> str:
    return os.environ.get(f"READLINT_{name}", "").strip()


def _path(name: str) -> Path | None:
    return Path(_input(name)) if _input(name) else None


def _append(variable: str, pieces: Iterable[str]) -> None:
    path = os.environ.get(variable) or os.devnull
    with open(path, "a", encoding="utf-8", newline="\n") as file:
        file.writelines(pieces)


def _annotate(message: str) -> None:
    print(command("error", message, title="readlint"), end="")


if __name__ == "__main__":
    guarded(run, announce=_annotate)
