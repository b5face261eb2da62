"""The nodes of a method that reasons care about, each linked to what holds it."""

import sys
from collections.abc import Iterator

from tree_sitter import Node

from readlint.java.parsing import JAVA
from readlint.java.syntax import COMMENTS, NESTS, MethodTree, else_if

WHOLE_METHOD = "method"
JUMPS = frozenset({"break_statement", "continue_statement"})
CALLS = frozenset({"method_invocation", "object_creation_expression"})
CALLBACKS = frozenset({"lambda_expression", "class_body"})
NUMBERS = frozenset(
    {
        "decimal_integer_literal",
        "hex_integer_literal",
        "octal_integer_literal",
        "binary_integer_literal",
        "decimal_floating_point_literal",
        "hex_floating_point_literal",
    }
)
STATEMENTS = (NESTS - CALLBACKS) | JUMPS
STATEMENTS |= {"expression_statement", "local_variable_declaration", "field_declaration"}
STATEMENTS |= {"return_statement", "throw_statement", "yield_statement", "assert_statement"}
STATEMENTS |= {"explicit_constructor_invocation"}
_OTHERS = {"binary_expression", "ternary_expression", "unary_expression", "cast_expression"}
_OTHERS |= {"instanceof_expression", "assignment_expression"}
_OTHERS |= {"array_access", "array_initializer", "string_literal", "annotation"}
_OTHERS |= {"formal_parameter", "variable_declarator", "resource"}
_OTHERS |= {"catch_clause", "switch_label"}
_WANTED = STATEMENTS | CALLS | CALLBACKS | NUMBERS | COMMENTS | _OTHERS
# Nothing inside these is wanted.
_CLOSED = NUMBERS | COMMENTS | {"string_literal", "annotation"}
_PLAIN = {"identifier", "type_identifier", "this", "true", "false", "null_literal"}
_PLAIN |= {"character_literal", "integral_type", "floating_point_type", "boolean_type"}
# `Node.type` makes a new string each time, which every comparison must then read.
_TYPE_OF_KIND = {
    kind: sys.intern(JAVA.node_kind_for_id(kind) or "") for kind in range(JAVA.node_kind_count)
}
_KEYWORDS = {"enhanced_for_statement": "for", "class_body": "inner class"}


class Part:
    """`start` and `end` are offsets in the method's code."""

    __slots__ = ("depth", "end", "node", "parent", "start", "type")
    # The nearest part around it; the whole method has none. `Node.parent` takes linear time.
    parent: "Part"
    depth: int  # how many loops, branches and callbacks hold it

    def __init__(self, node: Node, type: str, start: int, end: int) -> None:
        self.node = node
        self.type = type  # for a binary expression, its operator
        self.start = start
        self.end = end

    @property
    def is_else_if(self) -> bool:
        return self.type == self.parent.type == "if_statement" and self.node == else_if(
            self.parent.node
        )

    @property
    def keyword(self) -> str:
        """What a reader calls this nest."""
        return _KEYWORDS.get(self.type, self.type.partition("_")[0])

    def field(self, name: str) -> Node | None:
        return self.node.child_by_field_name(name)


# Nodes that are still to visit, the part that holds them, and their statement's own parts.
_Siblings = tuple[Iterator[Node], Part, list[Part]]


def find_parts(tree: MethodTree) -> tuple[list[Part], dict[Part, list[Part]]]:
    """All parts in source order, and each statement's own, which are in no inner statement.

    What annotations hold is left out. No part refers to what it holds, as a cycle would keep
    the garbage collector busy.
    """
    size, shift = len(tree.method.code), tree.shift
    whole = Part(tree.root, WHOLE_METHOD, 0, size)
    whole.depth = 0
    found = [whole]
    own_parts: dict[Part, list[Part]] = {}
    # Not recursion: expressions nest thousands deep.
    pending: list[_Siblings] = [(iter(tree.root.named_children), whole, [])]
    while pending:
        siblings, holder, own = pending[-1]
        for node in siblings:
            type = _TYPE_OF_KIND.get(node.kind_id, "ERROR")
            if type in _PLAIN:
                continue
            start, end = node.start_byte - shift, node.end_byte - shift
            # What is outside the code was made up, or is in the class that wraps the method.
            if type in _WANTED and 0 <= start < end <= size:
                if type == "binary_expression":
                    type = _operator_of(node)
                part = Part(node, type, start, end)
                part.parent = holder
                part.depth = holder.depth + (holder.type in NESTS and not part.is_else_if)
                found.append(part)
                if type in STATEMENTS:
                    own = own_parts[part] = []
                elif type not in COMMENTS:
                    own.append(part)
                if type in _CLOSED:
                    continue
                holder = part
            pending.append((iter(node.named_children), holder, own))
            break
        else:
            pending.pop()
    return found, own_parts


def _operator_of(expression: Node) -> str:
    return (expression.child_by_field_name("operator") or expression).type
