"""What a kind of reason hands back: measures to rank it by, and then words and a repair."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from readlint.reasons.parts import Part

# What is left of some code once its work has moved to a method with a name.
STEP = b"applyRules(order);"
VALUE = b"findTotal(order)"
_LONGEST_QUOTE = 48


class Edit(NamedTuple):
    start: int
    end: int
    text: bytes


class Advice(NamedTuple):
    kind: str
    start: int  # offsets in the method's code
    end: int
    message: str
    # It stands for the real fix, to be scored and never shown. Most formats show no gain, so
    # it is worked out as it is read, once.
    repair: Iterable[Edit]


class Suspect(NamedTuple):
    measures: dict[str, float]
    advise: Callable[[], Advice]  # few suspects are shown, so their words wait
    is_in_change: bool


def replacing(parts: Iterable[Part], text: bytes) -> Iterator[Edit]:
    return (Edit(part.start, part.end, text) for part in parts)


def repaired(code: bytes, edits: Iterable[Edit]) -> bytes:
    """An edit that starts inside an earlier one is left out."""
    pieces = []
    position = 0
    for start, end, text in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
        if start >= position:
            pieces += [code[position:start], text]
            position = end
    return b"".join([*pieces, code[position:]])


def quoted(code: bytes) -> str:
    text = " ".join(code.decode(errors="replace").split())
    return f"`{text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + '...'}`"


def lines_named(first: int, last: int) -> str:
    return f"line {first}" if first == last else f"lines {first}-{last}"
