"""A buffer's text, in the protocol's lines and units.

pygls's own documents also end a line at a form feed or U+2028, and editors do not.
"""

import io
from bisect import bisect_right
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate

from lsprotocol import types
from pygls.workspace import PositionCodec

_MOST_LINES_TO_MATCH = 1_000  # matching takes quadratic time


class Text:
    def __init__(self, whole: str, codec: PositionCodec) -> None:
        self.whole = whole
        self._codec = codec

    @cached_property
    def lines(self) -> list[str]:
        """With their ends. The last has none, and may be empty."""
        lines = io.StringIO(self.whole, newline="").readlines()
        return lines if lines and not lines[-1].endswith(("\r", "\n")) else [*lines, ""]

    @property
    def line_end(self) -> str:
        return self.lines[0].removeprefix(self.line(0)) or "\n"

    def line(self, row: int) -> str:
        return self.lines[row].rstrip("\r\n")

    def position(self, row: int, column: int) -> types.Position:
        return types.Position(row, self._codec.client_num_units(self.lines[row][:column]))

    def range(self, row: int, start: int, end: int) -> types.Range:
        return types.Range(self.position(row, start), self.position(row, end))

    def replaced(self, whole: str) -> "Text":
        return Text(whole, self._codec)

    def changed(self, change: types.TextDocumentContentChangeEvent) -> "Text":
        if not isinstance(change, types.TextDocumentContentChangePartial):
            return self.replaced(change.text)
        start, end = sorted(map(self._offset, (change.range.start, change.range.end)))
        return self.replaced(self.whole[:start] + change.text + self.whole[end:])

    def edit_to(self, other: "Text") -> types.TextEdit:
        """One edit, from the first line that differs to the last."""
        head, tail = _equal_ends(self.lines, other.lines)
        head = min(head, len(self.lines) - 1)
        last = len(self.lines) - 1
        end = (
            self.position(last + 1 - tail, 0) if tail else self.position(last, len(self.whole))
        )
        new_text = "".join(other.lines[head : len(other.lines) - tail])
        return types.TextEdit(types.Range(self.position(head, 0), end), new_text)

    def rows_in(self, other: "Text") -> Sequence[int | None]:
        """Where each line is there, edited or not. None for one that was deleted."""
        if self.whole == other.whole:
            return range(len(self.lines))
        old, new = ([line.strip() for line in text.lines] for text in (self, other))
        head, tail = _equal_ends(old, new)
        middle = _matched_rows(old[head : len(old) - tail], new[head : len(new) - tail], head)
        return [*range(head), *middle, *range(len(new) - tail, len(new))]

    def _offset(self, position: types.Position) -> int:
        if position.line >= len(self.lines):
            return len(self.whole)
        ends = list(accumulate(map(self._codec.client_num_units, self.line(position.line))))
        before = sum(map(len, self.lines[: position.line]))
        return before + bisect_right(ends, position.character)


def _equal_ends(old: list[str], new: list[str]) -> tuple[int, int]:
    """How many lines are the same at the start, and how many others at the end."""
    most = min(len(old), len(new))
    head = next((row for row in range(most) if old[row] != new[row]), most)
    rest = most - head
    return head, next((row for row in range(rest) if old[~row] != new[~row]), rest)


def _matched_rows(old: list[str], new: list[str], first_row: int) -> list[int | None]:
    matcher = SequenceMatcher(None, old, new, autojunk=len(new) > _MOST_LINES_TO_MATCH)
    rows: list[int | None] = []
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        moved = range(new_start, new_start + old_end - old_start)
        rows += [first_row + row if row < new_end else None for row in moved]
    return rows
