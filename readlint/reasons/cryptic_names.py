"""Variables whose names say nothing: very short, vague, numbered or without vowels."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import log1p

from readlint.english import listed
from readlint.java.lexing import TOKEN
from readlint.reasons.advice import Advice, Edit, Suspect, quoted
from readlint.reasons.survey import Declared, Survey

_USUAL = b"""id in out db io ok to at on of up is os ip ui sb rs ps ex tx fs sw pw it no _
    x y z dx dy dz xs ys x0 x1 x2 y0 y1 y2 ctx sql xml html http https css csv pdf jwt src
    dst msg cfg std md5 sha1 sha256 utf8 base64 ipv4 ipv6 oauth2 s3"""
_VAGUE = b"""tmp temp data obj object val var res ret str string flag foo bar baz thing things
    stuff list map arr array num dummy aux misc info lst bool"""
_USUAL_NAMES = frozenset(_USUAL.split())
_VAGUE_NAMES = frozenset(_VAGUE.split())
_COUNTERS = (b"i", b"j", b"k")
_NUMBERED = re.compile(rb"[^\d]+\d{1,2}")
_NO_VOWELS = re.compile(rb"[b-df-hj-np-tv-xz]{3,}(?:[A-Z][b-df-hj-np-tv-xz]*)*")
_SHORT_LAMBDA = 30  # nodes


def inspect(survey: Survey) -> Suspect | None:
    faults: dict[bytes, str] = {}
    poor = []
    for variable in survey.variables:
        if variable.name not in faults and (fault := _fault(variable)):
            faults[variable.name] = fault
            poor.append(variable)
    touched = set(survey.touched(variable.part for variable in poor))
    poor = [variable for variable in poor if variable.part in touched] or poor
    if not poor:
        return None
    counts = Counter(faults[variable.name] for variable in poor)
    uses = sum(survey.uses[variable.name] for variable in poor)
    measures = {
        **{fault: log1p(counts[fault]) for fault in ("short", "vague", "numbered", "clipped")},
        "names": log1p(len(poor)),
        "share": len(poor) / len({variable.name for variable in survey.variables}),
        "uses": log1p(uses),
        "share of text": 10 * uses / survey.token_count,
    }
    return Suspect(measures, partial(_advise, survey, poor), bool(touched))


def _fault(variable: Declared) -> str | None:
    name, part = variable.name, variable.part
    if name in _USUAL_NAMES or (name in _COUNTERS and variable.type in (b"int", b"long")):
        return None
    # The name in `names.map(n -> n.trim())` is gone before it can puzzle anyone.
    if part.type == "lambda_expression":
        body = part.field("body")
        if body and body.type != "block" and body.descendant_count < _SHORT_LAMBDA:
            return None
    if name in _VAGUE_NAMES:
        return "vague"
    if _NUMBERED.fullmatch(name):
        return "numbered"
    if len(name) <= 2 and name.isascii():
        return "short"
    return "clipped" if _NO_VOWELS.fullmatch(name) else None


def _advise(survey: Survey, poor: list[Declared]) -> Advice:
    most_used = sorted(poor, key=lambda variable: -survey.uses[variable.name])
    names = listed([quoted(variable.name) for variable in most_used])
    message = f"{len(poor):,} names say little ({names}): name each for what it holds"
    if len(poor) == 1:
        message = f"the name {names} says little: name it for what it holds"
    end = max(survey.head_end(each.part) for each in poor)
    return Advice("cryptic-names", poor[0].part.start, end, message, _renamed(survey, poor))


def _renamed(survey: Survey, poor: list[Declared]) -> Iterator[Edit]:
    better = {each.name: _fresh_name(number) for number, each in enumerate(poor)}
    for token in TOKEN.finditer(survey.code):
        if token[0] in better:
            yield Edit(token.start(), token.end(), better[token[0]])


def _fresh_name(number: int) -> bytes:
    adjectives = b"total next first open paid late net spare".split()
    nouns = b"Price Order Count Weight Amount Offset Width Balance".split()
    return adjectives[number % len(adjectives)] + nouns[number // len(adjectives) % len(nouns)]
