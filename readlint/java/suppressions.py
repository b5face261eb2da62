"""The annotation and the comment with which people accept a method as it is."""

import re

from tree_sitter import Node

from readlint.java.lexing import COMMENT_OR_LITERAL

HINT = b"readlint"  # every suppression has this in it
_IGNORE = re.compile(rb"//\s*readlint:\s*ignore\b")
_SUPPRESS_WARNINGS = re.compile(rb"@\s*(?:java\.lang\.)?SuppressWarnings\b")
_TRAILING_COMMENT = re.compile(rb"[ \t;,)]*+//[^\n]*")


def line_among(notes: list[Node], source: bytes) -> int | None:
    """Of the first suppression among a declaration's annotations and comments."""
    for note in notes:
        text = source[note.start_byte : note.end_byte]
        if _IGNORE.match(text) or _suppresses_readlint(text):
            return note.start_point.row + 1
    return None


def line_inside(source: bytes, start: int, end: int, start_line: int) -> int | None:
    """Of an ignore comment inside a method, or straight after its end."""
    if trailing := _TRAILING_COMMENT.match(source, end):
        end = trailing.end()
    for match in COMMENT_OR_LITERAL.finditer(source, start, end):
        if _IGNORE.match(match[0]):
            return start_line + source.count(b"\n", start, match.start())
    return None


def line_above(expression: Node, root: Node, source: bytes, earliest: int) -> int | None:
    """Of an ignore comment that has the line above an expression, from `earliest` on."""
    line_end = expression.start_byte - expression.start_point.column - 1
    if line_end <= earliest:
        return None
    line_start = source.rfind(b"\n", 0, line_end) + 1
    if line_start < earliest or not _IGNORE.match(source[line_start:line_end].lstrip()):
        return None
    holder = root.descendant_for_byte_range(line_end - 1, line_end)
    return expression.start_point.row if holder and holder.type == "line_comment" else None


def _suppresses_readlint(annotation: bytes) -> bool:
    if not _SUPPRESS_WARNINGS.match(annotation):
        return False
    return b'"readlint"' in COMMENT_OR_LITERAL.findall(annotation)
