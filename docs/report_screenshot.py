"""Makes report.md's picture from a real run: `python -m docs.report_screenshot`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

DOCS = Path(__file__).parent
METHOD = "examples/shop/Checkout.java:Checkout.placeOrder"
QUIET = ["--disable-background-networking", "--disable-component-update"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        report = Path(folder, "report.html")
        scan = ["scan", "examples", "--exit-zero", "--format", "html", "--output", str(report)]
        subprocess.run([sys.executable, "-m", "readlint", *scan], cwd=DOCS.parent, check=True)
        chromium = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = browser.new_page(viewport={"width": 1200, "height": 700}, offline=True)
        page.goto(f"{report.as_uri()}#method={METHOD}")
        page.locator("#code").blur()
        page.locator("dialog").screenshot(path=DOCS / "images" / "report.png")


if __name__ == "__main__":
    main()
