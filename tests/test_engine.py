"""The engine as a library: another model, another folder, no command line."""

import re
import sys
from pathlib import Path

import pytest

from readlint.engine.checking import Wanted
from readlint.engine.context import Engine
from readlint.engine.diff import diff
from readlint.engine.scan import scan
from readlint.inputs.git import WORK_TREE, Repository
from readlint.model.scorer import OnnxScorer, exact_only_below
from readlint.settings import Settings, load_settings
from tests.generators import random_methods
from tests.samples import BAD, GOOD, java


class DislikesLoops:
    name = "no-loops"

    def score(self, codes):
        return [2.0 if b"for (" in code else 5.0 for code in codes]


def test_a_scan_takes_any_scorer_and_a_root_that_is_not_the_working_directory(project):
    project.write("readlint.toml", 'exclude = ["old/**"]')
    project.write("old/Old.java", java(BAD))
    project.write("src/Cart.java", java(GOOD, "void stop() {}"))
    settings = load_settings(project.path, None, (), {})
    report = scan(Engine(project.path, settings, DislikesLoops()), ["."])
    assert report.model == "no-loops"
    assert [(each.method.path, each.fails) for each in report.findings] == [
        ("src/Cart.java", True),
        ("src/Cart.java", False),
    ]
    assert [skipped.path for skipped in report.coverage.skipped] == ["old/Old.java"]


def test_a_diff_does_not_need_the_working_directory(repo):
    repo.commit({"src/Cart.java": java(GOOD)})
    repo.write("src/Cart.java", java(GOOD, BAD))
    engine = Engine(repo.path / "src", Settings(), OnnxScorer())
    repository = Repository(engine.root)
    report = diff(engine, repository, repository.uncommitted(WORK_TREE), bool)
    assert [finding.method.path for finding in report.failures] == ["Cart.java"]


def test_a_crash_prints_one_line_that_names_a_log(project):
    program = "from readlint.frontends.boundary import guarded; guarded(lambda: 1 // 0)"
    done = project.run(sys.executable, "-c", program, TMPDIR=str(project.path))
    (line,) = done.stderr.splitlines()
    log = Path(re.search(r" in (.*\.log)$", line)[1]).read_text()
    assert done.returncode == 2
    assert "Traceback" in log
    assert "ZeroDivisionError" in log
    assert re.search(r"(?m)^onnxruntime \d", log)


COMPANION = """
import os, pickle, signal
from readlint.model.companion import CompanionScorer
from readlint.model.scorer import OnnxScorer
companion, codes = CompanionScorer(), [b"int one() { return 1; }", b"void a(int b) { c(b * 7); }"]
answers = companion.score(codes), companion.line_shares(codes)
assert answers == (OnnxScorer().score(codes), OnnxScorer().line_shares(codes))
assert pickle.loads(pickle.dumps(companion)) == OnnxScorer()
(child,) = map(int, open(f"/proc/self/task/{os.getpid()}/children").read().split())
os.kill(child, signal.SIGKILL)
assert companion.score(codes) == answers[0]
companion.close()
assert not os.path.exists(f"/proc/{child}")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it is used only on Linux")
def test_the_companion_process_changes_no_score_even_if_it_dies(project):
    done = project.run(sys.executable, "-c", COMPANION)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("limit", [2.5, 2.6, 3.5])
def test_a_scan_that_shows_only_failures_finds_the_same_ones(project, limit):
    project.write("Cart.java", java(GOOD, BAD, *random_methods(0, 60)))
    settings = load_settings(project.path, None, (), {"fail-under": limit})
    engine = Engine(project.path, settings, OnnxScorer())
    full, quick = scan(engine, ["."]), scan(engine, ["."], wanted=Wanted.FAILURES)
    assert quick.findings == full.failures != []
    assert quick.checked == len(full.findings)
    assert (exact_only_below(limit, engine.scorer) == engine.scorer) == (limit > 2.6)
