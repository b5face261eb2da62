"""Folds away a file's comments and plain members, which take the parser most of its time.

One field stands in for each run of members, and the tree shows whose members they were. If
they were none, the outline does not parse, and the splitter parses the whole text.
"""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from readlint.java.initialisers import SIGN_OF_CODE

_STAND_IN = b"T t;"

# A method's name, its start and end in the source, and its first and last line.
Place = tuple[str, int, int, int, int]


class Outline(NamedTuple):
    source: bytes
    text: bytes  # what is kept is on the line where it was
    hints: Sequence[bytes]  # what has one of these is kept, with the comments before it
    folded: Mapping[int, list[Place]] = {}  # by where their stand-in starts in the text
    kept_at: Sequence[int] = (0,)  # where each piece that was kept starts in the text,
    kept_from: Sequence[int] = (0,)  # and in the source

    def origin(self, offset: int) -> int:
        """From the text to the source."""
        piece = bisect_right(self.kept_at, offset) - 1
        return self.kept_from[piece] + offset - self.kept_at[piece]


class _Draft:
    """An outline while it is written."""

    def __init__(self) -> None:
        self.text = bytearray()
        self.folded: dict[int, list[Place]] = {}
        self.kept_at: list[int] = []
        self.kept_from: list[int] = []
        self._line = 1

    def fold(self, methods: list[Place], line: int) -> None:
        self._go_to(line)
        self.folded[len(self.text)] = methods
        self.text += _STAND_IN

    def keep(self, code: bytes, origin: int, line: int) -> None:
        self._go_to(line)
        self.kept_at.append(len(self.text))
        self.kept_from.append(origin)
        self.text += code
        self._line += code.count(b"\n")

    def _go_to(self, line: int) -> None:
        self.text += b"\n" * (line - self._line)
        self._line = line


def outline(source: bytes, hints: Sequence[bytes]) -> Outline:
    from readlint.java.members import PIECE  # it takes a tenth of a short run to compile

    draft = _Draft()
    run: list[Place] | None = None  # the methods among the members since the last kept piece
    last_line = 1
    for piece in PIECE.finditer(source):
        is_hinted = hints and any(hint in piece[0] for hint in hints)
        gap, end = piece.span()
        start = gap if is_hinted else piece.end("gap")
        start_line = last_line + source.count(b"\n", gap, start)
        end_line = start_line + source.count(b"\n", start, end)
        sort = piece.lastgroup
        if is_hinted or sort == "other" or (sort == "value" and _may_hold_code(piece)):
            if run is not None:
                draft.fold(run, last_line)
            draft.keep(source[start:end], start, start_line)
            run = None
        else:
            run = run or []
            if sort == "body":
                name = piece["name"] or b"<static>"
                run.append((name.decode(), start, end, start_line, end_line))
        last_line = end_line
    text = bytes(draft.text)
    return Outline(source, text, hints, draft.folded, draft.kept_at, draft.kept_from)


def _may_hold_code(field: re.Match[bytes]) -> bool:
    return SIGN_OF_CODE.search(field["value"]) is not None
