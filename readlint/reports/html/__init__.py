"""One self-contained page. The report travels in it as JSON, and is only inserted as text."""

import base64
import hashlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Template

from readlint.records import Report
from readlint.reports.html.heading import heading
from readlint.reports.html.history import history
from readlint.reports.html.methods import details, files, rows

_FOLDER = Path(__file__).parent


def render(report: Report) -> Iterator[str]:
    """Details are most of the page, so they stand apart and are parsed when one is opened."""
    before, *gaps = _page().split("<!--data-->")
    overview = {**heading(report), "files": files(report), "timeline": history(report)}
    contents = ([_json(overview)], _json_array(rows(report)), _json_array(details(report)))
    yield before
    for content, after in zip(contents, gaps, strict=True):
        yield from content
        yield after


def _page() -> str:
    # The scripts share one scope, and do nothing until `start` is called.
    script = f'"use strict";\n{_joined("script/*.js")}\nstart();\n'
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = Template(_joined("page.html"))
    return page.substitute(style=_joined("style/*.css"), script=script, script_hash=digest)


def _joined(pattern: str) -> str:
    paths = sorted(_FOLDER.glob(pattern))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _json_array(items: Iterable[object]) -> Iterator[str]:
    yield "["
    for index, item in enumerate(items):
        yield f"{',' if index else ''}{_json(item)}"
    yield "]"


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
