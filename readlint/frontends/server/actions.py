"""Code actions: split a method, or suppress it for a reason."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams

from readlint.english import listed
from readlint.frontends.server.edits import (
    PLACEHOLDER,
    best_split,
    suppression,
    workspace_edit,
)
from readlint.frontends.server.session import Document, Session
from readlint.frontends.server.view import View
from readlint.records import Finding, NoSplit
from readlint.reports.escaping import printable

KINDS = [types.CodeActionKind.QuickFix, types.CodeActionKind.RefactorExtract]
PROMPT_COMMAND = "readlint.suppress"  # the client's
APPLY_COMMAND = "readlint.applySuppression"
# A search can take seconds, and must not hold up the diagnostics.
_SEARCH_THREAD = ThreadPoolExecutor(1)


async def code_actions(
    session: Session, params: types.CodeActionParams
) -> list[types.CodeAction]:
    document = await session.reviewed(params.text_document.uri)
    if not document:
        return []
    view, version = document.view(), document.version
    is_lazy = "edit" in (
        session.client_has("text_document.code_action.resolve_support.properties") or ()
    )
    actions = []
    for finding, name in _unreadable_at(view, params.range.start.line):
        is_flagged = finding.fails or finding.warns
        kind = KINDS[0] if is_flagged else KINDS[1]
        is_at_hand = is_flagged or name.start.line == params.range.start.line
        if not is_at_hand or not _is_asked_for(kind, params.context):
            continue
        title = printable(f"Split {finding.method.name} into readable methods")
        split = types.CodeAction(title, kind=kind)
        if is_lazy:
            split.data = [document.uri, version, finding.method.start_byte]
        if is_lazy or not await _add_split(session, document, finding, split):
            actions.append(split)
        if document.version != version:
            return []
        if is_flagged:
            actions.append(_suppress(session, document, finding, name.start.line))
    return actions


async def resolve(session: Session, action: types.CodeAction) -> types.CodeAction:
    if not action.data:
        return action
    uri, version, start_byte = action.data
    document = await session.reviewed(uri)
    if not document or document.version != version:
        stale = types.LSPErrorCodes.ContentModified
        raise JsonRpcException("readlint: the text has changed; ask again", stale)
    for finding in document.view().verdicts.findings:
        is_meant = finding.method.start_byte == start_byte
        if is_meant and (refusal := await _add_split(session, document, finding, action)):
            message = f"{finding.method.name} has no safe split: {refusal.why}."
            session.say(message, types.MessageType.Info)
    return action


async def apply_suppression(session: Session, uri: str, line: int, reason: Any) -> None:
    if not isinstance(reason, str) or not reason.strip():
        raise JsonRpcInvalidParams("readlint: a suppression needs a reason")
    document = await session.reviewed(uri)
    found = list(_unreadable_at(document.view(), line)) if document else []
    if not document or not found:
        raise JsonRpcInvalidParams(f"readlint: nothing to suppress at line {line + 1}")
    edit = suppression(document.view(), found[0][0].method, reason)
    whole = workspace_edit(session, document.uri, document.version, edit)
    await session.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(whole))


def _unreadable_at(view: View, row: int) -> Iterator[tuple[Finding, types.Range]]:
    """None in half-typed text, to which no edit would fit."""
    for finding in view.verdicts.findings if view.is_current else ():
        method = finding.method
        is_open = finding.label == "unreadable" and method.suppressed_at is None
        if is_open and method.holds(row + 1) and (name := view.name_range(finding)):
            yield finding, name


def _is_asked_for(kind: types.CodeActionKind, context: types.CodeActionContext) -> bool:
    families = tuple(family + "." for family in context.only or ())
    return not families or (kind + ".").startswith(families)


async def _add_split(
    session: Session, document: Document, finding: Finding, action: types.CodeAction
) -> NoSplit | None:
    assert document.outcome
    text, version = document.text, document.version
    search = _SEARCH_THREAD.submit(best_split, document.outcome.root, text.whole, finding)
    found = await asyncio.wrap_future(search)
    if isinstance(found, NoSplit):
        return found
    edit = text.edit_to(text.replaced(found.text))
    action.edit = workspace_edit(session, document.uri, version, edit)
    if not action.data:  # resolving may not change a title
        action.title += f": extract {listed([part.name for part in found.split.parts], 3)}"
    return None


def _suppress(
    session: Session, document: Document, finding: Finding, row: int
) -> types.CodeAction:
    title = printable(f"Suppress readlint for {finding.method.name}, with a reason")
    action = types.CodeAction(title, kind=types.CodeActionKind.QuickFix)
    if session.prompts_for_reason:
        action.command = types.Command(title, PROMPT_COMMAND, arguments=[document.uri, row])
        return action
    edit = suppression(document.view(), finding.method, PLACEHOLDER)
    action.edit = workspace_edit(session, document.uri, document.version, edit, asks=True)
    return action
