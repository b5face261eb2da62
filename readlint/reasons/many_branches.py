"""Too many paths to follow, or flags that steer them."""

from collections import Counter
from functools import partial
from math import log1p

from readlint.english import listed, plural
from readlint.java.lexing import code_tokens
from readlint.java.syntax import LOOPS
from readlint.reasons.advice import STEP, Advice, Suspect, quoted, replacing
from readlint.reasons.parts import Part
from readlint.reasons.survey import Survey

_MANY_BRANCHES = 7
_MANY_FLAG_TESTS = 3
_MANY_EXITS = 3
_MANY_ADDED = 0.25  # a change is blamed if it wrote this share of the branches
_TESTS = ("if_statement", "while_statement", "do_statement", "for_statement")
_LONGEST_CONDITION = 400  # bytes read for flags; a condition can hold others, in a lambda


def inspect(survey: Survey) -> Suspect | None:
    branches = survey.of("if_statement", "ternary_expression", "catch_clause", *sorted(LOOPS))
    cases = survey.of("switch_label")
    tests = _flag_tests(survey)
    flags = Counter(flag for tested in tests.values() for flag in tested)
    if len(branches) + len(cases) < _MANY_BRANCHES and len(tests) < _MANY_FLAG_TESTS:
        return None
    settings = [
        part
        for part in (survey.of("assignment_expression") if flags else ())
        if survey.field_text(part, "left") in flags
    ]
    passed = [each for each in survey.variables if each.part.type == "formal_parameter"]
    flags_passed = sum(each.name in flags for each in passed)
    measures = {
        "branches": log1p(len(branches)),
        "density": len(branches) / max(len(survey.statements), len(branches), 1),
        "cases": log1p(len(cases)),
        "elses": log1p(survey.uses[b"else"]),
        "jumps": log1p(len(_jumps(survey))),
        "returns": log1p(len(survey.of("return_statement"))),
        "flags": log1p(len(flags)),
        "flags passed": log1p(flags_passed),
        "flags set": log1p(len(settings)),
        "flag share": len(tests) / max(len(branches), 1),
    }
    if len(tests) >= max(_MANY_FLAG_TESTS, len(branches) / 4):
        paths = list(tests)
        advise = partial(_advise_on_flags, survey, paths, flags, flags_passed, len(settings))
    else:
        paths = branches + cases
        advise = partial(_advise_on_paths, survey, paths)
    return Suspect(measures, advise, len(survey.touched(paths)) > _MANY_ADDED * len(paths))


def _flag_tests(survey: Survey) -> dict[Part, list[bytes]]:
    """Each branch that tests a boolean variable, and the variables."""
    flags = {each.name for each in survey.variables if each.type.lower() == b"boolean"}
    tests = {}
    for branch in survey.of(*_TESTS, "ternary_expression") if flags else ():
        if condition := branch.field("condition"):
            start, stop, _ = survey.tree.span(condition).indices(len(survey.code))
            words = code_tokens(survey.code[start : min(stop, start + _LONGEST_CONDITION)])
            if tested := [word for word in dict.fromkeys(words) if word in flags]:
                tests[branch] = tested
    return tests


def _jumps(survey: Survey) -> list[Part]:
    """The `break` that ends a case is no jump to a reader."""
    jumps = survey.of("break_statement", "continue_statement")
    return [jump for jump in jumps if jump.parent.type != "switch_expression"]


def _advise_on_flags(
    survey: Survey, tests: list[Part], flags: Counter[bytes], passed: int, settings: int
) -> Advice:
    names = listed([quoted(flag) for flag, _ in flags.most_common()])
    subject = f"the flag {names} steers" if len(flags) == 1 else f"the flags {names} steer"
    if passed > len(flags) / 2:
        advice = "write a method for each case, or pass one value that names the case"
    elif settings:
        advice = "move each search or check to a method that returns its answer"
    else:
        advice = "decide once, and give each case a method"
    message = f"{subject} {len(tests):,} branches: {advice}"
    return _about(survey, tests, message)


def _advise_on_paths(survey: Survey, branches: list[Part]) -> Advice:
    found = [f"{len(branches):,} branches"]
    if len(jumps := _jumps(survey)) >= _MANY_EXITS:
        found.append(plural(len(jumps), "jump"))
    if len(returns := survey.of("return_statement")) >= _MANY_EXITS:
        found.append(plural(len(returns), "return"))
    message = f"{listed(found)} to follow: give each decision a method, or use a table"
    return _about(survey, branches, message)


def _about(survey: Survey, branches: list[Part], message: str) -> Advice:
    start = min(branch.start for branch in survey.touched(branches) or branches)
    end = max(branch.end for branch in branches)
    ifs = [branch for branch in branches if branch.type == "if_statement"]
    repair = replacing(ifs + survey.of("switch_expression"), STEP)
    return Advice("many-branches", start, end, message, repair)
