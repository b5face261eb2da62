"""What the page of a history shows."""

import json

from playwright.sync_api import expect

from tests.html.pages import facts, names, open_method, page_of, row
from tests.samples import BAD, java


def cells(page, panel):
    rows = page.locator(f"#{panel} tbody tr").all_inner_texts()
    return [" ".join(each.split()) for each in rows]


def test_hotspots_and_limits_agree_with_the_json(past, page):
    page.goto(past.address)
    given = json.loads(
        past.project.readlint("history", "--since=HEAD~3", "--format=json").stdout
    )
    assert names(page, "hotspots") == [each["name"] for each in given["hotspots"]]
    assert page.locator("#hotspots .chart .dot").count() == len(given["hotspots"])
    for shown, trial in zip(cells(page, "limits"), given["limits"], strict=True):
        assert f" {trial['commits_blocked']} ({trial['commits_blocked'] / 3:.1%}) " in shown
        assert ("your limit" in shown) == (trial["fail_under"] == 2.6)


def test_a_hotspot_opens_from_the_chart_with_its_scores_and_its_split(past, page):
    page.goto(past.address)
    assert "split" in row(page, "Cart.grind").first.inner_text()
    page.locator("#hotspots .chart .dot").last.click()
    expect(page.locator("#method-name")).to_contain_text("Cart.grind")
    page.click("text=Each score")
    dates = [step.split()[0] for step in page.locator(".steps li").all_inner_texts()]
    assert dates == ["2026-03-15", "2026-02-15", "2026-01-15"]
    assert "readlint split" in page.inner_text("#split")


def test_the_trend_has_main_and_test_code_apart(past, page):
    page.goto(past.address)
    assert cells(page, "trend")[1] == "test 0.0% 0 of 1 50.0% 1 of 2"
    dots = page.locator("#trend .dot.test-code").all()
    assert [dot.get_attribute("cy") == "100%" for dot in dots] == [True, True, True, False]
    page.click("#trend >> text=Count")
    assert "%" not in page.locator("#trend .up").last.text_content()
    page.check("#without-tests")
    assert page.locator("#trend .curve").count() == 1


def test_the_methods_that_sank_and_rose(past, page):
    page.goto(past.address)
    assert "Cart.label" in names(page, "sank")
    assert names(page, "rose") == ["Cart.totalPrice"]
    open_method(page, "Cart.totalPrice")
    assert "Changed in 1 commit" in page.inner_text(".advice")


def test_the_replay_lists_blocked_commits_newest_first(past, page):
    page.goto(past.address)
    assert facts(page)["Commit"] == f"{past.commit[:10]} of 2026-04-15"
    latest, earlier, *_ = cells(page, "replay")
    assert latest.startswith(f"{past.commit[:10]} 2026-04-15 CartTest.calc new, ")
    assert "Cart.grind" in earlier
    page.check("#without-tests")
    assert cells(page, "replay")[0] == earlier


def test_the_code_of_a_readable_method_that_never_moved_is_left_out(past, page):
    page.goto(f"{past.address}#view=methods")
    open_method(page, "CartTest.totalPrice")
    assert page.inner_text(".command").startswith("readlint explain ")


def test_an_empty_range_still_has_a_page(repo, page):
    repo.commit({"Cart.java": java(BAD)})
    page.goto(page_of(repo, "history", "--since", "HEAD"))
    assert names(page, "hotspots") == ["Cart.calc"]
    assert "no commit to replay" in page.inner_text("#limits")
