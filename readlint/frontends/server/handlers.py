"""What the server does with each message."""

from collections.abc import Callable

from lsprotocol import types

from readlint.engine.reasoning import explained_in_words
from readlint.frontends.server import actions, features
from readlint.frontends.server.desk import is_checked
from readlint.frontends.server.session import Document, Session
from readlint.frontends.server.text import Text


def register(session: Session) -> None:
    synchronisation: dict[str, Callable[..., object]] = {
        types.TEXT_DOCUMENT_DID_OPEN: did_open,
        types.TEXT_DOCUMENT_DID_CHANGE: did_change,
        types.TEXT_DOCUMENT_DID_CLOSE: did_close,
    }
    # pygls's own handlers miscount lines, and keep an object for every edit.
    for method in synchronisation:
        del session.protocol.fm.builtin_features[method]
    others: dict[str, Callable[..., object]] = {
        types.INITIALIZE: initialize,
        types.SHUTDOWN: shutdown,
        types.EXIT: leave,
        types.TEXT_DOCUMENT_DID_SAVE: did_save,
        types.WORKSPACE_DID_CHANGE_WATCHED_FILES: did_change_files,
        types.TEXT_DOCUMENT_CODE_LENS: code_lens,
        types.TEXT_DOCUMENT_HOVER: hover,
        types.CODE_ACTION_RESOLVE: actions.resolve,
    }
    for method, handler in (synchronisation | others).items():
        session.feature(method)(handler)
    options = types.CodeActionOptions(code_action_kinds=actions.KINDS, resolve_provider=True)
    session.feature(types.TEXT_DOCUMENT_CODE_ACTION, options)(actions.code_actions)
    session.command(actions.APPLY_COMMAND)(actions.apply_suppression)


def initialize(session: Session, params: types.InitializeParams) -> None:
    options = params.initialization_options
    if isinstance(options, dict):
        session.prompts_for_reason = options.get("promptsForReason") is True


def shutdown(session: Session, params: None) -> None:
    session.is_shut_down = True
    session.documents.clear()


def leave(session: Session, params: None) -> None:
    session.exit_status = 0 if session.is_shut_down else 1


def did_open(session: Session, params: types.DidOpenTextDocumentParams) -> None:
    opened = params.text_document
    if is_checked(opened.uri, opened.language_id):
        text = Text(opened.text, session.workspace.position_codec)
        session.documents[opened.uri] = Document(opened.uri, text, opened.version)
        session.wake()


def did_change(session: Session, params: types.DidChangeTextDocumentParams) -> None:
    if document := session.documents.get(params.text_document.uri):
        for change in params.content_changes:
            document.text = document.text.changed(change)
        document.version = params.text_document.version
        document.is_saved = False
        session.wake()


def did_save(session: Session, params: types.DidSaveTextDocumentParams) -> None:
    if document := session.documents.get(params.text_document.uri):
        document.is_saved = True
        session.wake()


def did_close(session: Session, params: types.DidCloseTextDocumentParams) -> None:
    if document := session.documents.pop(params.text_document.uri, None):
        session.publish(document.uri, None, [])
        session.wake()


def did_change_files(session: Session, params: types.DidChangeWatchedFilesParams) -> None:
    session.at_desk(session.desk.forget)
    session.wake()


async def code_lens(session: Session, params: types.CodeLensParams) -> list[types.CodeLens]:
    document = await session.reviewed(params.text_document.uri)
    return list(features.lenses(document.view())) if document else []


async def hover(session: Session, params: types.HoverParams) -> types.Hover | None:
    document = await session.reviewed(params.text_document.uri)
    found = features.hovered(document.view(), params.position) if document else None
    if not found:
        return None
    finding, place = found
    if finding.label != "readable" and not finding.explanation:
        finding = await session.at_desk(explained_in_words, finding)
    formats = session.client_has("text_document.hover.content_format") or ()
    return types.Hover(features.hover_text(finding, "markdown" in formats), place)
