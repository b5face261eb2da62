"""Finds which project and commit a report is about."""

import os
from pathlib import Path

from readlint.engine.context import Engine
from readlint.errors import ReadlintError
from readlint.inputs.changed_files import has_uncommitted_java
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
        return _with_commit(provenance, Repository(top))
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
    is_modified = has_uncommitted_java(repository.root)
    return provenance._replace(commit=Commit(commit, date), is_modified=is_modified)
