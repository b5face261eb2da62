"""Splits a batch of methods into the tokens of `java.lexing`, with array operations."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from readlint.java.lexing import COMMENT_OR_LITERAL, LONG_OPERATORS, TOKEN
from readlint.model.encoder.arrays import Array, after, before, byte_mask, is_any_of
from readlint.model.encoder.vocabulary import KIND, PUNCTUATION
from readlint.model.encoder.words import read_words, windows

GAP = 2  # tokens between methods: as far as a convolution reaches, so that none touch
_SEPARATOR = b"\n" + b"\0" * GAP + b"\n"
_PADDING = b" " * 16
_FOREIGN = 0x80
_ONE_BYTE_A_CHARACTER = bytes(min(byte, _FOREIGN) for byte in range(256))
_DROPPED_BYTES = bytes(range(0x80, 0xC0)) + b"\f\r"
_UNICODE_ESCAPE = re.compile(rb"\\u[0-9a-fA-F]{4}")
_DELIMITERS = b"/*\"'\\\n\0"
_SPLITTER = re.compile(b"(" + COMMENT_OR_LITERAL.pattern + b")")

_SPACE, _MARK, _WORD, _LITERAL, _COMMENT = range(5)
# A byte of a word is in both masks, and a mark in one.
_CLASS_OF_BYTE = (byte_mask(rb"[^ \t\n]") + byte_mask(rb"[\w$\x80]")).tobytes()
_KIND_OF_MARK = np.full(256, KIND["<other>"], np.uint8)
_KIND_OF_MARK[0] = KIND["<gap>"]
for _mark in PUNCTUATION.split():
    _KIND_OF_MARK[ord(_mark)] = KIND[_mark]

# Two bytes, read as one integer, to the kind of operator that they are.
_KIND_OF_PAIR = np.zeros(1 << 16, np.uint8)
for _operator in LONG_OPERATORS.split():  # the shortest come last, and win
    _KIND_OF_PAIR[int.from_bytes(_operator[:2].encode(), "little")] = KIND[_operator]


class Tokens(NamedTuple):
    """One entry a token, comments left out. `GAP` gap tokens surround each method."""

    kind: Array
    offset: Array  # into the batch's text
    size: Array  # in characters
    identity: Array  # this and the rest are as in `Words`, and 0 for other tokens
    first_group: Array
    last_group: Array
    spelling: Array

    def take(self, indices: Array) -> "Tokens":
        return Tokens(*(column.take(indices) for column in self))


class Batch(NamedTuple):
    text: bytes  # all the methods, with one byte a character
    tokens: Tokens
    comment_starts: Array
    comment_stops: Array


def tokenize(codes: Sequence[bytes]) -> Batch:
    text = _join(codes)
    raw = np.frombuffer(text, np.uint8)
    classes, comment_starts, comment_stops = _classify(text, raw)
    starts, sizes = _runs(classes)
    starts, sizes, kind = _join_marks(
        text, starts, sizes, _KIND_OF_MARK.take(raw.take(starts))
    )

    token_class = classes.take(starts)
    literals = np.flatnonzero(token_class == _LITERAL)
    kind[literals] = _literal_kinds(text, starts.take(literals))
    places = np.flatnonzero(token_class == _WORD)
    word_kinds, *traits = read_words(text, starts.take(places), sizes.take(places))
    kind[places] = word_kinds
    columns = [np.zeros(len(starts), trait.dtype) for trait in traits]
    for column, trait in zip(columns, traits, strict=True):
        column[places] = trait
    return Batch(text, Tokens(kind, starts, sizes, *columns), comment_starts, comment_stops)


def _join(codes: Sequence[bytes]) -> bytes:
    """One byte a character, so that the script of a string does not change its length."""
    text = _SEPARATOR.join(
        [_PADDING, *(code.replace(b"\0", b"?") for code in codes), _PADDING]
    )
    text = text.translate(_ONE_BYTE_A_CHARACTER, _DROPPED_BYTES)
    return _UNICODE_ESCAPE.sub(bytes([_FOREIGN]), text)


def _classify(text: bytes, raw: Array) -> tuple[Array, Array, Array]:
    """The class of each byte, and where each comment starts and stops."""
    ends = _piece_ends(raw)
    lengths = np.diff(ends, prepend=0)
    starts, stops = ends[:-1:2], ends[1::2]
    is_comment = raw.take(starts) == ord("/")
    piece_class = np.zeros(len(ends), np.uint8)
    piece_class[1::2] = np.where(is_comment, _COMMENT, _LITERAL)
    classes = np.frombuffer(text.translate(_CLASS_OF_BYTE), np.uint8)
    classes = np.maximum(classes, piece_class.repeat(lengths))
    decimal_points = np.flatnonzero((raw[:-1] == ord(".")) & _is_digit(raw[1:]))
    classes[decimal_points] = np.maximum(classes.take(decimal_points), _WORD)
    return classes, starts[is_comment], stops[is_comment]


def _piece_ends(raw: Array) -> Array:
    """The pieces are code, a comment or a literal, code, and so on.

    The lexer is shown only the bytes that it acts on, and one of each run of others.
    """
    acts = is_any_of(raw, _DELIMITERS)
    shown = np.flatnonzero(acts | before(acts))
    pieces = _SPLITTER.split(raw.take(shown).tobytes())
    ends = np.fromiter(map(len, pieces), np.int64, len(pieces)).cumsum()
    return np.append(shown.take(ends[:-1]), len(raw))


def _is_digit(raw: Array) -> Array:
    return raw - np.uint8(ord("0")) < 10  # what is below "0" wraps round to a large number


def _runs(classes: Array) -> tuple[Array, Array]:
    """Each run of one class is a token, except that marks stand alone."""
    edges = np.flatnonzero((classes[1:] != classes[:-1]) | (classes[1:] == _MARK)) + 1
    run_class = classes.take(edges)
    solid = np.flatnonzero((run_class != _SPACE) & (run_class != _COMMENT))
    starts = edges.take(solid)
    return starts, (edges.take(solid + 1) - starts).astype(np.int32)


def _join_marks(
    text: bytes, starts: Array, sizes: Array, kind: Array
) -> tuple[Array, Array, Array]:
    """Make one token of a long operator, and of a number with a point or a signed exponent."""
    raw = np.frombuffer(text, np.uint8)
    pair_kind = _KIND_OF_PAIR.take(windows(text, "<u2")[starts])
    opens_pair = pair_kind > 0
    # Pairs that overlap, as in `>>>=`, and numbers such as `1e-9` are few: ask the lexer.
    is_hard = opens_pair & (
        before(opens_pair) | after(opens_pair) | (pair_kind == KIND["..."])
    )
    numbers = np.flatnonzero(_is_digit(raw.take(starts + (kind == KIND["."]))))
    last_and_next = windows(text, "<u2")[starts.take(numbers) + sizes.take(numbers) - 1]
    last, following = last_and_next & 0xFF | 0x20, last_and_next >> 8
    is_hard[numbers] = (following == ord(".")) | (last == ord("e")) | (last == ord("p"))

    is_easy_pair = opens_pair & ~is_hard
    sizes = sizes + is_easy_pair
    kind = np.where(is_easy_pair, pair_kind, kind)
    stop = 0
    for index in np.flatnonzero(is_hard).tolist():
        if starts[index] >= stop and (match := TOKEN.match(text, starts[index])):
            stop = match.end()
            sizes[index] = len(match[0])
            kind[index] = KIND.get(match[0].decode(errors="replace"), kind[index])

    is_own_token = starts >= before(np.maximum.accumulate(starts + sizes))
    is_own_token[0] = True
    kept = np.flatnonzero(is_own_token)
    return starts.take(kept), sizes.take(kept), kind.take(kept)


def _literal_kinds(text: bytes, starts: Array) -> Array:
    opening = windows(text, "<u4")[starts]
    kind = np.where(opening & 0xFF == ord("'"), KIND["<char>"], KIND["<string>"])
    return np.where(opening & 0xFFFFFF == int.from_bytes(b'"""'), KIND["<text-block>"], kind)
