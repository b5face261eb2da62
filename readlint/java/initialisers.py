"""Tells code from data in a field's value or an enum constant's arguments."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator

from tree_sitter import Node

_SHORTEST_CHAIN = 3
_SHORTEST_TABLE = 4  # calls of one name
_OPERATORS_IN_A_FORMULA = 4  # different ones: flags, sizes and joined strings have fewer
_BUILDING = {b"build", b"builder", b"newBuilder"}
_BUILDER = re.compile(rb"(?:new\s+)?[\w.]{0,200}Builder\b")
_ALWAYS_CODE = {"lambda_expression", "ternary_expression", "switch_expression"}
# Every kind of code has one of these, and most constants have none.
SIGN_OF_CODE = re.compile(rb"[?^%&|]|->|<<|\)\s*+[./{*]")


def code_in(value: Node, source: bytes) -> Iterator[Node]:
    """The outermost expressions that are code, and the classes and errors outside them."""
    classes: list[int] | None = None
    next_sign = -1
    pending = [value]  # not recursion: expressions nest thousands deep
    while pending:
        node = pending.pop()
        if next_sign < node.start_byte:
            sign = SIGN_OF_CODE.search(source, node.start_byte, value.end_byte)
            next_sign = sign.start() if sign else value.end_byte
        if node.type in ("class_body", "ERROR"):
            yield node
        elif next_sign < node.end_byte or node.has_error:
            is_code, parts = _classify(node, source)
            if is_code and classes is None:
                classes = _class_starts(value, source)
            # The methods of an anonymous class are scored one by one.
            if is_code and not (classes and _holds_any(node, classes)):
                yield node
            else:
                pending += reversed(parts)


def _classify(node: Node, source: bytes) -> tuple[bool, list[Node]]:
    """Whether the node is code, and the parts to look into if it is not taken whole."""
    if node.type == "method_invocation":
        return _classify_chain(node, source)
    if node.type == "binary_expression":
        return _classify_formula(node)
    return node.type in _ALWAYS_CODE, node.named_children


def _classify_chain(last_call: Node, source: bytes) -> tuple[bool, list[Node]]:
    names: Counter[bytes] = Counter()
    parts = []
    link: Node | None = last_call
    while link and link.type == "method_invocation":
        for name in link.children_by_field_name("name"):
            names[source[name.start_byte : name.end_byte]] += 1
        receiver = link.child_by_field_name("object")
        parts += [part for part in reversed(link.named_children) if part != receiver]
        link = receiver
    is_builder = not _BUILDING.isdisjoint(names)
    if link:
        parts.append(link)
        is_builder |= bool(_BUILDER.match(source, link.start_byte, link.end_byte))
    commonest = max(names.values(), default=0)
    is_table = commonest >= _SHORTEST_TABLE and 2 * commonest > names.total()
    is_code = names.total() >= _SHORTEST_CHAIN and not is_table and not is_builder
    return is_code, parts[::-1]


def _classify_formula(formula: Node) -> tuple[bool, list[Node]]:
    operators: set[str] = set()
    operands = []
    pending = [formula]
    while pending:
        node = pending.pop()
        if node.type in ("binary_expression", "parenthesized_expression"):
            operators.update(each.type for each in node.children_by_field_name("operator"))
            pending += reversed(node.named_children)
        else:
            operands.append(node)
    is_condition = "&&" in operators or "||" in operators
    return is_condition or len(operators) >= _OPERATORS_IN_A_FORMULA, operands


def _class_starts(value: Node, source: bytes) -> list[int]:
    """In order. A class inside a block or a switch is read as part of that."""
    starts = []
    pending = [value] if source.find(b"{", value.start_byte, value.end_byte) >= 0 else []
    while pending:
        node = pending.pop()
        if node.type == "class_body":
            starts.append(node.start_byte)
        elif node.type not in ("block", "switch_expression"):
            pending += reversed(node.named_children)
    return starts


def _holds_any(node: Node, offsets: list[int]) -> bool:
    return bisect_left(offsets, node.start_byte) < bisect_left(offsets, node.end_byte)
