"""Contrast, small screens and what is in view."""

import re

import pytest
from playwright.sync_api import expect

from tests.html.pages import open_method
from tests.html.shop import CART

PHONE = {"width": 390, "height": 740}
DESKTOP = {"width": 1280, "height": 720}
LEAST_CONTRAST = 4.5  # WCAG 2, level AA
COLOURS_OF_ALL_TEXT = """() => {
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour.startsWith("rgba") ? behind(node.parentElement) : colour;
  };
  const hasText = (node) => [...node.childNodes].some((child) => child.data?.trim());
  return [...document.querySelectorAll("body *")]
    .filter((node) => node.checkVisibility() && (hasText(node) || node.matches(".gutter")))
    .map((node) => {
      const { color, fill } = getComputedStyle(node);
      const disc = node.matches(".numeral") && getComputedStyle(node.previousSibling).fill;
      return [node.textContent, node.matches("text") ? fill : color, disc || behind(node)];
    });
}"""


def luminance(colour):
    channels = [int(each) / 255 for each in re.findall(r"\d+", colour)]
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
        for each in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.fixture
def addresses(shop, change, past):
    return [
        shop.address,
        f"{shop.address}#view=methods&method={CART}:Cart.calc",
        f"{change.address}#method={CART}:Cart.grind",
        f"{past.address}#method={CART}:Cart.grind",
    ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_enough_contrast(addresses, page, scheme):
    page.emulate_media(color_scheme=scheme)
    for address in addresses:
        page.goto(address)
        texts = page.evaluate(COLOURS_OF_ALL_TEXT)
        assert len(texts) > 30
        assert [each for each in texts if contrast(*each[1:]) < LEAST_CONTRAST] == []


def test_a_click_beside_a_method_closes_it(shop, page):
    page.goto(f"{shop.address}#method={CART}:Cart.calc")
    page.mouse.click(2, 2)
    expect(page).to_have_url(f"{shop.address}#view=overview")


def test_on_a_phone_nothing_overflows_and_names_have_half_the_width(addresses, page):
    page.set_viewport_size(PHONE)
    overflow = "nodes => nodes.map((node) => node.scrollWidth - node.clientWidth)"
    widths = "cells => cells.map((cell) => cell.offsetWidth)"
    for address in addresses:
        page.goto(address)
        assert not any(page.locator("html, dialog, #code").evaluate_all(overflow))
        assert min(page.locator("td:has(.name)").evaluate_all(widths)) > PHONE["width"] / 2


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_method_opens_at_a_hot_line_and_a_reason_leads_to_its_own(shop, page, screen):
    page.set_viewport_size(screen)
    page.goto(shop.address)
    open_method(page, "Cart.settle")
    expect(page.locator(".chosen.heat-3")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".line").first).not_to_be_in_viewport()
    for button in page.locator("#reasons button").all():
        button.click()
        number = button.inner_text().removeprefix("line ")
        expect(page.locator(f".chosen [data-line='{number}']")).to_be_in_viewport()
