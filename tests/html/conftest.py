"""Headless Chromium, and the projects whose pages the tests look at."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.html.shop import make_change, make_past, make_shop

CHROMIUM = (
    shutil.which("chromium")
    or shutil.which("chromium-browser")
    or shutil.which("google-chrome")
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """Any error, any breach of the page's policy and any request fails the test."""
    page = browser.new_page(offline=True)
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on(
        "request",
        lambda request: request.url.startswith("file:") or faults.append(request.url),
    )
    yield page
    page.close()
    assert faults == []


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    return make_shop(tmp_path_factory.mktemp("scan") / "webshop")


@pytest.fixture(scope="session")
def change(tmp_path_factory):
    return make_change(tmp_path_factory.mktemp("diff") / "webshop")


@pytest.fixture(scope="session")
def past(tmp_path_factory):
    return make_past(tmp_path_factory.mktemp("history") / "webshop")
