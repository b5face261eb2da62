"""What the page of a diff shows."""

from tests.html.pages import facts, marks, names, open_method, page_of
from tests.samples import BAD, GOOD, java, with_lines


def test_each_method_has_its_marks_and_its_earlier_score(change, page):
    page.goto(change.address)
    assert names(page)[0] == "Cart.grind"
    *grown, was = marks(page, "Cart.grind")
    assert grown == ["fails", "▼ worse"]
    earlier = change.project.report("diff").method("Cart.grind")["previous_score"]
    assert 0 <= earlier - float(was.removeprefix("was ")) < 0.1
    assert marks(page, "Cart.mix")[0] == "already unreadable"
    assert marks(page, "Cart.totalPrice")[0] == "▲ better"
    assert marks(page, "Cart.label") == ["new"]
    page.click(".choices >> text=Better")
    assert names(page) == ["Cart.totalPrice"]


def test_the_changed_lines_are_marked_and_one_is_chosen(change, page):
    page.goto(change.address)
    open_method(page, "Cart.grind")
    assert page.inner_text("#changed") == "Changed lines: 8-15"
    assert page.locator("#code ins").count() == 8
    assert page.locator(".chosen.changed").count() == 1


def test_an_already_unreadable_method_opens_with_its_reasons(change, page):
    page.goto(change.address)
    open_method(page, "Cart.mix")
    assert "6152" in page.inner_text("#code ins")
    assert "not to blame" in page.inner_text(".advice")
    assert page.locator("#reasons li").count() > 0


def test_it_names_the_revisions(change, page):
    page.goto(change.address)
    assert facts(page).items() >= {"From": change.commit[:10], "To": "the work tree"}.items()


def test_a_first_commit_with_a_broken_file_and_a_suppression(repo, page):
    repo.stage(
        {"Cart.java": java(f"// readlint: ignore\n{BAD}"), "Cut.java": "class { int f( {"}
    )
    page.goto(page_of(repo, "diff", "--staged"))
    shown = facts(page)
    assert (shown["From"], shown["To"]) == ("an empty project", "the staged changes")
    assert "Cut.java:1: error: not fully checked" in page.inner_text("#notices")
    assert "Cart.java:2: covers Cart.calc" in page.inner_text("#notices")


def test_a_method_that_passes_has_its_changed_lines_marked_too(repo, page):
    repo.commit({"Cart.java": java(GOOD)})
    repo.write("Cart.java", java(with_lines(GOOD, "    audit(items);\n")))
    page.goto(page_of(repo, "diff"))
    open_method(page, "Cart.totalPrice")
    assert page.inner_text("#code ins").strip() == "audit(items);"
