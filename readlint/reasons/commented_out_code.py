"""Code that was left behind in comments."""

import re
from functools import partial
from math import log1p

from readlint.english import listed, plural
from readlint.java.syntax import COMMENTS
from readlint.reasons.advice import Advice, Suspect, lines_named, replacing
from readlint.reasons.parts import Part
from readlint.reasons.survey import Survey

_MOST_RUNS = 4
_LONGEST_LINE = 300
_STATEMENT = re.compile(
    rb"[=(+].*;$|^(?:return|break|continue|throw)\b.*;$|\)\s*;$"
    rb"|(?:\)|\belse|\btry|\bdo|\bfinally|->)\s*\{$|^\}|^(?:if|for|while)\s*\(.*\)$"
    rb"|^\.\w+\(.*\)$|^case\s.*:$|^(?:&&|\|\|)\s"
)
_SIGN_OF_CODE = re.compile(rb"[;{}):&|]")  # each of those has one
_STRING = re.compile(rb'"[^"]*"')
_PROSE = re.compile(rb"(?:\b[a-z]+,? ){4}")


def _lines_of_code(comment: bytes) -> int:
    if not _SIGN_OF_CODE.search(comment):
        return 0
    count = 0
    for line in comment.split(b"\n"):
        line = _STRING.sub(b'""', line[:_LONGEST_LINE].strip(b" \t/*"))
        line = line.partition(b"//")[0].rstrip()
        count += bool(_STATEMENT.search(line)) and not _PROSE.search(line)
    return count


def inspect(survey: Survey) -> Suspect | None:
    comments = sorted(survey.of(*COMMENTS), key=lambda part: part.start)
    sizes = {each: size for each in comments if (size := _lines_of_code(survey.text(each)))}
    touched = survey.touched(sizes)
    sizes = {each: sizes[each] for each in touched or sizes}
    if not sizes:
        return None
    runs = _runs(survey, comments, sizes)
    lines = sum(sizes.values())
    measures = {
        "lines": log1p(lines),
        "runs": log1p(len(runs)),
        "share": lines / (lines + len(survey.statements)),
    }
    return Suspect(measures, partial(_advise, survey, runs, sizes), bool(touched))


def _runs(survey: Survey, comments: list[Part], sizes: dict[Part, int]) -> list[list[Part]]:
    """Comments with code in them, grouped where no live code parts them."""
    groups: list[list[Part]] = []
    end = -1
    for comment in comments:
        if not groups or survey.code[end : comment.start].strip():
            groups.append([])
        if comment in sizes:
            groups[-1].append(comment)
        end = comment.end
    return [group for group in groups if group]


def _advise(survey: Survey, runs: list[list[Part]], sizes: dict[Part, int]) -> Advice:
    worst = max(runs, key=lambda run: sum(sizes[part] for part in run))
    found = f"{plural(sum(sizes.values()), 'line')} of commented-out code"
    if len(runs) > 1:
        places = [
            lines_named(survey.line(run[0].start), survey.line(run[-1].end - 1))
            for run in runs
        ]
        found += f" ({listed(places, _MOST_RUNS)})"
    message = f"{found}: delete it, since version control remembers"
    repair = replacing(sizes, b"")
    return Advice("commented-out-code", worst[0].start, worst[-1].end, message, repair)
