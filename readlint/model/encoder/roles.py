"""Refines the kinds of names and marks by what stands around them."""

import numpy as np

from readlint.model.encoder.arrays import Array, before, find_copies
from readlint.model.encoder.statements import Statements
from readlint.model.encoder.vocabulary import FIRST_NAME, KIND, PRIMITIVES, kind_mask
from readlint.model.encoder.word_groups import group_number

_BEFORE_TYPE_ARGUMENTS = kind_mask("<Name> . <gap>")
_BEFORE_TYPE_CLOSE = kind_mask("<Name> <type-open> <wildcard>")
_ANGLE_CLOSES = kind_mask("> >> >>>")
_BEFORE_WILDCARD = kind_mask("< ,")
_SELECTS = kind_mask(". ::")
_ENDS_TYPE = kind_mask(f"{PRIMITIVES} <Name> <NAME> <name> <type-close> ] ...")
_IS_LOGIC = kind_mask("&& ||")
_IS_TERNARY = kind_mask("? :")


def find_roles(lines: Statements, token_method: Array) -> tuple[Array, Array]:
    """The refined kind of each token, and whether it is the first use of a name."""
    kind = lines.tokens.kind.copy()
    _mark_type_arguments(kind)
    _mark_tangles(kind, lines.token_line)

    names = np.flatnonzero(kind >= FIRST_NAME)
    first_use = names.take(
        _first_uses(lines.tokens.identity.take(names), token_method.take(names))
    )
    is_new = np.zeros(len(kind), bool)
    is_new[first_use] = True
    small = np.flatnonzero(kind.take(names) == KIND["<name>"])
    _mark_small_names(kind, names.take(small), first_use.take(small), lines)
    return kind, is_new


def _mark_type_arguments(kind: Array) -> None:
    kind[(kind == KIND["?"]) & _BEFORE_WILDCARD.take(before(kind))] = KIND["<wildcard>"]
    kind[(kind == KIND["<"]) & _BEFORE_TYPE_ARGUMENTS.take(before(kind))] = KIND["<type-open>"]
    closes = np.flatnonzero(_ANGLE_CLOSES.take(kind))
    ends_type = _BEFORE_TYPE_CLOSE.take(kind.take(closes - 1))
    # As in `List<T>` and `List<int[]>`, where the token before could end a value too.
    ends_type |= kind_mask("<type-open> [").take(kind.take(closes - 2))
    kind[closes[ends_type]] = KIND["<type-close>"]


def _mark_tangles(kind: Array, token_line: Array) -> None:
    """A change between `&&` and `||`, and a ternary in the first branch of another."""
    logic = np.flatnonzero(_IS_LOGIC.take(kind))
    is_mixed = (np.diff(token_line.take(logic)) == 0) & (np.diff(kind.take(logic)) != 0)
    kind[logic[1:][is_mixed]] = KIND["<mixed-logic>"]
    marks = np.flatnonzero(_IS_TERNARY.take(kind))
    asks = kind.take(marks) == KIND["?"]
    is_nested = (np.diff(token_line.take(marks)) == 0) & asks[1:] & asks[:-1]
    kind[marks[1:][is_nested]] = KIND["<nested-?>"]


def _first_uses(identity: Array, method: Array) -> Array:
    copies = find_copies(identity, method)
    originals = copies.previous.compress(copies.is_second)
    first = np.arange(len(identity))
    first[copies.places] = originals.take(copies.is_second.cumsum(dtype=np.int32) - 1)
    return first


def _mark_small_names(kind: Array, names: Array, first_use: Array, lines: Statements) -> None:
    previous, following = kind.take(names - 1), kind.take(names + 1)
    is_flag = kind.take(first_use - 1) == KIND["boolean"]
    is_flag |= lines.tokens.last_group.take(first_use - 1) == group_number("truth")
    is_parameter = before(lines.is_gap).take(lines.token_line.take(first_use))
    # Later rules win.
    roles = {
        "<parameter>": is_parameter,
        "<declared>": _ENDS_TYPE.take(previous) | (following == KIND["->"]),
        "<flag>": is_flag,
        "<member>": _SELECTS.take(previous),
        "<call>": following == KIND["("],
    }
    for role, has_it in roles.items():
        kind[names.compress(has_it)] = KIND[role]
