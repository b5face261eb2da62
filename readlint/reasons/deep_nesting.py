"""Blocks, branches without braces, or callbacks, inside each other."""

from functools import partial
from math import log1p
from operator import attrgetter

from readlint.java.syntax import LOOPS, NESTS, TRIES
from readlint.reasons.advice import STEP, Advice, Edit, Suspect
from readlint.reasons.parts import CALLBACKS, WHOLE_METHOD, Part
from readlint.reasons.survey import Survey

_DEEP = 3
_DEEP_CALLBACKS = 2
_MOST_NAMED = 8


def inspect(survey: Survey) -> Suspect | None:
    nests = [part for part in survey.parts if part.type in NESTS]
    if not nests:
        return None
    callbacks = _levels(nests, CALLBACKS)
    deep = [
        nest for nest in nests if nest.depth + 1 >= _DEEP or callbacks[nest] >= _DEEP_CALLBACKS
    ]
    if not deep:
        return None
    depths = [statement.depth for statement in survey.statements]
    around_change = [nest for nest in deep if survey.is_changed(nest.start, nest.end)]
    path = _path_to(max(around_change or deep, key=attrgetter("depth")))
    deepest = len(path)
    measures = {
        "depth": log1p(deepest),
        "past three": deepest > 3,
        "past four": deepest > 4,
        "deep blocks": log1p(sum(nest.depth >= _DEEP for nest in deep)),
        "deep statements": log1p(sum(depth > _DEEP for depth in depths)),
        "mean depth": log1p(sum(depths) / max(len(depths), 1)),
        "callbacks": min(max(callbacks.values()), 4),
        "many callbacks": max(callbacks.values()) > _DEEP_CALLBACKS,
        "loops": min(max(_levels(nests, LOOPS).values()), 4),
        "tries": min(max(_levels(nests, TRIES).values()), 3),
    }
    is_in_change = bool(around_change or survey.touched(path))
    return Suspect(measures, partial(_advise, survey, path, deep), is_in_change)


def _levels(nests: list[Part], types: frozenset[str]) -> dict[Part, int]:
    """For each nest, how many of these types are open there, itself included."""
    levels = {}
    by_depth = [0]
    for nest in nests:
        levels[nest] = by_depth[nest.depth] + (nest.type in types)
        by_depth[nest.depth + 1 :] = [levels[nest]]
    return levels


def _advise(survey: Survey, path: list[Part], deep: list[Part]) -> Advice:
    names = [nest.keyword for nest in path]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = ["..."]
    if sum(nest.type in CALLBACKS for nest in path) >= _DEEP_CALLBACKS:
        advice = "make the inner callbacks methods with names"
    elif sum(nest.type == "if_statement" for nest in path) >= 2:
        advice = "leave early with guard clauses, or move the inner blocks to a method"
    else:
        advice = "move the inner blocks to a method"
    message = f"nested {len(path):,} deep ({' > '.join(names)}): {advice}"
    repair = map(_moved_out, deep)
    too_deep = path[len(path) // 2 :]
    shown = (survey.touched(too_deep) or too_deep)[0]
    return Advice("deep-nesting", shown.start, shown.end, message, repair)


def _path_to(part: Part) -> list[Part]:
    path = [part]
    while part.type != WHOLE_METHOD:
        part = part.parent
        if part.type in NESTS and part.depth < path[-1].depth:
            path.append(part)
    return path[::-1]


def _moved_out(nest: Part) -> Edit:
    stand_ins = {"lambda_expression": b"this::applyRules", "class_body": b""}
    return Edit(nest.start, nest.end, stand_ins.get(nest.type, STEP))
