"""What a token is. It imports no numpy, so that `diff` can use it before any scoring."""

import re
from itertools import pairwise


def repeated(pattern: bytes) -> bytes:
    """Any number of times, with no backtracking. Before Python 3.11.5 it needs the group."""
    return b"(?:(?>%s))*+" % pattern


def all_but(excluded: bytes) -> bytes:
    """As `[^...]`, but as ranges, which `re` matches twice as fast."""
    ranges = (
        rb"\x%02x-\x%02x" % (below + 1, above - 1)
        for below, above in pairwise([-1, *sorted(excluded), 256])
        if above - below > 1
    )
    return b"[%s]" % b"".join(ranges)


def _block_comment(all_but_slash: bytes) -> bytes:
    """It goes from slash to slash, since Javadoc has a star on every line."""
    return rb"/\*/?+%s*+" % all_but_slash + repeated(rb"(?<!\*)/%s*+" % all_but_slash)


# Each of these stops short of its closing mark. A line with NULs on it ends them all, because
# the encoder joins methods with one.
_LINE_COMMENT = rb"//[^\n]*+"
_BLOCK_COMMENT = _block_comment(rb"[^/\0]")
_TEXT_BLOCK = b'"""' + repeated(rb'[^"\\\0]++|\\[^\0]|"(?!"")')
_STRING = b'"(?!"")' + repeated(rb'[^"\\\n\0]++|\\[^\n\0]')
_CHARACTER = b"'" + repeated(rb"[^'\\\n\0]++|\\[^\n\0]")

COMMENT = b"%s|%s/?" % (_LINE_COMMENT, _BLOCK_COMMENT)
LITERAL = b"""%s(?:\"\"\")?|%s"?|%s'?""" % (_TEXT_BLOCK, _STRING, _CHARACTER)
COMMENT_OR_LITERAL = re.compile(COMMENT + b"|" + LITERAL)
# These are for whole files. A class of all bytes but one is the fastest that `re` has.
CLOSED_COMMENT = b"%s|%s/" % (_LINE_COMMENT, _block_comment(b"[^/]"))
CLOSED_LITERAL = b"|".join([_TEXT_BLOCK + b'"""', _STRING + b'"', _CHARACTER + b"'"])

# The sign of an exponent is part of its number: `1e-9` is one token, and `0xe-9` is three.
NUMBER = rb"0[xX](?:[pP][+-]|[\w.])*+|\.?\d(?:[eE][+-]|[\w.])*+"
WORD = rb"[\w$\x80-\xff]++"
LONG_OPERATORS = (
    ">>>= <<= >>= >>> ... == != <= >= && || ++ -- -> :: << >> += -= *= /= %= &= |= ^="
)
_OPERATOR = b"|".join(map(re.escape, LONG_OPERATORS.encode().split())) + rb"|\S"
# The commonest come first, and each starts with a class, by which `re` rules it out at once.
_NAME = rb"[A-Za-z_$\x80-\xff][\w$\x80-\xff]*+"
_CODE_TOKEN = b"|".join([_NAME, rb"[(),;{}\[\]]", LITERAL, NUMBER, _OPERATOR])
# The first group is empty for a comment.
TOKEN = re.compile(b"%s|(%s)" % (COMMENT, _CODE_TOKEN))
_NEXT_TOKEN = re.compile(rb"\s*+(?:%s|(%s)|\Z)" % (COMMENT, _CODE_TOKEN))

_ALL_BUT_NEWLINE_TO_SPACE = bytes(
    byte if byte == ord("\n") else ord(" ") for byte in range(256)
)


def blank(text: bytes) -> bytes:
    return text.translate(_ALL_BUT_NEWLINE_TO_SPACE)


def bare(code: bytes) -> bytes:
    """With a space for each comment and literal."""
    return COMMENT_OR_LITERAL.sub(b" ", code)


def code_tokens(code: bytes) -> list[bytes]:
    """What is left when layout and comments are taken away."""
    return list(filter(None, _NEXT_TOKEN.findall(code)))
