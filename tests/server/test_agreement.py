"""After any run of edits, the verdicts on buffers are those of `readlint diff` on files."""

import os
import random

import pytest

from readlint.engine.buffers.buffer import Draft
from readlint.engine.buffers.memory import RecentScorer
from readlint.engine.buffers.project import Project
from readlint.engine.context import Engine
from readlint.engine.diff import diff
from readlint.inputs.git import WORK_TREE, Repository
from readlint.model.scorer import OnnxScorer
from readlint.settings import load_settings
from tests.samples import BAD, GOOD, OTHER_BAD, horror, java, tangled_lines, with_lines

STEPS = 15
NAMES = ["A", "B", "C", "D"]
SETTINGS = ["", 'fail-on = "lower"', 'fail-on = "touched"', 'exclude = ["D.java"]']


class Developer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.files = {"A": [BAD, GOOD], "B": [OTHER_BAD, horror(6)], "C": [], "D": []}
        self.deleted = []

    def edit(self):
        """Changes one or two files."""
        source, target = (self.files[name] for name in self.random.sample(NAMES, 2))
        number = self.random.randrange(1000)
        fresh = horror(self.random.choice([0, 1, 2, 8]), f"step{number}", number)
        if not source:
            source.append(self.deleted.pop() if self.deleted else fresh)
            return
        at = self.random.randrange(len(source))
        method = source[at]
        lines = method.splitlines(keepends=True)
        match self.random.choice(["add", "grow", "move", "copy", "drop", "mark", "extract"]):
            case "add":
                target.append(self.deleted.pop() if self.deleted else fresh)
            case "grow":
                source[at] = with_lines(method, tangled_lines(number % 5 + 1, number))
            case "move":
                target.append(source.pop(at).replace("250", "260"))
            case "copy":
                target.append(method)
            case "drop":
                self.deleted.append(source.pop(at))
            case "mark":
                source[at] = f"// readlint: ignore\n{method}"
            case "extract":
                moved = [line for line in lines if line.startswith("    if (w[")]
                source[at] = "".join(line for line in lines if line not in moved)
                target.append(with_lines(horror(0, f"part{number}"), "".join(moved)))

    def texts(self):
        return {f"{name}.java": java(*each, name=name) for name, each in self.files.items()}


def told(findings):
    return {
        (each.method, each.score, each.previous_score, each.fails, each.warns)
        for each in findings
        if each.fails or each.warns or each.previous_score is not None
    }


def flagged(findings):
    return {(each.method.name, each.fails) for each in findings if each.fails or each.warns}


def findings_of(project, drafts, is_idle):
    verdicts = project.review(drafts, is_idle).values()
    return [finding for each in verdicts for finding in each.findings]


def diff_of(repo, texts, wanted):
    for name, text in texts.items():
        repo.write(name, text)
    engine = Engine(repo.path, load_settings(repo.path, None, (), {}), OnnxScorer(), jobs=1)
    repository = Repository(repo.path)
    report = diff(engine, repository, repository.uncommitted(WORK_TREE), wanted.__contains__)
    return report.findings


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 4))))
def test_buffers_get_the_verdicts_of_diff(repo, monkeypatch, seed):
    monkeypatch.setattr(os, "environ", repo.environment)
    monkeypatch.setattr("readlint.engine.buffers.project._LONGEST_PAUSE", 0)
    developer = Developer(seed)
    repo.commit({"readlint.toml": SETTINGS[seed % len(SETTINGS)], **developer.texts()})
    twin = repo.at(repo.path.parent / "twin")  # saving there does not wake the project
    repo.git("worktree", "add", "-q", "--detach", str(twin.path))
    project = Project(repo.path, RecentScorer(OnnxScorer()))
    opened = developer.random.sample(sorted(developer.texts()), 3)
    (closed,) = set(developer.texts()) - set(opened)
    compared, settled = 0, []
    for _ in range(STEPS):
        developer.edit()
        texts = developer.texts()
        if (repo.path / closed).read_text() != texts[closed]:
            repo.write(closed, texts[closed])
            project.forget()
        drafts = {name: Draft(texts[name], is_saved=False) for name in opened}
        expected = diff_of(twin, texts, opened)
        at_once = findings_of(project, drafts, is_idle=False)
        assert flagged(at_once) <= flagged(expected) | flagged(settled)
        settled = findings_of(project, drafts, is_idle=True)
        assert told(settled) == told(expected)
        compared += len(told(settled))
        if developer.random.random() < 0.25:
            twin.git("reset", "-q", "--hard", repo.commit(texts))
    assert compared
