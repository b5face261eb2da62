"""Tells an edit from what a formatter or an automatic clean-up does."""

import re

from readlint.changes.pairing import Change
from readlint.java.lexing import code_tokens

# Clean-ups add or remove these throughout a project.
_STYLE = {b"{", b"}", b"final", b"@", b"Override"}
_BREAK_IN_A_STRING = re.compile(rb'"\s*\+\s*"')
_OWN_FIELD = re.compile(rb"\bthis\s*\.")


def is_real_edit(change: Change) -> bool:
    if change.only_moved:
        return False
    return any(
        _substance(each.code) != _substance(change.method.code) for each in change.earlier
    )


def _substance(code: bytes) -> bytes:
    code = _OWN_FIELD.sub(b"", _BREAK_IN_A_STRING.sub(b"", code))
    return b"".join(token for token in code_tokens(code) if token not in _STYLE)
