"""Makes the README's picture from a real run: `python -m docs.screenshot`."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

DOCS = Path(__file__).parent
ARGUMENTS = ["scan", "examples"]
COLUMNS = 122


def coloured_report() -> str:
    return subprocess.run(
        [sys.executable, "-m", "readlint", *ARGUMENTS],
        cwd=DOCS.parent,
        env={**os.environ, "FORCE_COLOR": "1", "TERM": "xterm-256color"},
        capture_output=True,
        text=True,
    ).stdout.rstrip()


def main() -> None:
    console = Console(record=True, width=COLUMNS, file=io.StringIO())
    console.print(Text.from_ansi(f"$ readlint {' '.join(ARGUMENTS)}\n{coloured_report()}"))
    font = "14px/1.4 'DejaVu Sans Mono', monospace"
    style = f"display:inline-block; margin:0; padding:16px; font:{font}"
    page_format = (
        f'<pre style="{style}; color:{{foreground}}; background:{{background}}">{{code}}</pre>'
    )
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=quiet
        )
        page = browser.new_page(device_scale_factor=1.5)
        page.set_content(
            console.export_html(theme=MONOKAI, code_format=page_format, inline_styles=True)
        )
        page.locator("pre").screenshot(path=DOCS / "images" / "scan.png")


if __name__ == "__main__":
    main()
