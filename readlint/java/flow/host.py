"""The method that is split, and the class that will hold its parts."""

import re
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from readlint.java.flow.facts import Unsupported
from readlint.java.flow.nodes import (
    has_modifier,
    modifiers,
    of_type,
    on_one_line,
    parameter_name,
    part,
    parts,
)
from readlint.java.parsing import parse_flawless, parse_leniently, start_clock
from readlint.java.syntax import MethodTree
from readlint.records import Method

_BODIES = ("class_body", "interface_body", "enum_body", "program")
_NOT_SPLIT = {
    "compact_constructor_declaration": "it is a record's compact constructor",
    "block": "it is an instance initialiser, whose checked exceptions are not written down",
}
_IN_A_FIELD = "it is a lambda or a value in a field, whose types are not written down"
_LOMBOK_MAKES_FIELDS_FINAL = re.compile(rb"@(?:[\w.]+\.)?(?:Value|FieldDefaults)\b")
# These change what a compiler or a checker accepts in the body.
_PASSED_ON = re.compile(
    rb"strictfp|@(?:[\w.]+\.)?"
    rb"(?:SuppressWarnings|SneakyThrows|SuppressLint|TargetApi|RequiresApi|GuardedBy)\b"
)


class Holder(NamedTuple):
    name: bytes | None  # None for an anonymous class
    supertypes: tuple[bytes, ...]  # as written, without type arguments
    final_fields: frozenset[bytes]


class Header(NamedTuple):
    body: Node
    is_static: bool
    initialises: bool  # a constructor or a static initialiser
    returns: bytes
    type_parameters: dict[bytes, bytes]  # each name and its declaration
    throws: tuple[bytes, ...]
    passed_on: tuple[bytes, ...]  # modifiers that its parts need too


def read_header(tree: MethodTree) -> Header:
    node = tree.declaration
    if not tree.is_flawless or node.child_by_field_name("dimensions"):
        raise Unsupported("it has syntax that readlint cannot follow")
    if node.type == "static_initializer":
        return Header(parts(node)[0], True, True, b"void", {}, (), ())
    if node.type not in ("method_declaration", "constructor_declaration"):
        raise Unsupported(_NOT_SPLIT.get(node.type, _IN_A_FIELD))
    returns = node.child_by_field_name("type")
    return Header(
        part(node, "body"),
        has_modifier(node, "static"),
        returns is None,
        on_one_line(tree, returns) if returns else b"void",
        {
            tree.text(of_type(parameter, "type_identifier")[0]): on_one_line(tree, parameter)
            for parameter in _listed(node, "type_parameters")
        },
        tuple(on_one_line(tree, thrown) for thrown in _listed(node, "throws")),
        tuple(filter(_PASSED_ON.match, map(tree.text, modifiers(node)))),
    )


class Classes:
    """The classes of one file."""

    def __init__(self, source: bytes) -> None:
        self._source = source
        self._holders: dict[int, Holder] = {}

    def holder_of(self, method: Method) -> Holder:
        start = method.start_byte
        body = self._root.descendant_for_byte_range(start, start + 1) or self._root
        while body.type not in _BODIES and body.parent:
            body = body.parent
        if body.id not in self._holders:
            self._holders[body.id] = self._read(body)
        return self._holders[body.id]

    @cached_property
    def _root(self) -> Node:
        deadline = start_clock()
        flawless = parse_flawless(self._source, deadline)
        return flawless or parse_leniently(self._source, deadline)[0]

    def _read(self, body: Node) -> Holder:
        declaration = body.parent or body
        members = body.named_children
        for rest in of_type(body, "enum_body_declarations"):
            members = rest.named_children
        is_interface = body.type == "interface_body"
        if is_interface and not any(has_modifier(each, "private") for each in members):
            raise Unsupported("it is in an interface, where a private method needs Java 9")
        annotations = b" ".join(map(self._text, modifiers(declaration)))
        all_are_final = _LOMBOK_MAKES_FIELDS_FINAL.search(annotations)
        final_fields = frozenset(
            self._text(part(declarator, "name"))
            for member in members
            if all_are_final or has_modifier(member, "final")
            for declarator in member.children_by_field_name("declarator")
        )
        components = _listed(declaration, "formal_parameters")
        final_fields |= {self._text(parameter_name(component)) for component in components}
        name = declaration.child_by_field_name("name")
        is_named = declaration.type.endswith("_declaration")
        return Holder(
            self._text(name) if name and is_named else None,
            self._supertypes(declaration),
            final_fields,
        )

    def _supertypes(self, declaration: Node) -> tuple[bytes, ...]:
        if declaration.type == "enum_constant" and declaration.parent:
            declaration = declaration.parent.parent or declaration
        types = _listed(declaration, "superclass")
        for group in _listed(declaration, "super_interfaces", "extends_interfaces"):
            types += parts(group)
        if declaration.type == "object_creation_expression":
            types.append(part(declaration, "type"))
        return tuple(self._text(each).partition(b"<")[0].strip() for each in types)

    def _text(self, node: Node) -> bytes:
        return self._source[node.start_byte : node.end_byte]


def _listed(node: Node, *kinds: str) -> list[Node]:
    return [each for group in of_type(node, *kinds) for each in parts(group)]
