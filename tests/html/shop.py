"""Small projects that between them have every kind of method that a page can show."""

from typing import NamedTuple

from tests.html.pages import page_of
from tests.projects import Project
from tests.samples import BAD, GOOD, OTHER_BAD, horror, java, tangled_lines, with_lines

CART = "web/src/main/java/a/b/Cart.java"
SCRIPT = '</script><!--<script><img src=x onerror=document.title="hacked"><!--data-->'
SETTINGS = '[[overrides]]\npaths = ["legacy/**"]\nfail-under = 1.0\n'
CALM_START = "".join(f"    visit(order{n});\n" for n in range(80))
HOT_AT_THE_END = f"int settle(int[] w) {{\n{CALM_START}{tangled_lines(6)}    return r;\n}}\n"
SMALL = "String label(Item item) {\n    return item.name();\n}\n"


class Shop(NamedTuple):
    project: Project
    commit: str
    address: str


def make_shop(path):
    project = Project(path).init()
    hostile = BAD.replace("return c", f"/* {SCRIPT} */ return c")
    accepted = f'@SuppressWarnings("readlint")\n{OTHER_BAD}'
    commit = project.commit(
        {
            "readlint.toml": SETTINGS,
            CART: java(GOOD, hostile, HOT_AT_THE_END),
            "web/src/main/java/a/b/ShoppingCart.java": java(GOOD, name="ShoppingCart"),
            "web/src/main/java/a/bank/Till.java": java(BAD, accepted, name="Till"),
            "web/src/test/java/a/b/CartTest.java": java(horror(9), name="CartTest"),
            "legacy/Old.java": java(BAD, name="Old"),
        }
    )
    return Shop(project, commit, page_of(project, "scan"))


def make_past(path):
    """`grind` is not the worst, but is changed most. `totalPrice` rises, and `label` sinks."""
    project = Project(path).init()
    test = "web/src/test/java/a/b/CartTest.java"
    untouched = horror(30, name="sleep", first=100)
    tangled = with_lines(GOOD, tangled_lines(2, first=50))
    sunk = with_lines(SMALL, tangled_lines(2, first=70))
    versions = [
        {CART: java(untouched, horror(3), tangled, SMALL), test: java(GOOD, name="CartTest")},
        {CART: java(untouched, horror(4), GOOD, SMALL)},
        {CART: java(untouched, horror(12), GOOD, sunk)},
        {test: java(GOOD, BAD, name="CartTest")},
    ]
    for month, files in enumerate(versions, start=1):
        project.environment["GIT_COMMITTER_DATE"] = f"2026-{month:02}-15T12:00:00Z"
        commit = project.commit(files)
    return Shop(project, commit, page_of(project, "history", "--since", "HEAD~3"))


def make_change(path):
    project = Project(path).init()
    before = [horror(4), OTHER_BAD, with_lines(GOOD, tangled_lines(2, first=50))]
    commit = project.commit({CART: java(*before)})
    grown = with_lines(horror(4), tangled_lines(8, first=20))
    project.write(CART, java(grown, OTHER_BAD.replace("6151", "6152"), GOOD, SMALL))
    return Shop(project, commit, page_of(project, "diff"))
