"""How other tools name a finding: its rule, its path in the repository, and a fingerprint."""

import hashlib
import posixpath
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from readlint.git import find_root
from readlint.lexical import code_tokens
from readlint.records import Finding, Report

RULE = "unreadable-method"
PROBLEM_RULES = {"error": "not-checked", "warning": "notice"}


def repository_path(path: str) -> str:
    here = Path.cwd()
    return posixpath.normpath(posixpath.join(here.relative_to(find_root(here) or here).as_posix(), path))


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def fingerprinted_failures(report: Report) -> Iterator[tuple[Finding, str]]:
    """Made from path, name and signature, so a fingerprint outlives moved lines and a changed score."""
    seen: Counter[object] = Counter()
    for finding in report.failures:
        method = finding.method
        header = code_tokens(method.code[:2000].partition(b"{")[0])
        key = (repository_path(method.path), method.name, *header)
        seen[key] += 1
        yield finding, fingerprint(key, seen[key])
