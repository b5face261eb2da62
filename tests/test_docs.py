import json
import re
import shutil

import pytest

from tests.projects import ROOT, Project
from tests.splitting.java import needs_javac
from tests.test_reasons import reasons

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


SECTIONS = dict(re.findall(r"(?ms)^### (\S+)\n(.*?)(?=^##|\Z)", page("docs/reasons.md")))
KINDS = [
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
    "length",
]


def examples(kind):
    return re.findall(r"(?ms)^```java\n(.*?)^```", SECTIONS[kind])


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    """The methods of each example's file, as `diff` reports them when they are new."""
    repo = Project(tmp_path_factory.mktemp("reasons")).init()
    repo.commit({})
    for kind in KINDS:
        for name, code in zip(["Before", "After"], examples(kind), strict=True):
            repo.write(f"{kind}/{name}.java", f"class {name} {{ {code}}}\n")
    by_path = {}
    for method in repo.report("diff")["methods"]:
        by_path.setdefault(method["path"], []).append(method)
    return by_path


def test_every_kind_has_a_section():
    assert list(SECTIONS) == KINDS


@pytest.mark.parametrize("kind", KINDS)
def test_the_before_fails_or_warns_with_the_quoted_reason(judged, kind):
    (method,) = judged[f"{kind}/Before.java"]
    assert method["fails"] or method["warns"]
    first = method["reasons"][0]
    assert first["kind"] == kind
    assert first["message"] == re.search(r"(?m)^> (.*)", SECTIONS[kind])[1]


@pytest.mark.parametrize("kind", KINDS)
def test_the_after_neither_fails_nor_warns(judged, kind):
    for method in judged[f"{kind}/After.java"]:
        assert not method["fails"]
        assert not method["warns"]


@pytest.mark.parametrize("kind", [kind for kind in KINDS if "//" not in examples(kind)[0]])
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


def test_the_page_on_splits_quotes_the_report(shop):
    quoted = re.search(r"(?m)^  Move lines .*\n.*", page("docs/split.md"))[0]
    assert quoted in shop.readlint("scan", "examples").stdout


@pytest.mark.skipif(not shutil.which("jq"), reason="needs jq")
def test_the_loop_for_scripts_splits_every_new_failure(shop):
    checkout = page("examples/shop/Checkout.java")
    for name in ["Till", "Kiosk"]:
        shop.write(f"examples/shop/{name}.java", checkout.replace("Checkout", name))
    assert len(shop.report("diff").failing) == 2
    loop = re.search(r"(?ms)^```sh\n(.*?)^```", page("docs/scripts.md"))[1]
    assert shop.run("sh", "-c", loop).returncode == 0
    assert shop.report("scan").failing == ["Checkout.placeOrder"]


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(path):
    links = re.findall(
        r"\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)", path.read_text(encoding="utf-8")
    )
    for file, anchor in links:
        target = path.parent / file if file else path
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_research_page_counts_what_the_manifest_counts():
    counts = json.loads(page("readlint/model/manifest.json"))["trained_on"]
    text = page("docs/research/model.md")
    assert [name for name, count in counts.items() if f"{count:,}" not in text] == []
