"""Finds which project and commit a report is about."""

import os
from pathlib import Path

from readlint.engine.context import Engine
from readlint.errors import ReadlintError
from readlint.inputs.git import Repository, find_root
from readlint.records import Provenance, Report
from readlint.timeline import Commit


def find_provenance(engine: Engine, report: Report) -> Provenance:
    folder = _folder_of_findings(report)
    top = find_root(folder)
    home = top or (report.root if folder.is_relative_to(report.root) else folder)
    provenance = Provenance(home.name, engine.rules_for("Any.java").fail_under)
    if not top or report.command in ("diff", "history"):  # these know their own revisions
        return provenance
    try:
        return _with_commit(provenance, Repository(top, NOTHING=""))
    except ReadlintError:  # there is no commit yet, or no git, and a scan needs neither
        return provenance


def _folder_of_findings(report: Report) -> Path:
    """A scan may be of another project than the one that it is run in."""
    paths = {finding.method.path for finding in report.findings}
    folders = {os.path.dirname(os.path.normpath(report.root / path)) for path in paths}
    is_on_one_drive = len({os.path.splitdrive(folder)[0] for folder in folders}) == 1
    return Path(os.path.commonpath(list(folders))) if is_on_one_drive else report.root


def _with_commit(provenance: Provenance, repository: Repository) -> Provenance:
    *_, commit, date = repository.run("rev-list", "-1", "--format=%cs", "HEAD", "--").split()
    return provenance._replace(commit=Commit(commit, date), is_modified=_differs(repository))


def _differs(repository: Repository) -> bool:
    """A folder that is only being read must not get to run its file monitor or its filters."""
    filters = repository.ask("config", "--name-only", "--get-regexp", r"^filter\.") or ""
    options = ["-c", "core.fsmonitor=", "--no-optional-locks"]  # or it would write the index
    options += [f"--config-env={key}=NOTHING" for key in filters.splitlines()]
    status = ("status", "--porcelain", "--untracked-files=all", "--ignore-submodules")
    return bool(repository.run(*options, *status, "--", "*.java"))
