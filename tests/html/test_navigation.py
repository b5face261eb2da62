"""Search, the address and the keyboard."""

from playwright.sync_api import expect

from tests.html.pages import focused, names, open_method
from tests.html.shop import CART, SCRIPT

IN_CART = {"Cart.totalPrice", "Cart.calc", "Cart.settle"}
QUERIES = {
    "a.b.Cart": {*IN_CART, "CartTest.grind"},
    "a.b.Cart#calc": {"Cart.calc"},
    "Cart#total": {"Cart.totalPrice", "ShoppingCart.totalPrice"},
    "TILL.calc(Item[], boolean)": {"Till.calc"},
    "Till::mix": {"Till.mix"},
    "bank calc": {"Till.calc"},
    "b/Cart.java": IN_CART,
    "Cart.java:2": {"Cart.totalPrice"},
    "Cart.java:40": {"Cart.settle"},
    "Cart.java:9": set(),
    f"/home/dev/webshop/{CART}:12:5": {"Cart.calc"},
    "at a.b.Cart.lambda$settle$0(Cart.java:40)": {"Cart.settle"},
}


def test_search_takes_names_as_java_developers_write_them(shop, page):
    page.goto(shop.address)
    for query, expected in QUERIES.items():
        page.fill("#search", query)
        assert set(names(page)) == expected, query


def test_whole_words_come_first_unless_an_order_is_chosen(shop, page):
    page.goto(f"{shop.address}#view=methods&q=a.b.Cart")
    assert names(page)[-1] == "CartTest.grind"
    page.click("th >> text=Method")
    page.click("th >> text=Method")
    assert names(page) == ["CartTest.grind", "Cart.totalPrice", "Cart.settle", "Cart.calc"]


def test_an_empty_result_says_so_and_tells_of_what_filters_hide(shop, page):
    page.goto(f"{shop.address}#view=methods&tests=no")
    page.fill("#search", SCRIPT)
    assert f"No method matches “{SCRIPT}”" in page.inner_text(".empty")
    page.fill("#search", "grind")
    page.click("text=Show the 1 that the filters hide")
    assert names(page) == ["CartTest.grind"]


def test_reloading_and_returning_restore_everything(shop, change, page):
    page.goto(shop.address)
    page.check("#without-tests")
    page.fill("#search", "a.b.Cart")
    page.click(".choices >> text=Failures")
    page.click("th >> text=Method")

    def leave_and_return():
        page.goto(change.address)
        page.go_back()

    for come_back in (page.reload, leave_and_return):
        come_back()
        assert names(page) == ["Cart.calc", "Cart.settle"]
        assert page.input_value("#search") == "a.b.Cart"
        assert page.is_checked("#without-tests")


def test_back_undoes_an_opened_method_and_then_a_whole_search(shop, page):
    page.goto(shop.address)
    page.locator("#search").press_sequentially("till")
    open_method(page, "Till.calc")
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    assert names(page) == ["Till.calc", "Till.mix"]
    page.go_back()
    expect(page.locator("#packages")).to_be_visible()
    assert page.input_value("#search") == ""
    page.go_forward()
    page.go_forward()
    expect(page.locator("#method-name")).to_contain_text("Till.calc")


def test_a_link_opens_its_method_and_a_stale_one_says_so(shop, page):
    page.goto(f"{shop.address}#method={CART}:Cart.calc")
    assert "double calc(" in page.inner_text("#code")
    page.goto(
        f"{shop.address}#method=Gone.java:Gone.run&view=x&sort=valueOf&show=%&worst-rows=z"
    )
    expect(page.locator("#method-name")).to_have_text("This report has no such method")


def test_the_keyboard_does_it_all_and_keeps_its_place(shop, page):
    page.goto(shop.address)
    page.keyboard.press("Tab")
    assert focused(page) == "search"
    page.keyboard.type("Till.calc\n")
    page.keyboard.press("Enter")
    expect(page.locator("#code")).to_be_focused()
    page.keyboard.press("Escape")
    page.wait_for_url(lambda address: "method=" not in address)
    assert focused(page) == "Till.calc"

    page.press("th >> text=Score", "Enter")
    expect(page.locator("th[aria-sort=ascending] a")).to_be_focused()
    page.keyboard.press("/")
    assert (focused(page), page.input_value("#search")) == ("search", "Till.calc")


def test_the_focus_follows_into_a_package_and_back(shop, page):
    page.goto(f"{shop.address}#view=overview&tests=no&packages-rows=1")
    page.press("#packages .more a", "Enter")
    expect(page.locator("#packages a >> text=a.bank")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#list h2")).to_be_focused()
    page.go_back()
    expect(page.locator("#packages a >> text=a.bank")).to_be_focused()


def test_another_view_starts_at_its_top_and_back_returns_to_the_place(shop, page):
    page.set_viewport_size({"width": 390, "height": 400})
    page.goto(shop.address)
    page.click("#worst .more a")
    expect(page.locator("h1")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#worst .more a")).to_be_in_viewport()
