"""`readlint server`: the gate for the buffers of an editor. Only this imports pygls."""

from pygls.lsp.server import LanguageServer

from readlint import __version__


def serve() -> int:
    """Until the editor leaves. The result is the exit status."""
    LanguageServer("readlint", __version__).start_io()
    return 0
