"""What the pages of a scan and of an explanation show."""

import pytest

from readlint.records import Finding, Method, Report
from tests.html.pages import facts, marks, names, open_method, page_of, page_of_report, row
from tests.html.shop import CART, SCRIPT
from tests.samples import BAD, GOOD, java


def test_it_leads_with_the_worst_packages_and_each_lists_its_methods(shop, page):
    page.goto(shop.address)
    assert page.locator("h2").first.inner_text() == "Worst packages"
    assert names(page, "packages")[0] == "a.b"
    assert sorted(names(page, "packages")) == ["a.b", "a.b", "a.bank"]
    page.click("#packages >> text=a.bank")
    assert names(page) == ["Till.calc", "Till.mix"]


def test_packages_are_named_in_full_whatever_the_layout(tmp_path, page):
    folders = {
        "shop/api/src/main/java/com/shop/api/": "com.shop.api",
        "src/org/old/": "org.old",
        "src/test/org/old/unit/": "org.old.unit",
        "java.base/java/util/": "java.util",
        "src/main/java/": "(no package)",
    }
    methods = (Method(f"{folder}C.java", "C.run", 1, 9, b"") for folder in folders)
    findings = [Finding(method, 2.0, "unreadable", True, 2.6) for method in methods]
    page.goto(page_of_report(Report("scan", findings), tmp_path))
    assert names(page, "packages") == list(folders.values())
    assert "shop/api · 1 method" in row(page, "com.shop.api").inner_text()


def test_test_code_can_be_left_out(shop, page):
    page.goto(shop.address)
    assert "CartTest.grind" in names(page, "worst")
    page.check("text=Leave out test code")
    assert names(page, "packages") == ["a.b", "a.bank"]
    page.click("nav >> text=Methods")
    assert len(names(page)) == 7
    assert "CartTest.grind" not in names(page)


def test_colours_follow_each_limit_and_only_failures_look_like_failures(shop, page):
    page.goto(f"{shop.address}#view=methods")
    look = "badge => getComputedStyle(badge).backgroundColor"
    colours = {
        row(page, name).locator(".score").evaluate(look)
        for name in ("Till.calc", "Old.calc", "Till.mix")
    }
    assert len(colours) == 3
    assert (marks(page, "Till.calc"), marks(page, "Old.calc")) == (["fails"], [])


def test_a_suppressed_method_opens_with_its_code_and_reasons(shop, page):
    page.goto(f"{shop.address}#view=methods&show=suppressed")
    assert marks(page, "Till.mix") == ["suppressed"]
    open_method(page, "Till.mix")
    assert "long mix(" in page.inner_text("#code")
    assert "suppressed at line" in page.inner_text(".advice")
    assert page.locator("#reasons li").count() > 0


def test_a_method_without_code_says_how_to_see_it(shop, page):
    page.goto(f"{shop.address}#view=methods")
    open_method(page, "Cart.totalPrice")
    assert page.inner_text(".command") == f"readlint explain {CART}:2"


def test_code_stays_text(shop, page):
    page.goto(shop.address)
    open_method(page, "Cart.calc")
    assert SCRIPT in page.inner_text("#code")
    assert page.title() == "Cart.calc · webshop · readlint scan"


def test_it_names_the_project_the_commit_the_limits_and_the_model(shop, page):
    page.goto(shop.address)
    shown = facts(page)
    assert page.inner_text("#project") == "webshop"
    assert (
        shown["Commit"] == f"{shop.commit[:10]} of {shop.project.git('log', '--format=%cs')}"
    )
    assert shown["Limit"] == "2.6; 1 for 1 method"
    assert shown["Model"] == shop.project.report("scan")["model"]


def test_uncommitted_changes_are_owned_up_to_and_the_machine_is_not(repo, page):
    repo.commit({"Cart.java": java(GOOD)})
    repo.write("Cart.java", java(BAD))
    settings = repo.write("strict.toml", "fail-under = 3")
    page.goto(page_of(repo, "scan", str(repo.path), "--config", str(settings)))
    assert facts(page)["Commit"].endswith(", with uncommitted changes")
    assert str(repo.path.parent) not in page.content()
    assert "example.com" not in page.content()


def test_a_scan_of_another_folder_names_that_project(repo, page):
    repo.commit({"Cart.java": java(GOOD)})
    repo.write("../bank/Till.java", java(GOOD))
    page.goto(page_of(repo, "scan", "../bank"))
    assert page.inner_text("#project") == "bank"
    assert "Commit" not in facts(page)


def test_an_explained_method_is_open_at_once_even_with_no_commit(repo, page):
    repo.write("Cart.java", java(GOOD, BAD))
    page.goto(page_of(repo, "explain", "Cart.java:3"))
    assert "total += item.price();" in page.inner_text("#code")
    page.click("#close")
    assert names(page) == ["Cart.totalPrice"]


@pytest.mark.parametrize("count", [0, 50_000])
def test_few_rows_are_drawn_but_every_package_can_be_reached(tmp_path, page, count):
    methods = (Method(f"p{n % 400}/C.java", f"C.m{n}x", 1, 9, b"") for n in range(count))
    findings = [Finding(method, 2.0, "unreadable", True, 2.6) for method in methods]
    page.goto(page_of_report(Report("scan", findings), tmp_path))
    while more := page.query_selector("#packages .more a"):
        more.click()
    assert len(set(names(page, "packages"))) == min(count, 400)
    page.click("nav >> text=Methods")
    assert len(names(page)) == min(count, 100)
    page.fill("#search", "m49999x")
    assert names(page) == ["C.m49999x"][:count]
