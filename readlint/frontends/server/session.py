"""Keeps the editor's diagnostics up to date, while the judging runs on another thread."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from readlint import __version__
from readlint.engine.buffers.buffer import Draft, Verdicts
from readlint.frontends.server import features
from readlint.frontends.server.desk import Desk, Outcome
from readlint.frontends.server.text import Text
from readlint.frontends.server.view import View
from readlint.reports.escaping import printable

Result = TypeVar("Result")

_IDLE_SECONDS = 0.3


@dataclass
class Document:
    uri: str
    text: Text
    version: int
    is_saved: bool = True
    outcome: Outcome | None = None
    published: tuple[int, list[types.Diagnostic]] | None = None  # with its version

    @property
    def draft(self) -> Draft:
        return Draft(self.text.whole, self.is_saved)

    def view(self) -> View:
        return View(self.outcome.verdicts if self.outcome else Verdicts(), self.text)


class Session(LanguageServer):
    def __init__(self) -> None:
        super().__init__("readlint", __version__)
        self.documents: dict[str, Document] = {}
        self.desk = Desk()
        self.prompts_for_reason = False
        self.is_shut_down = False
        self.exit_status = 0
        self.reviewing: asyncio.Task[None] | None = None
        self._desk_thread = ThreadPoolExecutor(1)
        self._has_news = asyncio.Event()
        self._is_up_to_date = asyncio.Event()
        self._errors: set[str] = set()

    def client_has(self, capability: str) -> Any:
        """Such as `workspace.apply_edit`. None if the client does not say."""
        found = self.client_capabilities
        for name in capability.split("."):
            found = found and getattr(found, name)
        return found

    def wake(self) -> None:
        self._is_up_to_date.clear()
        self._has_news.set()
        self.reviewing = self.reviewing or asyncio.create_task(self._keep_reviewing())

    def at_desk(
        self, work: Callable[..., Result], *arguments: Any
    ) -> "asyncio.Future[Result]":
        return asyncio.wrap_future(self._desk_thread.submit(work, *arguments))

    async def reviewed(self, uri: str) -> Document | None:
        """Once every edit so far has been judged."""
        if uri in self.documents:
            await self._is_up_to_date.wait()
        return self.documents.get(uri)

    def say(self, message: str, kind: types.MessageType) -> None:
        text = printable(f"readlint: {message}")
        self.window_show_message(types.ShowMessageParams(kind, text))

    def publish(
        self, uri: str, version: int | None, diagnostics: list[types.Diagnostic]
    ) -> None:
        params = types.PublishDiagnosticsParams(uri, diagnostics, version)
        self.text_document_publish_diagnostics(params)

    async def _keep_reviewing(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_IDLE_SECONDS if self.documents else None):
                    await self._has_news.wait()
            is_idle = not self._has_news.is_set()
            self._has_news.clear()
            try:
                await self._review(is_idle)
                self._tell(self.desk.errors)
            except Exception as error:  # the next edit may well not meet this fault
                self._tell({f"internal error ({type(error).__name__}); see the log"}, error)
            if not self._has_news.is_set():
                self._is_up_to_date.set()

    async def _review(self, is_idle: bool) -> None:
        asked = [(document, document.text) for document in self.documents.values()]
        drafts = {document.uri: document.draft for document, _ in asked}
        folders = [folder.uri for folder in self.workspace.folders.values()]
        folders = folders or list(filter(None, [self.workspace.root_uri]))
        outcomes = await self.at_desk(self.desk.review, drafts, folders, is_idle)
        are_lenses_stale = False
        for document, text in asked:
            if self.documents.get(document.uri) is document and document.text is text:
                are_lenses_stale |= self._show(document, outcomes[document.uri])
        if are_lenses_stale and self.client_has("workspace.code_lens.refresh_support"):
            self.workspace_code_lens_refresh(None)

    def _show(self, document: Document, outcome: Outcome) -> bool:
        """Whether the verdicts changed with no edit, after which an editor asks for none."""
        is_edited = not document.published or document.published[0] != document.version
        is_same = bool(document.outcome and document.outcome.verdicts == outcome.verdicts)
        document.outcome = outcome
        if is_same and not is_edited:
            return False
        shown = (document.version, list(features.diagnostics(document.view())))
        if shown != document.published:
            document.published = shown
            self.publish(document.uri, *shown)
        return not is_edited

    def _tell(self, errors: set[str], cause: Exception | None = None) -> None:
        """Each error once, until it has been mended."""
        for error in sorted(errors - self._errors):
            logging.error(printable(error), exc_info=cause)
            self.say(error, types.MessageType.Error)
        self._errors = errors
