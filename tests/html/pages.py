"""Makes a page, and reads what it shows."""

from readlint.reports import Format


def page_of(project, *arguments):
    """Its address. The file is beside the project, so that the work tree stays clean."""
    file = project.path.parent / f"{arguments[0]}.html"
    project.readlint(*arguments, "--format", "html", "--output", str(file))
    return file.as_uri()


def page_of_report(report, folder):
    file = folder / "report.html"
    file.write_text("".join(Format.HTML.render(report)), encoding="utf-8")
    return file.as_uri()


def names(page, panel="list"):
    return page.locator(f"#{panel} .name").all_inner_texts()


def row(page, name):
    return page.locator("tr").filter(has=page.get_by_role("link", name=name, exact=True))


def marks(page, name):
    return row(page, name).locator(".mark").all_inner_texts()


def open_method(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
    page.wait_for_selector("dialog[open]")


def facts(page):
    terms, values = (page.locator(f"#facts {tag}").all_inner_texts() for tag in ("dt", "dd"))
    return dict(zip(terms, values, strict=True))


def focused(page):
    return page.evaluate("document.activeElement.id || document.activeElement.textContent")
