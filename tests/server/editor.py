"""An editor on the other end of a real `readlint server`."""

import asyncio
import re
from contextlib import asynccontextmanager

from lsprotocol import types
from pytest_lsp import ClientServerConfig

from tests.projects import ENVIRONMENT, READLINT

PATIENCE = 30  # seconds; only a failing test waits this long
WARNING, HINT = types.DiagnosticSeverity.Warning, types.DiagnosticSeverity.Hint
VERDICTS = ("unreadable", "hard-to-read")


@asynccontextmanager
async def started(capabilities=None, **params):
    client = await ClientServerConfig([*READLINT, "server"], server_env=ENVIRONMENT).start()
    editor = Editor(client)
    capabilities = capabilities or types.ClientCapabilities()
    await client.initialize_session(types.InitializeParams(capabilities, **params))
    try:
        yield editor
    finally:
        await client.shutdown_session()
        await client.stop()


async def until(is_reached):
    async with asyncio.timeout(PATIENCE):
        while not is_reached():
            await asyncio.sleep(0.01)


class Editor:
    def __init__(self, client):
        self.client = client
        self.buffers = {}
        self.lens_refreshes = 0
        # lsprotocol would take any action that has a command for a bare command.
        converter = client.protocol._converter
        converter.register_structure_hook(
            types.Command | types.CodeAction,
            lambda action, _: converter.structure(action, types.CodeAction),
        )

        @client.feature(types.WORKSPACE_CODE_LENS_REFRESH)
        def refresh(params):
            self.lens_refreshes += 1

        @client.feature(types.WORKSPACE_APPLY_EDIT)
        def apply(params):
            (buffer,) = self.buffers.values()
            buffer.apply(params.edit)
            return types.ApplyWorkspaceEditResult(applied=True)

    async def open(self, file, text=None):
        """`file` is a path or a URI."""
        uri = file if isinstance(file, str) else file.as_uri()
        text = file.read_bytes().decode() if text is None else text
        buffer = self.buffers[uri] = Buffer(self.client, uri, text)
        opened = types.TextDocumentItem(uri, "java", buffer.version, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(opened))
        await buffer.lenses()
        return buffer

    def close_all(self):
        for buffer in self.buffers.values():
            self.client.text_document_did_close(types.DidCloseTextDocumentParams(buffer.name))
        self.buffers.clear()
        self.client.messages.clear()


class Buffer:
    """Its positions are in UTF-16. Lenses come after the diagnostics, so they mark time."""

    def __init__(self, client, uri, text):
        self.client = client
        self.uri = uri
        self.name = types.TextDocumentIdentifier(uri)
        self.text = text
        self.version = 1

    @property
    def diagnostics(self):
        return list(self.client.diagnostics[self.uri])

    @property
    def failing(self):
        return self._named(WARNING)

    @property
    def hinted(self):
        return self._named(HINT)

    async def lenses(self):
        found = await self.client.text_document_code_lens_async(
            types.CodeLensParams(self.name)
        )
        return {self.text_in(lens.range): lens.command.title for lens in found}

    async def hover(self, word):
        params = types.HoverParams(self.name, self.range_of(word).start)
        found = await self.client.text_document_hover_async(params)
        return found and found.contents.value

    async def actions(self, word, only=None):
        context = types.CodeActionContext([], only)
        params = types.CodeActionParams(self.name, self.range_of(word), context)
        found = await self.client.text_document_code_action_async(params)
        return {action.title.split()[0]: action for action in found}

    async def become(self, text):
        self.text = text
        self._send(types.TextDocumentContentChangeWholeDocument(text))
        await self.lenses()

    async def replace(self, old, new):
        self._edit(self.range_of(old), new)
        await self.lenses()

    async def save(self, file):
        file.write_bytes(self.text.encode())
        self.client.text_document_did_save(types.DidSaveTextDocumentParams(self.name))
        await self.lenses()

    def apply(self, workspace_edit):
        if workspace_edit.changes:
            (edit,) = workspace_edit.changes[self.uri]
        else:
            (change,) = workspace_edit.document_changes
            assert change.text_document.version == self.version
            (edit,) = change.edits
        self._edit(edit.range, edit.new_text)

    def range_of(self, word):
        start = self.text.index(word)
        return types.Range(self._position(start), self._position(start + len(word)))

    def text_in(self, span):
        return self.text[self._offset(span.start) : self._offset(span.end)]

    def _named(self, severity):
        verdicts = [each for each in self.diagnostics if each.code in VERDICTS]
        return [self.text_in(each.range) for each in verdicts if each.severity == severity]

    def _edit(self, span, new):
        start, end = self._offset(span.start), self._offset(span.end)
        self.text = self.text[:start] + new + self.text[end:]
        self._send(types.TextDocumentContentChangePartial(span, new))

    def _send(self, change):
        self.version += 1
        name = types.VersionedTextDocumentIdentifier(self.version, self.uri)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(name, [change]))

    def _position(self, offset):
        lines = re.split(r"\r\n|\r|\n", self.text[:offset])
        return types.Position(len(lines) - 1, len(lines[-1].encode("utf-16-le")) // 2)

    def _offset(self, position):
        starts = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", self.text))]
        start = starts[position.line]
        units = self.text[start:].encode("utf-16-le")[: 2 * position.character]
        return start + len(units.decode("utf-16-le"))
