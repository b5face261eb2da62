"""Where in its text a method starts and is named."""

from typing import NamedTuple

from readlint.java.lexing import TOKEN
from readlint.records import Method

_AFTER_A_NAME = (b"(", b"{", b"=", b"[")
_DEPTH = {b"(": 1, b")": -1}


class Anchor(NamedTuple):
    row: int  # from 0
    column: int  # in characters, not counting a byte order mark
    word: str = ""


def start_of(method: Method, source: bytes) -> Anchor:
    return _anchor(method, source, 0)


def name_of(method: Method, source: bytes) -> Anchor:
    """Or its first token, if it has no name of its own, as an initialiser has none."""
    name = method.name.rpartition(".")[2].encode()
    first = TOKEN.match(method.code)
    assert first
    depth = 0
    before, last = b"", first
    for token in TOKEN.finditer(method.code, first.end()):
        if not token[1]:
            continue  # a comment
        is_declared = depth == 0 and before not in (b"@", b".") and token[0] in _AFTER_A_NAME
        if is_declared and last[0] == name:
            return _anchor(method, source, last.start(), name)
        if depth == 0 and token[0] in (b"{", b"->"):
            break
        depth += _DEPTH.get(token[0], 0)
        before, last = last[0], token
    return _anchor(method, source, 0, first[0].partition(b"\n")[0])


def _anchor(method: Method, source: bytes, offset: int, word: bytes = b"") -> Anchor:
    row = method.start_line - 1 + method.code.count(b"\n", 0, offset)
    at = method.start_byte + offset
    column = len(source[source.rfind(b"\n", 0, at) + 1 : at].decode())
    return Anchor(row, column, word.decode())
