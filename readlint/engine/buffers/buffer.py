"""An open file: the last of its texts that was not half typed, and the verdicts on that."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from readlint.engine.admission import methods_to_check
from readlint.engine.buffers.memory import Recent, RecentScorer
from readlint.engine.buffers.stamps import Stamps
from readlint.errors import ReadlintError
from readlint.inputs.text import normalise
from readlint.java.syntax import MethodTree
from readlint.model.scorer import Scorer
from readlint.records import Coverage, Finding, Method, Problem

_SPARE_SCORES = 10
_SPARE_VERSIONS = 2  # beside the present text: the one before it, and the base's

_Parsed = tuple[list[Method], Coverage]


class Draft(NamedTuple):
    text: str
    is_saved: bool  # the gate would see this very text, so it counts as finished


class Verdicts(NamedTuple):
    text: str = ""  # what they are for
    source: bytes = b""  # the same, as methods' offsets count it
    findings: Sequence[Finding] = ()  # every method, in order; an unchanged one passes
    new: frozenset[int] = frozenset()  # the start bytes of methods with no earlier score
    problems: Sequence[Problem] = ()

    @property
    def flagged(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.fails or finding.warns]


class Shortcut(NamedTuple):
    """The part of the whole change that bears on one buffer."""

    other_files: frozenset[str] = frozenset()
    needs_history: bool = False


class Reading(NamedTuple):
    text: str
    encoding: str
    data: bytes  # as it would be saved
    source: bytes
    methods: list[Method]
    is_whole: bool  # no syntax error or limit may hide a method


class Buffer:
    def __init__(self, root: Path, path: str, draft: Draft, scorer: Scorer) -> None:
        self.path = path
        self.scorer = RecentScorer(scorer, _SPARE_SCORES)  # for all of its methods
        self.verdicts = Verdicts()
        self.shortcut: Shortcut | None = None  # one that gave the right verdicts last time
        self._file = root / path
        self._versions = Recent(_parse_each, _SPARE_VERSIONS)
        self._reading: Reading | None = None
        self.take(draft)

    def take(self, draft: Draft) -> None:
        self.draft = draft
        self._is_read = False
        self._stamps = Stamps([self._file])

    def is_outdated(self) -> bool:
        """Its file was written or removed since, and the editor has not caught up."""
        return self._stamps.have_changed()

    def find_methods(self, path: str, data: bytes, encoding: str) -> _Parsed:
        return self._versions.get([(path, data, encoding)])[0]

    def read(self, encoding: str) -> Reading:
        """Of the draft, or of an earlier one if this one is half typed."""
        last = self._reading
        if last and last.encoding != encoding:
            last = self._read(last.text, encoding)
        if not last or not self._is_read:
            reading = self._read(self.draft.text, encoding)
            last = last if last and self._is_half_typed(reading, last) else reading
        self._reading, self._is_read = last, True
        return last

    def _read(self, text: str, encoding: str) -> Reading:
        data = text.removeprefix("\ufeff").encode(encoding, "replace")
        methods, coverage = self.find_methods(self.path, data, encoding)
        source = normalise(data, encoding)
        return Reading(text, encoding, data, source, methods, not coverage.problems)

    def _is_half_typed(self, reading: Reading, last: Reading) -> bool:
        if not last.is_whole:
            return False  # there is nothing better to keep
        if not reading.is_whole:
            return True
        known = {method.code for method in last.methods}
        edited = (method for method in reading.methods if method.code not in known)
        return not self.draft.is_saved and any(map(_has_syntax_error, edited))


def _parse_each(versions: list[tuple[str, bytes, str]]) -> list[_Parsed]:
    return [methods_to_check(*version) for version in versions]


def _has_syntax_error(method: Method) -> bool:
    try:
        return MethodTree(method).root.has_error
    except ReadlintError:
        return True
