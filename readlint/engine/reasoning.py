"""Adds reasons to some of a report's findings. They cost far more than a score does."""

from collections.abc import Sequence
from functools import partial

from readlint.batching import batches_by_size
from readlint.engine.context import Engine
from readlint.engine.workers import workers
from readlint.model.scorer import Scorer
from readlint.records import Explanation, Finding, Report

_BATCH_BYTES = 150_000
_COST_BESIDE_A_SCAN = 10  # for the same bytes of code


def with_reasons(
    engine: Engine, report: Report, wanted: Sequence[Finding], rescore: bool = True
) -> Report:
    """Without `rescore`, reasons have no gain and lines have no share."""
    if not wanted:
        return report
    batches = batches_by_size(wanted, _size, _BATCH_BYTES)
    explained = {}
    with workers(engine.jobs, _COST_BESIDE_A_SCAN * sum(map(_size, wanted))) as spread:
        results = spread(partial(_explain, engine.scorer, rescore), batches)
        results_shown = engine.progress(results, len(batches), "Finding reasons")
        for batch, explanations in zip(batches, results_shown, strict=True):
            for finding, explanation in zip(batch, explanations, strict=True):
                explained[id(finding)] = finding._replace(explanation=explanation)
    return report._replace(
        findings=[explained.get(id(each), each) for each in report.findings]
    )


def explained_in_words(finding: Finding) -> Finding:
    from readlint.reasons import explain_in_words

    (explanation,) = explain_in_words([finding])
    return finding._replace(explanation=explanation)


def _explain(scorer: Scorer, rescore: bool, findings: list[Finding]) -> list[Explanation]:
    from readlint.reasons import explain, explain_in_words  # not for a run that passes

    return explain(findings, scorer) if rescore else explain_in_words(findings)


def _size(finding: Finding) -> int:
    return len(finding.method.code)
