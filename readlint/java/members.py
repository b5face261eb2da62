"""A pattern that cuts a file into plain members, and the other text between them.

It knows nothing of where it is, so it takes a local variable for a field. Only the parser can
say whether a member stands in a class, and in which.
"""

import re

from readlint.java.lexing import CLOSED_COMMENT, CLOSED_LITERAL, all_but, repeated

# What nests deeper is left to the parser. Each level adds to the time to compile the pattern.
_DEEPEST_BODY = 8
_DEEPEST_ANNOTATION = 4
_DEEPEST_VALUE = 2


def _text(stops: bytes, *others: bytes) -> bytes:
    """Up to the first of `stops` that is in no comment, no literal and none of `others`."""
    code = all_but(stops + b"/\"'") + b"*+"
    passed = b"|".join([*others, CLOSED_COMMENT, CLOSED_LITERAL, rb"/(?!\*)"])
    return code + repeated(b"(?:%s)%s" % (passed, code))


def _block(depth: int) -> bytes:
    inner = [_block(depth - 1)] if depth else []
    return rb"\{%s\}" % _text(b"{}", *inner)


def _bracketed(depth: int) -> bytes:
    """Parameters, arguments or the items of an array, but no statement."""
    inner = [_bracketed(depth - 1)] if depth else []
    return rb"[({]%s[)}]" % _text(b"(){};", *inner)


_GAP = rb"\s*+" + repeated(rb"(?:%s)\s*+" % CLOSED_COMMENT)
_KEYWORDS = b"""assert case catch class do else enum for if instanceof interface new record
    requires switch synchronized try uses while"""
_MODIFIERS = b"""public private protected static final abstract synchronized native default
    volatile transient"""
_MODIFIER = rb"(?:%s)\s++" % b"|".join(_MODIFIERS.split())
_ANNOTATION = rb"@(?!interface\b)[\w.]++\s*+(?:(?=\()%s)?" % _bracketed(_DEEPEST_ANNOTATION)
_TYPE_LIST = rb"(?><[\w\s.,?&<>\[\]]*>)"
_TYPE = rb"[\w.]++(?:\s*+%s)?[\s\[\]]++" % _TYPE_LIST
_NAME = rb"[A-Za-z_]\w*+"
_HEAD = b"".join(
    [
        repeated(b"|".join([_MODIFIER, _ANNOTATION + _GAP])),
        rb"(?:%s\s*+)?" % _TYPE_LIST,
        rb"(?!(?:%s)\b)" % b"|".join(_KEYWORDS.split()),
        rb"(?P<type>%s(?=%s))?" % (_TYPE, _NAME),
        rb"(?P<name>%s)\s*+" % _NAME,
    ]
)
_PARAMETERS = rb"(?=\()%s\s*+(?:throws\s[\w\s,.]*+)?" % _bracketed(_DEEPEST_VALUE)
_VALUE = _text(b"(){};=", _bracketed(_DEEPEST_VALUE))
_WITHOUT_BODY = rb"(?(type)(?:=(?P<value>%s))?;|(?!))" % _VALUE
# What a comma or a semicolon follows is a constant of an enum.
_BODY = rb"(?P<body>%s)(?!\s*+[,;])" % _block(_DEEPEST_BODY)
_BEFORE_BODY = rb"%s(?:%s|(?!\{))|static\s*+(?=\{)" % (_HEAD, _PARAMETERS)
_MEMBER = b"(?:%s)(?:%s|%s)" % (_BEFORE_BODY, _BODY, _WITHOUT_BODY)
_IMPORTS = rb"(?>(?:\s*+(?:package|import)\s[\w\s.*]++;)+)"
_OTHER = b"(?P<other>%s(?:[{};]|(?s:.*)))" % _text(b"{};")

# Each match starts where the last one ended, and the last of a file is an empty `other`.
# `lastgroup` says what was found: "body" for a method, "value" for a field with one, "other".
PIECE = re.compile(b"(?P<gap>%s)(?:%s|%s|%s)" % (_GAP, _IMPORTS, _MEMBER, _OTHER))
