"""Finds and names the outermost bodies in a file's syntax tree. It never enters one."""

from operator import attrgetter
from typing import NamedTuple

from tree_sitter import Node

from readlint.java import suppressions
from readlint.java.initialisers import code_in
from readlint.java.markers import GeneratorMarks
from readlint.java.notes import children_with_notes
from readlint.java.outline import Outline, Place
from readlint.records import Method

_NAMED_METHODS = {
    "method_declaration",
    "constructor_declaration",
    "compact_constructor_declaration",
}
_INITIALISERS = {"static_initializer": "<static>", "block": "<initializer>"}
_FIELDS = {"field_declaration", "constant_declaration", "local_variable_declaration"}
_TYPES = {
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
    "annotation_type_declaration",
}


class _Scope(NamedTuple):
    prefix: str = ""
    suppressed_at: int | None = None
    generated: bool = False


class Walk:
    def __init__(self, path: str, outline: Outline, root: Node, marks: GeneratorMarks) -> None:
        """`root` is the tree of the outline's text."""
        self.methods: list[Method] = []
        self.generated: list[Method] = []
        self.faults = [root.start_byte] if root.is_error else []
        self._path = path
        self._outline = outline
        self._text = outline.text
        self._root = root
        self._marks = marks
        self._may_suppress = suppressions.HINT in outline.hints
        self._last_end = 0  # in the text, of the method that was added last
        self._pending = [(root, _Scope())]  # not recursion: classes can nest thousands deep
        while self._pending:
            self._visit_children(*self._pending.pop())
        self.methods.sort(key=attrgetter("start_byte"))
        self.generated.sort(key=attrgetter("start_byte"))

    def _visit_children(self, parent: Node, outer: _Scope) -> None:
        if not self._outline.hints:
            for node in parent.named_children:
                self._visit(node, outer)
            return
        for node, notes in children_with_notes(parent, self._text):
            suppressed_at = suppressions.line_among(notes, self._text) or outer.suppressed_at
            generated = outer.generated or self._marks.covers(node, notes, self._text)
            self._visit(node, _Scope(outer.prefix, suppressed_at, generated))

    def _visit(self, node: Node, scope: _Scope) -> None:
        kind = node.type
        if kind in _FIELDS and node.start_byte in self._outline.folded:
            self._add_places(self._outline.folded[node.start_byte], scope.prefix, scope)
        elif kind in _NAMED_METHODS:
            if body := node.child_by_field_name("body"):
                if self._marks.guards(body):
                    scope = scope._replace(generated=True)
                self._add(node, node, scope.prefix + self._name(node), scope)
        elif kind in _INITIALISERS:
            self._add(node, node, scope.prefix + _INITIALISERS[kind], scope)
        elif kind in _FIELDS and not node.has_error:
            self._visit_field(node, scope)
        elif kind in ("enum_constant", "variable_declarator"):
            for part in node.named_children:
                for code in code_in(part, self._text):
                    self._visit_code(code, self._inside(node, scope))
        elif kind == "enum_body_declarations" or self._has_brace(node):
            if kind == "ERROR":
                self.faults.append(node.start_byte)
            self._pending.append(
                (node, self._inside(node, scope) if kind in _TYPES else scope)
            )

    def _visit_field(self, field: Node, scope: _Scope) -> None:
        declarators = field.children_by_field_name("declarator")
        for declarator in declarators:
            value = declarator.child_by_field_name("value")
            for code in code_in(value, self._text) if value else ():
                if code == value and len(declarators) == 1:
                    self._add(field, value, scope.prefix + self._name(declarator), scope)
                else:
                    self._visit_code(code, self._inside(declarator, scope))

    def _visit_code(self, code: Node, scope: _Scope) -> None:
        if self._may_suppress:
            last_end = self._last_end if self._last_end <= code.start_byte else 0
            above = suppressions.line_above(code, self._root, self._text, last_end)
            scope = scope._replace(suppressed_at=above or scope.suppressed_at)
        if code.type in ("class_body", "ERROR"):
            self._visit(code, scope)
        else:
            self._add(code, code, scope.prefix.removesuffix("."), scope)

    def _add(self, first: Node, last: Node, name: str, scope: _Scope) -> None:
        self._last_end = last.end_byte
        start = self._outline.origin(first.start_byte)
        end = self._outline.origin(last.end_byte - 1) + 1
        line, end_line = first.start_point.row + 1, last.end_point.row + 1
        self._add_places([(name, start, end, line, end_line)], "", scope)

    def _add_places(self, places: list[Place], prefix: str, scope: _Scope) -> None:
        source = self._outline.source
        found = self.generated if scope.generated else self.methods
        for name, start, end, line, end_line in places:
            inside = self._may_suppress and suppressions.line_inside(source, start, end, line)
            suppressed_at = inside or scope.suppressed_at
            code = source[start:end]
            fields = (self._path, prefix + name, line, end_line, code, suppressed_at, start)
            found.append(Method._make(fields))

    def _inside(self, node: Node, scope: _Scope) -> _Scope:
        return scope._replace(prefix=f"{scope.prefix}{self._name(node)}.")

    def _name(self, node: Node) -> str:
        name = node.child_by_field_name("name")
        if name is None:
            return "?"
        return self._text[name.start_byte : name.end_byte].decode(errors="replace")

    def _has_brace(self, node: Node) -> bool:
        return self._text.find(b"{", node.start_byte, node.end_byte) >= 0
