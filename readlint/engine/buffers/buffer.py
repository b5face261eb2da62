"""An open file: the last of its texts that was not half typed, and the verdicts on that."""

from collections.abc import Sequence
from typing import NamedTuple

from readlint.engine.admission import methods_to_check
from readlint.inputs.text import normalise
from readlint.java.syntax import MethodTree
from readlint.records import Coverage, Finding, Method, Problem, ReadlintError


class Draft(NamedTuple):
    text: str
    is_saved: bool  # the gate would see this very text, so it counts as finished


class Verdicts(NamedTuple):
    text: str = ""  # what they are for
    source: bytes = b""  # the same, as methods' offsets count it
    findings: Sequence[Finding] = ()  # every method, in order; an unchanged one passes
    new: frozenset[int] = frozenset()  # the start bytes of methods with no earlier score
    problems: Sequence[Problem] = ()


class Reading(NamedTuple):
    text: str
    data: bytes  # as it would be saved
    source: bytes
    methods: list[Method]
    coverage: Coverage

    @property
    def is_whole(self) -> bool:
        return not self.coverage.problems


class Buffer:
    def __init__(self, path: str, draft: Draft) -> None:
        self.path = path
        self.draft = draft
        self.verdicts = Verdicts()
        self.stands_alone = False  # other files and the history changed none of its verdicts
        self._reading: Reading | None = None
        self._considered: tuple[Draft, str] | None = None

    def read(self, encoding: str) -> Reading:
        """Of the draft, or of an earlier one if this one is half typed."""
        if self._reading is None or self._considered != (self.draft, encoding):
            self._considered = (self.draft, encoding)
            reading = _read(self.path, self.draft.text, encoding)
            if self._reading is None or not self._is_half_typed(reading, self._reading):
                self._reading = reading
        return self._reading

    def _is_half_typed(self, reading: Reading, last: Reading) -> bool:
        if not last.is_whole:
            return False  # there is nothing better to keep
        if not reading.is_whole:
            return True
        known = {method.code for method in last.methods}
        edited = (method for method in reading.methods if method.code not in known)
        return not self.draft.is_saved and any(map(_has_syntax_error, edited))


def _read(path: str, text: str, encoding: str) -> Reading:
    data = text.removeprefix("\ufeff").encode(encoding, "replace")
    methods, coverage = methods_to_check(path, data, encoding)
    return Reading(text, data, normalise(data, encoding), methods, coverage)


def _has_syntax_error(method: Method) -> bool:
    try:
        return MethodTree(method).root.has_error
    except ReadlintError:
        return True
