"""Where comments and literals are in Java text. Imports no numpy, so that `diff` can use it early."""

import re

# A NUL ends everything, because the encoder joins methods with one.
COMMENT = rb"//[^\n\0]*+|/\*(?:[^*\0]++|\*(?!/))*+(?:\*/)?"
LITERAL = (
    rb'"""(?:[^"\\\0]++|\\[^\0]|"(?!""))*+(?:""")?'
    rb'|"(?:[^"\\\n\0]++|\\[^\n\0])*+"?'
    rb"|'(?:[^'\\\n\0]++|\\[^\n\0])*+'?"
)
COMMENT_OR_LITERAL = re.compile(COMMENT + b"|" + LITERAL)
_TOKEN = re.compile(COMMENT + b"|(" + LITERAL + rb"|[\w$\x80-\xff]++|\S)")


def code_tokens(code: bytes) -> list[bytes]:
    """Words, literals and punctuation marks: what is left when layout and comments are taken away."""
    return [token for token in _TOKEN.findall(code) if token]


def token_rows(code: bytes) -> list[int]:
    """The row, from 0, on which each of `code_tokens` starts."""
    rows, row, position = [], 0, 0
    for match in _TOKEN.finditer(code):
        if match[1]:
            row += code.count(b"\n", position, match.start())
            position = match.start()
            rows.append(row)
    return rows
