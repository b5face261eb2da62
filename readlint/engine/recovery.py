"""The methods of a file's old version, which may have had another encoding or a syntax error.

Converting or mending a file must not make its methods new.
"""

import json
import re
from collections import defaultdict
from contextlib import suppress

from readlint.errors import ReadlintError
from readlint.inputs.text import normalise
from readlint.java.lexing import WORD
from readlint.java.methods import Split, split
from readlint.records import Method

# In these the second byte of a character can be a backslash, which breaks a string.
_DOUBLE_BYTE_ENCODINGS = ("cp932", "gb18030")
_UNDECODED = "\ufffd".encode()
_WORD = re.compile(WORD)


def recover_methods(
    path: str, data: bytes, encoding: str, present: list[Method]
) -> list[Method]:
    source = normalise(data, _earlier_encoding(data, encoding))
    found = _split_if_possible(path, source)
    if found and not found.problem:
        return found.methods + found.generated
    if _UNDECODED in source and (other := _split_double_byte(path, data, present)):
        return other.methods + other.generated
    methods = found.methods + found.generated if found else []
    seen = {method.code for method in methods}
    return methods + _written_in(source, [each for each in present if each.code not in seen])


def _earlier_encoding(data: bytes, encoding: str) -> str:
    """UTF-16 and UTF-32 show in a file's first bytes, whatever the setting now says."""
    detected = json.detect_encoding(data)
    return detected if _is_wide(detected) or _is_wide(encoding) else encoding


def _is_wide(encoding: str) -> bool:
    return b"\0" in "a".encode(encoding)


def _split_if_possible(path: str, source: bytes) -> Split | None:
    with suppress(ReadlintError):
        return split(path, source)
    return None


def _split_double_byte(path: str, data: bytes, present: list[Method]) -> Split | None:
    """Several encodings may fit the bytes: the one that gives most present methods wins."""
    codes = {method.code for method in present}
    readings = []
    for encoding in _DOUBLE_BYTE_ENCODINGS:
        source = normalise(data, encoding)
        found = None if _UNDECODED in source else _split_if_possible(path, source)
        if found and not found.problem:
            readings.append(found)

    def unchanged(reading: Split) -> int:
        return sum(method.code in codes for method in reading.methods)

    return max(readings, key=unchanged, default=None)


def _written_in(source: bytes, methods: list[Method]) -> list[Method]:
    """Each is looked for only where its rarest word stands, not in the whole text."""
    if not methods:
        return []
    places: defaultdict[bytes, list[int]] = defaultdict(list)
    for word in _WORD.finditer(source):
        places[word[0]].append(word.start())

    def is_written(code: bytes) -> bool:
        words = _WORD.finditer(code)
        rarest = min(words, key=lambda word: len(places[word[0]]), default=None)
        if rarest is None:
            return False
        return any(source.startswith(code, at - rarest.start()) for at in places[rarest[0]])

    written = set(filter(is_written, {method.code for method in methods}))
    return [method for method in methods if method.code in written]
