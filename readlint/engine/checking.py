"""Reads, splits and scores a batch of files, as each worker of a scan does."""

import os
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from readlint import gate
from readlint.engine.admission import methods_to_check
from readlint.engine.context import Engine
from readlint.engine.reasoning import explained_in_words
from readlint.inputs.files import JavaFile, read_file
from readlint.model.scorer import exact_only_below
from readlint.records import Coverage, Finding, Method, Problem
from readlint.settings import Rules

_Scored = tuple[Method, float, Rules]
_CODE = Method._fields.index("code")


class Wanted(Enum):
    ALL_SCORES = auto()
    # With these two, the methods that pass on their score are only counted.
    FAILURES = auto()
    FAILURES_WITH_REASONS = auto()  # in words alone


class Checked(NamedTuple):
    of_concern: list[Finding]
    # A method's fields, its score and its rules. Records take several times as long to pickle.
    others: list[tuple[list[Any], float, Rules]]
    coverage: Coverage

    def findings(self) -> list[Finding]:
        return self.of_concern + [
            gate.judge(Method._make(fields), score, rules)
            for fields, score, rules in self.others
        ]


def check_files(engine: Engine, files: Sequence[JavaFile]) -> tuple[list[Finding], Coverage]:
    scored, coverage = _score(engine, files, Wanted.ALL_SCORES)
    findings = [gate.judge(*each) for each in scored]
    return findings, _with_needless_suppressions(coverage, findings)


def check_for_a_scan(engine: Engine, wanted: Wanted, files: Sequence[JavaFile]) -> Checked:
    scored, coverage = _score(engine, files, wanted)
    of_concern, others = [], []
    for method, score, rules in scored:
        if score < rules.fail_under or method.suppressed_at is not None:
            of_concern.append(gate.judge(method, score, rules))
        elif wanted is Wanted.ALL_SCORES:
            fields = list(method)
            fields[_CODE] = b""  # or the whole tree would be held in memory
            others.append((fields, score, rules))
    if wanted is Wanted.FAILURES_WITH_REASONS:
        of_concern = [explained_in_words(each) if each.fails else each for each in of_concern]
    coverage = coverage._replace(unlisted=len(scored) - len(of_concern) - len(others))
    return Checked(of_concern, others, _with_needless_suppressions(coverage, of_concern))


def _score(
    engine: Engine, files: Sequence[JavaFile], wanted: Wanted
) -> tuple[list[_Scored], Coverage]:
    methods: list[Method] = []
    their_rules: list[Rules] = []
    coverage = []
    for path, _, unsaved in files:
        try:
            data = read_file(os.path.join(engine.root, path)) if unsaved is None else unsaved
        except OSError as error:
            coverage.append(Coverage(problems=[Problem.unchecked(path, error)]))
            continue
        rules = engine.rules_for(path)
        admitted, covered = methods_to_check(path, data, rules.encoding)
        methods += admitted
        their_rules += [rules] * len(admitted)
        coverage.append(covered)

    scorer = engine.scorer
    if methods and wanted is not Wanted.ALL_SCORES:
        scorer = exact_only_below(max(rules.fail_under for rules in their_rules), scorer)
    scores = scorer.score([method.code for method in methods])
    return list(zip(methods, scores, their_rules, strict=True)), Coverage.combine(coverage)


def _with_needless_suppressions(coverage: Coverage, findings: list[Finding]) -> Coverage:
    needless = Coverage(problems=gate.needless_suppressions(findings))
    return Coverage.combine([coverage, needless])
