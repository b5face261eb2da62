"""Counts, for each line, the tokens of the sorts that reviewers complain of."""

import numpy as np

from readlint.model.encoder.arrays import Array
from readlint.model.encoder.statements import Statements
from readlint.model.encoder.vocabulary import KINDS, kind_mask
from readlint.model.encoder.word_groups import group_number
from readlint.model.encoder.words import GROUPS, SPELLING_SHAPE

_KINDS_OF_SORT = {
    "other": "<gap>",
    "branches": "if for while catch",
    "ternaries": "? <nested-?>",
    "logic": "&& ||",
    "mixed logic": "<mixed-logic>",
    "commas": ",",
    "calls": "<call>",
    "lambdas": "->",
    "arithmetic": "+ - * / % & | ^ ~ << >> >>> [",
    "jumps": "break continue",
    "flags": "<flag>",
    "strings": "<string> <char> <text-block>",
    "plain constants": "0 1 2 true false null",
    "numbers": "<integer> <decimal> <hex>",
    "variables": "<declared> <parameter> <name>",
}
# Numbers and variables move to these, by their neighbours and their spelling.
SORTS = (
    *_KINDS_OF_SORT,
    "compared numbers",
    "computed numbers",
    "letters",
    "poor names",
    "new letters",
    "new poor names",
    "new variables",
)
_SORT = {name: number for number, name in enumerate(SORTS)}
_SORT_OF_KIND = np.zeros(len(KINDS), np.uint8)
for _name, _kinds in _KINDS_OF_SORT.items():
    _SORT_OF_KIND[kind_mask(_kinds)] = _SORT[_name]

_COMPARES = kind_mask("== != < > <= >= case")
_COMPUTES = kind_mask("+ - * / % & | ^ << >> >>> += -= *= /= [")
_IS_POOR_WORD = np.isin(
    range(GROUPS), [group_number("meaningless"), group_number("clipped type")]
)
_IS_VAGUE_WORD = _IS_POOR_WORD | np.isin(
    range(GROUPS), [group_number("vague"), group_number("filler")]
)
_IS_CUSTOMARY_WORD = np.isin(
    range(GROUPS), [group_number(name) for name in ("counter", "coordinate", "customary")]
)


def tally_lines(lines: Statements, kind: Array, is_new: Array) -> dict[str, Array]:
    sort = _SORT_OF_KIND.take(kind)
    numbers = np.flatnonzero(sort == _SORT["numbers"])
    previous, following = kind.take(numbers - 1), kind.take(numbers + 1)
    sort[numbers[_COMPUTES.take(previous) | _COMPUTES.take(following)]] = _SORT[
        "computed numbers"
    ]
    sort[numbers[_COMPARES.take(previous)]] = _SORT["compared numbers"]

    variables = np.flatnonzero(sort == _SORT["variables"])
    is_letters, is_poor = _judge_names(lines, variables)
    new = is_new.take(variables)
    sort[variables.compress(new)] = _SORT["new variables"]
    sort[variables[is_letters]] = np.where(
        new[is_letters], _SORT["new letters"], _SORT["letters"]
    )
    sort[variables[is_poor]] = np.where(
        new[is_poor], _SORT["new poor names"], _SORT["poor names"]
    )

    # Most tokens are of no sort, and nothing reads their count.
    counted = np.flatnonzero(sort > 0)
    size = len(lines.first)
    cells = sort.take(counted) * np.intp(size) + lines.token_line.take(counted)
    counts = np.zeros((len(SORTS), size), np.float32)
    np.add.at(counts.ravel(), cells, np.float32(1))
    return dict(zip(SORTS, counts, strict=True))


def _judge_names(lines: Statements, names: Array) -> tuple[Array, Array]:
    """Which are a letter or two, and which say nothing of what they hold."""
    tokens = lines.tokens
    first, last, size = (
        each.take(names) for each in (tokens.first_group, tokens.last_group, tokens.size)
    )
    vowels, ends_in_digit, is_compound = np.unravel_index(
        tokens.spelling.take(names), SPELLING_SHAPE
    )
    is_unusual = ~_IS_CUSTOMARY_WORD.take(first)
    is_vague = _IS_VAGUE_WORD.take(first) & (_IS_VAGUE_WORD.take(last) | (ends_in_digit > 0))
    is_only_vague = (is_compound == 0) & (ends_in_digit == 0) & ~_IS_POOR_WORD.take(first)
    is_clipped = (
        is_unusual & (size > 2) & ((vowels == 0) | ((ends_in_digit > 0) & (size <= 4)))
    )
    return is_unusual & (size <= 2), (is_vague & ~is_only_vague) | is_clipped
