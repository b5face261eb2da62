"""VS Code in a browser, with the built extension and throwaway settings."""

import json
import os
import re
import secrets
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

VSIX = Path(__file__).parent / "vscode" / "readlint.vsix"
PATIENCE_MS = 60_000
SETTLING_MS = 1000
SETTINGS = {
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "editor.stickyScroll.enabled": False,
    "extensions.autoCheckUpdates": False,
    "files.autoSave": "off",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}


class Editor:
    def __init__(self, page: Page, home: Path) -> None:
        self.page = page
        self.home = home

    def set_program(self, program: str) -> None:
        settings = self.home / "code-server" / "Machine" / "settings.json"
        settings.write_text(json.dumps({"readlint.path": program}))

    def go_to(self, target: str) -> None:
        """Takes what Quick Open does: `File.java`, `:line:column` or `>command`."""
        self.page.keyboard.press("ControlOrMeta+P")
        self.page.locator(".quick-input-box input").fill(target)
        self.page.locator(".quick-input-list .monaco-list-row.focused").wait_for()
        self.page.wait_for_timeout(SETTLING_MS)  # the list may be that of the last query
        self.page.keyboard.press("Enter")
        self.page.wait_for_timeout(SETTLING_MS)  # a move cancels requests for a moment

    def paste(self, text: str) -> None:
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+V")

    def quick_fix(self, title: str) -> Locator:
        self.page.keyboard.press("ControlOrMeta+.")
        action = self.page.locator(".action-widget .monaco-list-row", has_text=title)
        action.hover(force=True)  # the menu ignores clicks until the mouse has moved
        return action

    def wait_for(self, text: str, selector: str = ".part.editor") -> None:
        self.page.locator(f"{selector}:visible", has_text=text).first.wait_for()


@contextmanager
def serving(home: Path, password: str) -> Iterator[str]:
    environment = os.environ | {
        "XDG_CONFIG_HOME": str(home),
        "XDG_DATA_HOME": str(home),
        "EXTENSIONS_GALLERY": "{}",
        "PASSWORD": password,
        "VSCODE_CLI": "1",  # keeps this PATH, rather than a login shell's
    }
    command = ["code-server", "--disable-telemetry", "--disable-update-check"]
    command += ["--extensions-dir", str(home / "extensions")]
    subprocess.run([*command, "--install-extension", VSIX], env=environment, check=True)
    for scope, settings in {"User": SETTINGS, "Machine": {}}.items():
        (home / "code-server" / scope).mkdir(exist_ok=True)
        (home / "code-server" / scope / "settings.json").write_text(json.dumps(settings))
    command += ["--bind-addr", "127.0.0.1:0", "--disable-proxy"]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, text=True, process_group=0
    ) as run:
        try:
            addresses = (re.search(r"http://\S+", line) for line in run.stdout or [])
            yield next(filter(None, addresses))[0]
        finally:
            os.killpg(run.pid, signal.SIGTERM)  # `code-server` may be a script around it


@contextmanager
def editor_on(folder: Path) -> Iterator[Editor]:
    password = secrets.token_hex()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        serving(Path(home), password) as address,
        sync_playwright() as playwright,
    ):
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=quiet
        )
        page = browser.new_page(viewport={"width": 1100, "height": 620})
        page.set_default_timeout(PATIENCE_MS)
        page.request.post(f"{address}login", form={"password": password})
        page.goto(f"{address}?folder={folder}")
        yield Editor(page, Path(home))
        # Or the extension's host waits hours for the page to come back.
        page.goto("about:blank")
