"""The marks that generators leave on a file, a class or a single method."""

import re
from bisect import bisect_left
from operator import attrgetter

from tree_sitter import Node

from readlint.java.headers import declares_generated, header_of
from readlint.java.lexing import COMMENT_OR_LITERAL, code_tokens

# Every mark has one of these hints in it. Each is looked for only where its key was found.
_HINTS = {
    b"enerated": (b"Generated", b"@generated", b"@mbg", b"batorgenerated"),
    b"REGENERATED": (b"REGENERATED",),
    b"$": (b"$$$",),
}
_GUARD_HINT = b"GEN-BEGIN:"

_ANNOTATION = re.compile(rb"@\s*+(?:\w++\.)*+(?:Grpc|Avro)?Generated(?![\w$.])")
# On a getter, this one says that the database makes the value.
_HIBERNATE_ANNOTATION = re.compile(rb"org\.hibernate\.annotations\.(?:Generated\b|\*)")
_INTELLIJ_NAME = re.compile(rb"\$\$\$\w+\$\$\$")
_BUILDER_COMMENT = re.compile(
    rb'//\s*<editor-fold [^>\n]{0,80}desc=" ?Generated Code ?">'  # NetBeans
    rb"|/\* WARNING: THIS METHOD WILL BE REGENERATED\. \*/"  # VisualAge
)
# EMF and MyBatis tag each member. `@generated NOT` and `do_not_delete` hand one to people.
_ANY_TAG = re.compile(rb"@(?:mbg\.?|[ia]bator)?generated\b")
_TAG = re.compile(
    rb"(?:^|[*/>.])[ \t]*+"
    rb"(?:@generated(?=[ \t]*+(?:$|\*/|by |from |SignedSource))"
    rb"|@(?:mbg\.?|[ia]bator)generated\b(?! do_not_delete))",
    re.MULTILINE,
)
# NetBeans and JFormDesigner own the lines from the first of these comments to the second.
_GUARD = re.compile(rb"//.*?\bGEN-(BEGIN|END):")
_MOST_UNGUARDED_TOKENS = 40  # people add a statement or two around JFormDesigner's lines


def has_generated_header(source: bytes) -> bool:
    header = header_of(source)
    if b"@generated" in header and _TAG.search(header):
        return not _ANY_TAG.search(source, len(header))
    return declares_generated(header)


class GeneratorMarks:
    """The marks in one file."""

    def __init__(self, source: bytes) -> None:
        self._source = source
        self._guards = _guarded_spans(source) if _GUARD_HINT in source else []
        self.has_guards = bool(self._guards)
        likely = [hint for part, hints in _HINTS.items() if part in source for hint in hints]
        self.hints = [hint for hint in likely if hint in source]
        self._uses_hibernate = self.hints and _HIBERNATE_ANNOTATION.search(source)

    def covers(self, declaration: Node, notes: list[Node], text: bytes) -> bool:
        """`notes` are the declaration's annotations and comments, in a tree of `text`."""
        name = declaration.child_by_field_name("name")
        if name and _INTELLIJ_NAME.fullmatch(text, name.start_byte, name.end_byte):
            return True
        return any(self._is_mark(note, declaration, text) for note in notes)

    def guards(self, body: Node) -> bool:
        """Whether a GUI builder owns all but a few tokens of this body in the whole source."""
        if not self._guards:
            return False
        position, end = body.start_byte, body.end_byte
        unguarded = []
        index = bisect_left(self._guards, position, key=attrgetter("stop"))
        while index < len(self._guards) and self._guards[index].start < end:
            unguarded.append(self._source[position : self._guards[index].start])
            position = self._guards[index].stop
            index += 1
        if not unguarded:
            return False
        by_hand = len(code_tokens(b"".join([*unguarded, self._source[position:end]])))
        in_all = len(code_tokens(self._source[body.start_byte : end]))
        return by_hand <= min(_MOST_UNGUARDED_TOKENS, in_all // 2)

    def _is_mark(self, note: Node, declaration: Node, text: bytes) -> bool:
        words = text[note.start_byte : note.end_byte]
        if words.startswith(b"@"):
            is_column = self._uses_hibernate and declaration.type == "method_declaration"
            return _ANNOTATION.match(words) is not None and not is_column
        if _TAG.search(words):
            # Where a class's members have tags of their own, one without is hand-written.
            body = declaration.child_by_field_name("body")
            if body is None or body.type in ("block", "constructor_body"):
                return True
            return not _ANY_TAG.search(text, body.start_byte, body.end_byte)
        return _BUILDER_COMMENT.match(words) is not None


def _guarded_spans(source: bytes) -> list[slice]:
    spans = []
    start = None
    for comment in COMMENT_OR_LITERAL.finditer(source):
        guard = _GUARD.match(comment[0])
        if guard and guard[1] == b"BEGIN":
            start = source.rfind(b"\n", 0, comment.start()) + 1
        elif guard and start is not None:
            spans.append(slice(start, comment.end()))
            start = None
    return spans
