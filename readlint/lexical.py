"""Where comments and literals are in Java text. Imports no numpy, so that `diff` can use it early."""

import re


def repeated(pattern: bytes) -> bytes:
    """Any number of times, with no backtracking. Before Python 3.11.5, `*+` needs the atomic group."""
    return b"(?:(?>%s))*+" % pattern


# A NUL ends everything, because the encoder joins methods with one.
_LINE_COMMENT = rb"//[^\n\0]*+"
_OPENED_AND_CLOSER = (
    (rb"/\*" + repeated(rb"[^*\0]++|\*(?!/)"), rb"\*/"),
    (b'"""' + repeated(rb'[^"\\\0]++|\\[^\0]|"(?!"")'), b'"""'),
    (b'"(?!"")' + repeated(rb'[^"\\\n\0]++|\\[^\n\0]'), b'"'),
    (b"'" + repeated(rb"[^'\\\n\0]++|\\[^\n\0]"), b"'"),
)
_BLOCK_COMMENT, *_LITERALS = (b"%s(?:%s)?" % pair for pair in _OPENED_AND_CLOSER)
COMMENT = _LINE_COMMENT + b"|" + _BLOCK_COMMENT
LITERAL = b"|".join(_LITERALS)
COMMENT_OR_LITERAL = re.compile(COMMENT + b"|" + LITERAL)
CLOSED_COMMENT_OR_LITERAL = b"|".join([_LINE_COMMENT, *map(b"".join, _OPENED_AND_CLOSER)])
_ALL_BUT_NEWLINE_TO_SPACE = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))
_TOKEN = re.compile(COMMENT + b"|(" + LITERAL + rb"|[\w$\x80-\xff]++|\S)")


def blank(text: bytes) -> bytes:
    return text.translate(_ALL_BUT_NEWLINE_TO_SPACE)


def code_tokens(code: bytes) -> list[bytes]:
    """Words, literals and punctuation marks: what is left when layout and comments are taken away."""
    return [token for token in _TOKEN.findall(code) if token]


def tokens_by_row(code: bytes) -> dict[int, tuple[bytes, ...]]:
    """`code_tokens`, grouped by the row, from 0, on which each starts."""
    rows: dict[int, list[bytes]] = {}
    row = position = 0
    for match in _TOKEN.finditer(code):
        if match[1]:
            row += code.count(b"\n", position, match.start())
            position = match.start()
            rows.setdefault(row, []).append(match[1])
    return {row: tuple(tokens) for row, tokens in rows.items()}
