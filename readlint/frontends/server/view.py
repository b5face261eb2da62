"""Verdicts on one text of a buffer, placed on the text that it has now."""

from collections.abc import Iterable, Iterator

from lsprotocol import types

from readlint.engine.buffers.buffer import Verdicts
from readlint.frontends.server.anchors import Anchor, name_of
from readlint.frontends.server.text import Text
from readlint.records import Finding, Reason
from readlint.reports.wording import shown_reasons

BYTE_ORDER_MARK = "\ufeff"


class View:
    def __init__(self, verdicts: Verdicts, text: Text) -> None:
        self.verdicts = verdicts
        self.text = text
        self.is_current = verdicts.text == text.whole
        judged = text if self.is_current else text.replaced(verdicts.text)
        self._rows = judged.rows_in(text)

    def named(self, findings: Iterable[Finding]) -> Iterator[tuple[Finding, types.Range]]:
        """Each method that is still there, with the range of its name."""
        for finding in findings:
            if name := self.name_range(finding):
                yield finding, name

    def name_range(self, finding: Finding) -> types.Range | None:
        anchor = name_of(finding.method, self.verdicts.source)
        row = self._rows[anchor.row]
        if row is None:
            return None
        line, column = self.text.line(row), self.column(anchor._replace(row=row))
        start = column if line.startswith(anchor.word, column) else line.find(anchor.word)
        if start < 0:
            return self.line_range(anchor.row + 1)
        return self.text.range(row, start, start + len(anchor.word))

    def column(self, anchor: Anchor) -> int:
        is_marked = anchor.row == 0 and self.text.whole.startswith(BYTE_ORDER_MARK)
        return anchor.column + is_marked

    def reasons(
        self, finding: Finding, name: types.Range
    ) -> Iterator[tuple[Reason, types.Range]]:
        """A reason gets its first line, or the name if it is about the whole method."""
        for reason in shown_reasons(finding):
            place = self.line_range(reason.line)
            if place:
                yield reason, place if place.start.line > name.start.line else name

    def line_range(self, line: int) -> types.Range | None:
        """Without the indentation. `line` counts from 1 in the text that was judged."""
        row = self._rows[line - 1]
        if row is None:
            return None
        text = self.text.line(row).rstrip()
        return self.text.range(row, len(text) - len(text.lstrip()), len(text))
