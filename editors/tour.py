"""Tries the built extension as a user would, and takes the manual's picture.

Run `python -m editors.tour`, with code-server, chromium and readlint on the PATH.
"""

from pathlib import Path

from benchmarks.scratch import git, repository_of
from editors.code_server import Editor, editor_on

ROOT = Path(__file__).parent.parent
PICTURE = ROOT / "docs" / "images" / "editor.png"
SHOP = ROOT / "examples" / "shop"
FILE = "Checkout.java"
SOURCE = (SHOP / FILE).read_text()
STEPS_TO_TYPE = SOURCE[
    SOURCE.index("// Calculate the discount") : SOURCE.index("// Calculate the tax")
]
LENS = ".codelens-decoration"
PROBLEMS = ".markers-panel"
NO_PROBLEMS = "No problems"
VERDICT = "placeOrder is unreadable"


def place_of(text: str) -> str:
    lines = SOURCE[: SOURCE.index(text)].split("\n")
    return f":{len(lines)}:{len(lines[-1]) + 1}"


def start_without_readlint(editor: Editor) -> None:
    editor.set_program("no-such-program")
    editor.page.get_by_role("button", name="Yes, I trust").click()
    editor.go_to(FILE)
    editor.wait_for("pipx install", ".notification-toast")
    editor.go_to(">Clear All Notifications")
    editor.set_program("")
    editor.wait_for("readability", LENS)


def make_it_unreadable(editor: Editor) -> None:
    editor.go_to(">Toggle Primary Side Bar Visibility")
    editor.go_to(">View: Focus Problems")
    editor.wait_for(NO_PROBLEMS, PROBLEMS)
    editor.go_to(place_of(STEPS_TO_TYPE))
    editor.paste(STEPS_TO_TYPE)
    editor.wait_for(VERDICT, PROBLEMS)
    editor.go_to(place_of("placeOrder"))
    editor.wait_for(", was ", LENS)
    editor.go_to(">Show or Focus Hover")
    editor.wait_for("nested 5 deep", ".monaco-hover")
    editor.page.keyboard.press("Escape")


def split_and_undo(editor: Editor) -> None:
    action = editor.quick_fix("Split")
    editor.page.screenshot(path=PICTURE, clip={"x": 48, "y": 35, "width": 1052, "height": 540})
    action.click()
    editor.wait_for(NO_PROBLEMS, PROBLEMS)
    editor.go_to(place_of(STEPS_TO_TYPE))
    editor.wait_for("calculateDiscount(order)")
    editor.page.keyboard.press("ControlOrMeta+Z")
    editor.wait_for(VERDICT, PROBLEMS)


def suppress(editor: Editor) -> None:
    editor.go_to(place_of("placeOrder"))
    editor.quick_fix("Suppress").click()
    editor.page.locator(".quick-input-box input").fill("audited")
    editor.page.keyboard.press("Enter")
    editor.wait_for("readlint: ignore audited")
    editor.wait_for("suppressed", LENS)
    editor.wait_for(NO_PROBLEMS, PROBLEMS)


def main() -> None:
    with repository_of(SHOP) as repository:
        (repository / FILE).write_text(SOURCE.replace(STEPS_TO_TYPE, ""))
        git(repository, "commit", "--all", "--amend", "--no-edit")
        with editor_on(repository) as editor:
            start_without_readlint(editor)
            make_it_unreadable(editor)
            split_and_undo(editor)
            suppress(editor)


if __name__ == "__main__":
    main()
