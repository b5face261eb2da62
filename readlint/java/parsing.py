"""Java text to a syntax tree, in bounded time, whether or not the text is valid."""

import re
import time

import tree_sitter_java
from tree_sitter import Language, Node, Parser

from readlint.errors import ReadlintError
from readlint.java import gaps
from readlint.java.lexing import COMMENT_OR_LITERAL, blank

MAX_PARSE_SECONDS = 10
_CONFLICT_MARKER = b"\n<<<<<<< "
JAVA = Language(tree_sitter_java.language())
_CHUNK_BYTES = 16384
_MOST_REREAD_BYTES = 5_000_000
_CLOSING_MARKS = {b"/*": b"*/", b'"""': b'"""', b'"': b'"', b"'": b"'"}
_CLOSING_BRACKETS = {b"{": b"}", b"(": b")"}


def start_clock() -> float:
    """The deadline for all attempts at one file, in processor time: machines can be busy."""
    return time.thread_time() + MAX_PARSE_SECONDS


def may_have_conflict(source: bytes) -> bool:
    # A search is several times quicker when its last byte is a rare one.
    return _CONFLICT_MARKER.strip() in source and _CONFLICT_MARKER in source


def parse_flawless(source: bytes, deadline: float) -> Node | None:
    if _rereading(source) > _MOST_REREAD_BYTES or b"\0" in source:  # the parser stops at a NUL
        return None
    if gaps.SPACED_ANNOTATION_TYPE.search(source):
        return None
    root = _parse_before(deadline, source)
    return None if root.has_error else root


def parse_leniently(source: bytes, deadline: float) -> tuple[Node, int | None]:
    """The tree, and the offset of any quote, bracket or conflict that can hide methods."""
    plain, unclosed = _empty_comments_and_literals(gaps.without_escaped_backslashes(source))
    root = _parse_before(deadline, gaps.with_stand_ins(plain))
    if (conflict := plain.find(_CONFLICT_MARKER)) >= 0:
        return root, conflict + 1
    return root, _unmatched_bracket(plain) if unclosed is None else unclosed


def _rereading(source: bytes) -> int:
    """The parser may read to the end from each "/*" that is not closed, even in a string."""
    tail = source.rpartition(b"*/")[2]
    return tail.count(b"/*") * len(tail)


def _parse_before(deadline: float, source: bytes) -> Node:
    def read(offset: int, _point: object) -> bytes:
        return source[offset : offset + _CHUNK_BYTES] if time.thread_time() < deadline else b""

    tree = Parser(JAVA).parse(read)
    if time.thread_time() >= deadline:
        raise ReadlintError(f"parsing took more than the limit of {MAX_PARSE_SECONDS} seconds")
    return tree.root_node


def _empty_comments_and_literals(source: bytes) -> tuple[bytes, int | None]:
    """Also gives the offset of the first that is never closed."""
    unclosed: list[int] = []

    def emptied(match: re.Match[bytes]) -> bytes:
        text = match[0]
        if text.startswith(b"//"):
            return b"//" + blank(text[2:])
        opening = next(filter(text.startswith, _CLOSING_MARKS))
        if not text.removeprefix(opening).endswith(_CLOSING_MARKS[opening]):
            unclosed.append(match.start())
            return blank(text)
        if opening == b"/*":
            return b"/*" + blank(text[2:-2]) + b"*/"
        # A text block keeps its last line, on which a field's value may end.
        return blank(text[:-2]) + b'""' if b"\n" in text else b'"' + blank(text[2:]) + b'"'

    plain = COMMENT_OR_LITERAL.sub(emptied, source.replace(b"\0", b"\x01"))
    if b"\x01" in plain:
        raise ReadlintError(
            "this is not Java text: it is binary, or UTF-16 without the `encoding` setting"
        )
    return plain, min(unclosed, default=None)


def _unmatched_bracket(plain: bytes) -> int | None:
    opened: list[re.Match[bytes]] = []
    for bracket in re.finditer(rb"[{}()]", plain):
        if bracket[0] in _CLOSING_BRACKETS:
            opened.append(bracket)
        elif not opened:
            return bracket.start()
        elif bracket[0] == _CLOSING_BRACKETS[opened[-1][0]]:
            opened.pop()
        else:
            break
    return opened[-1].start() if opened else None
