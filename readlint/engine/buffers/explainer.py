"""Gives one buffer's flagged methods their reasons."""

from readlint.engine.buffers.buffer import Verdicts
from readlint.engine.buffers.memory import Recent
from readlint.reasons import explain_in_words
from readlint.records import Finding

_SPARE_EXPLANATIONS = 5


class Explainer:
    def __init__(self) -> None:
        self._explanations = Recent(explain_in_words, _SPARE_EXPLANATIONS)
        self._last = (Verdicts(), Verdicts())  # without reasons, and with them

    def with_reasons(self, verdicts: Verdicts) -> Verdicts:
        if verdicts != self._last[0]:
            flagged = verdicts.flagged
            found = self._explanations.get(list(map(_without_offset, flagged)))
            explanations = dict(zip(flagged, found, strict=True))
            findings = [
                each._replace(explanation=explanations[each]) if each in explanations else each
                for each in verdicts.findings
            ]
            self._last = (verdicts, verdicts._replace(findings=findings))
        return self._last[1]


def _without_offset(finding: Finding) -> Finding:
    """Typing above a method moves its first byte, and changes none of its reasons."""
    return finding._replace(method=finding.method._replace(start_byte=0))
