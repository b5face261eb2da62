"""A file as it is on disk, and changes to its lines as a patch for `git apply`."""

import codecs
import difflib
import io
import os
import re
from collections.abc import Sequence

from readlint.errors import ReadlintError

_NO_NEWLINE = b"\n\\ No newline at end of file\n"
_NEEDS_QUOTES = re.compile(rb'[\x00-\x1f\x7f"\\]')
_LINE_END = re.compile(r"\r\n|\r|\n")
_DOES_NOT_FIT = "the `encoding` setting, {}, cannot write this file back as it is"


class OriginalText:
    """Bytes that the encoding does not fit, as in a Latin-1 comment, are kept."""

    def __init__(self, data: bytes, encoding: str) -> None:
        self._data = data
        self._encoding = _with_mark_as_text(data, encoding)
        try:
            text = data.decode(self._encoding, "surrogateescape")
        except UnicodeError as error:
            raise ReadlintError(_DOES_NOT_FIT.format(encoding)) from error
        self._lines = io.StringIO(text, newline="").readlines()
        if self._encode(text) != data:
            raise ReadlintError(_DOES_NOT_FIT.format(encoding))
        plain = _LINE_END.sub("\n", text).removeprefix("\ufeff").removesuffix("\x1a")
        self.source = plain.encode(errors="surrogateescape")  # as from `normalise`, but whole

    def edited(self, edits: Sequence[tuple[int, int, bytes]]) -> bytes:
        """Each edit has a first line, a last line, and new text in the form of `source`."""
        lines = list(self._lines)
        for first, last, text in sorted(edits, reverse=True):
            above = _LINE_END.search(lines[first - 2])
            ending = (above or _LINE_END.search(lines[0]) or ["\n"])[0]
            new = text.decode(errors="surrogateescape").replace("\n", ending)
            lines[first - 1 : last] = [new if above else ending + new.removesuffix(ending)]
        return self._encode("".join(lines))

    def patch(self, path: str, edited: bytes) -> bytes:
        """With no `diff --git` line, so that git takes the path from the current folder."""
        before, after = (io.BytesIO(data).readlines() for data in (self._data, edited))
        lines = difflib.diff_bytes(
            difflib.unified_diff, before, after, _quoted(f"a/{path}"), _quoted(f"b/{path}")
        )
        return b"".join(line if line.endswith(b"\n") else line + _NO_NEWLINE for line in lines)

    def _encode(self, text: str) -> bytes:
        try:
            return text.encode(self._encoding, "surrogateescape")
        except UnicodeError as error:
            raise ReadlintError(
                f"the new code cannot be written in {self._encoding}"
            ) from error


def _with_mark_as_text(data: bytes, encoding: str) -> str:
    """These codecs would add a byte order mark of their own choice."""
    name = codecs.lookup(encoding).name
    if name in ("utf-16", "utf-32"):
        return name + ("-le" if data.startswith(codecs.BOM_LE) else "-be")
    return name.removesuffix("-sig")


def _quoted(path: str) -> bytes:
    name = os.fsencode(path)
    if _NEEDS_QUOTES.search(name):
        return b'"%s"' % _NEEDS_QUOTES.sub(lambda match: b"\\%03o" % match[0][0], name)
    return name + b"\t" if b" " in name else name
