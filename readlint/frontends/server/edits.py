"""The two changes that the server can make to a buffer."""

import re
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types

from readlint.engine.buffers.memory import Recent
from readlint.engine.context import Engine
from readlint.engine.split import split_methods
from readlint.errors import ReadlintError
from readlint.frontends.server.anchors import start_of
from readlint.frontends.server.session import Session
from readlint.frontends.server.view import View
from readlint.inputs.patches import OriginalText
from readlint.model.scorer import OnnxScorer
from readlint.records import Finding, Method, NoSplit, Split
from readlint.reports.escaping import printable
from readlint.settings import Settings

PLACEHOLDER = "TODO: say why this must stay as it is"
_SPLITS_KEPT = 8
_SUPPRESSION = "// readlint: ignore"
# javac reads \u000a as the end of the line, even in a comment, unless its \ is doubled.
_UNICODE_ESCAPE = re.compile(r"(?<!\\)\\++(?=u)")


class SplitText(NamedTuple):
    split: Split
    text: str  # the whole buffer


def best_split(root: Path, text: str, finding: Finding) -> SplitText | NoSplit:
    """An editor asks again at each move of the cursor. Only one thread may call this."""
    return _splits.get([(root, text, finding._replace(explanation=None))])[0]


def _search(root: Path, text: str, finding: Finding) -> SplitText | NoSplit:
    """It works on the text itself, which may hold more than the file's encoding can."""
    engine = Engine(root, Settings(), OnnxScorer())  # the finding brings its own limit
    try:
        original = OriginalText(text.encode(errors="surrogatepass"), "utf-8")
        (outcome,) = split_methods(engine, original.source, [finding])
        if isinstance(outcome, NoSplit):
            return outcome
        return SplitText(
            outcome, original.edited(outcome.edits).decode(errors="surrogatepass")
        )
    except ReadlintError as error:
        return NoSplit(str(error))


def _search_each(keys: list[tuple[Path, str, Finding]]) -> list[SplitText | NoSplit]:
    return [_search(*key) for key in keys]


_splits = Recent(_search_each, _SPLITS_KEPT)


def suppression(view: View, method: Method, reason: str) -> types.TextEdit:
    """A comment on a line of its own, straight before the method."""
    start = start_of(method, view.verdicts.source)
    line, column = view.text.line(start.row), view.column(start)
    margin = line[: len(line) - len(line.lstrip(" \t"))]
    comment = f"{margin}{_SUPPRESSION} {_on_one_line(reason)}{view.text.line_end}"
    if column == len(margin):
        return types.TextEdit(view.text.range(start.row, 0, 0), comment)
    new_text = view.text.line_end + comment + margin
    return types.TextEdit(view.text.range(start.row, column, column), new_text)


def workspace_edit(
    session: Session, uri: str, version: int, edit: types.TextEdit, asks: bool = False
) -> types.WorkspaceEdit:
    """In the best form that the client knows. One that `asks` selects its placeholder."""
    if not session.client_has("workspace.workspace_edit.document_changes"):
        return types.WorkspaceEdit(changes={uri: [edit]})
    best: types.TextEdit | types.SnippetTextEdit = edit
    if asks and session.client_has("workspace.workspace_edit.snippet_edit_support"):
        snippet = edit.new_text.replace(PLACEHOLDER, f"${{1:{PLACEHOLDER}}}")
        best = types.SnippetTextEdit(edit.range, types.StringValue(snippet))
    versioned = types.OptionalVersionedTextDocumentIdentifier(uri=uri, version=version)
    return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(versioned, [best])])


def _on_one_line(reason: str) -> str:
    line = printable(" ".join(reason.split()))
    return _UNICODE_ESCAPE.sub(r"\\\\", line).replace("*/", "* /")
