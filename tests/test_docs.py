import re
import shutil

import pytest

from readlint.model.scorer import OnnxScorer
from tests.projects import ROOT
from tests.splitting.java import needs_javac
from tests.test_reasons import reasons

PAGE = (ROOT / "docs" / "reasons.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"(?ms)^### (\S+)\n(.*?)(?=^##|\Z)", PAGE))
WHOLE = [
    "deep-nesting",
    "repeated-code",
    "many-branches",
    "tangled-condition",
    "dense-line",
    "call-chain",
    "cryptic-names",
    "magic-numbers",
    "many-parameters",
    "commented-out-code",
]
ABBREVIATED = ["length"]


def examples(kind):
    return re.findall(r"(?ms)^```java\n(.*?)^```", SECTIONS[kind])


def test_every_kind_has_a_before_and_an_after():
    counts = {kind: len(examples(kind)) for kind in SECTIONS}
    assert counts == dict.fromkeys(WHOLE + ABBREVIATED, 2)


@pytest.mark.parametrize("kind", WHOLE)
def test_the_before_draws_the_quoted_reason_first(kind):
    first = reasons(examples(kind)[0])[0]
    assert first.kind == kind
    assert first.message == re.search(r"(?m)^> (.*)", SECTIONS[kind])[1]


@pytest.mark.parametrize("kind", WHOLE)
def test_the_after_scores_higher(kind):
    before, after = examples(kind)
    codes = [code.encode() for code in (before, *after.split("\n\n"))]
    faulty, *mended = OnnxScorer().score(codes)
    assert min(mended) > faulty


@pytest.mark.parametrize("kind", sorted(set(WHOLE) - {"commented-out-code"}))
def test_layout_changes_no_reason(kind):
    def told(code):
        return [
            (each.kind, re.sub(r"lines? [\d-]+( repeats?)?", "", each.message))
            for each in reasons(code)
        ]

    before = examples(kind)[0]
    assert told(" ".join(before.split())) == told(before)
    assert told(re.sub(r"([(,])", "\\1\n    ", before)) == told(before)


@pytest.fixture
def shop(repo):
    shutil.copytree(ROOT / "examples", repo.path / "examples")
    repo.commit({})
    return repo


def apply_the_printed_split(shop):
    command = re.search(r"readlint split .*", shop.readlint("scan", "examples").stdout)[0]
    done = shop.run("bash", "-o", "pipefail", "-c", command)
    assert done.returncode == 0, done.stderr


def test_the_example_has_one_failure_with_reasons_and_a_split(shop):
    report = shop.report("scan", "examples")
    assert (report.status, report.failing) == (1, ["Checkout.placeOrder"])
    method = report.method("Checkout.placeOrder")
    kinds = {reason["kind"] for reason in method["reasons"]}
    assert kinds == {"magic-numbers", "length", "deep-nesting"}
    signatures = [part["signature"] for part in method["split"]["parts"]]
    assert signatures == ["long calculateDiscount(Order order)"]


def test_the_example_passes_after_its_split(shop):
    apply_the_printed_split(shop)
    assert shop.readlint("scan", "examples").returncode == 0
    assert shop.readlint("diff").returncode == 0


@needs_javac
def test_the_example_compiles_after_its_split(shop):
    apply_the_printed_split(shop)
    done = shop.run("javac", "-d", "classes", *shop.path.rglob("*.java"))
    assert done.returncode == 0, done.stderr
