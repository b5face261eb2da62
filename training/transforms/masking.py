"""Hides comments and literals, so that a plain regular expression can edit the code around them."""

import re
from collections.abc import Callable

COMMENT_OR_LITERAL = re.compile(
    r"""
      (?P<comment> //[^\n]* | /\*.*?(?:\*/|\Z) | \A[ \t]*\*.*?\*/ )  # a fragment may start inside a comment
    | \"\"\"(?:\\.|[^\\])*?\"\"\" | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])+'
    | (?<![\w$])(?:0[xX][\w.]+?[pP]|\d[\d_.]*[eE])[+-]\d+           # the sign in 1e-9 is no operator
    """,
    re.DOTALL | re.VERBOSE,
)
LINE_COMMENT, BLOCK_COMMENT, LITERAL = "\ue000", "\ue001", "\ue002"
_PLACEHOLDER = re.compile(f"[{LINE_COMMENT}{BLOCK_COMMENT}{LITERAL}]")


def edit_code(code: str, edit: Callable[[str], str]) -> str:
    """Run `edit` on code with one placeholder for each comment and literal. It must keep their order."""
    hidden: list[str] = []

    def hide(match: re.Match[str]) -> str:
        hidden.append(match[0])
        if not match["comment"]:
            return LITERAL
        return LINE_COMMENT if match[0].startswith("//") else BLOCK_COMMENT

    if _PLACEHOLDER.search(code):
        return code
    edited = edit(COMMENT_OR_LITERAL.sub(hide, code))
    originals = iter(hidden)
    return _PLACEHOLDER.sub(lambda _: next(originals), edited)


def indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]
