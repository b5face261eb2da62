"""Finds runs of statements that are the same but for a few names or values."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, filterfalse, repeat
from operator import attrgetter, ne
from typing import NamedTuple

from readlint.reasons.survey import Survey

_KEYWORDS = (
    b"if else for while do switch case try catch finally return throw new break continue"
)
_STRUCTURE = _KEYWORDS + b" ( ) [ ] ; , . = == != && || ! ? : -> ::"
_SHAPES = {token: number for number, token in enumerate(_STRUCTURE.split(), start=1)}
_CANDIDATES = 3  # earlier statements of the same shape that are tried, to stay linear
_MOST_CHANGED = 0.3  # of a statement's tokens
_FEWEST_TOKENS = 14
_FEWEST_IN_FAMILY = 24  # tokens
_BLOCK_ENDS = (b"}", b"{", b"else")


class Copy(NamedTuple):
    """Statements are counted in source order, whatever holds them."""

    original: int
    start: int
    length: int
    tokens: int
    swaps: tuple[tuple[bytes, bytes], ...]  # each is a token of the original and its stand-in

    @property
    def weight(self) -> float:
        return self.tokens / (1 + len(self.swaps) / 4)

    def mirrored(self) -> "Copy":
        swaps = tuple((new, old) for old, new in self.swaps)
        return self._replace(original=self.start, start=self.original, swaps=swaps)


@dataclass(slots=True)
class _Statement:
    tokens: list[bytes]
    shape: int  # the same for statements that differ only in names, values and arithmetic
    depth: int


def find_families(survey: Survey) -> list[list[Copy]]:
    """Each family is the copies that go back to one original, in source order."""
    families: dict[int, list[Copy]] = defaultdict(list)
    roots: dict[int, int] = {}
    for copy in _copies(_statements(survey)):
        roots[copy.start] = roots.get(copy.original, copy.original)
        families[roots[copy.start]].append(copy)
    return [
        family
        for family in families.values()
        if sum(copy.tokens for copy in family) >= _FEWEST_IN_FAMILY
    ]


def _statements(survey: Survey) -> list[_Statement]:
    numbers: dict[bytes, int] = {}
    found = []
    for part, following in zip(survey.statements, survey.statement_tokens, strict=True):
        tokens = _own_tokens(following)
        shape = numbers.setdefault(bytes(map(_SHAPES.get, tokens, repeat(0))), len(numbers))
        found.append(_Statement(tokens, shape, part.depth))
    return found


def _copies(statements: list[_Statement]) -> Iterator[Copy]:
    """No two overlap, and none overlaps its original."""
    earlier: dict[int, list[int]] = defaultdict(list)
    next_free = 0
    for index, statement in enumerate(statements):
        originals = earlier[statement.shape]
        candidates = originals[-_CANDIDATES:] if index >= next_free else []
        if candidates and _may_start_a_copy(statements, index, candidates):
            copy = _best([_extend(statements, each, index) for each in candidates])
            if copy.tokens >= _FEWEST_TOKENS:
                next_free = index + copy.length
                yield copy
        originals.append(index)


def _may_start_a_copy(statements: list[_Statement], start: int, originals: list[int]) -> bool:
    """A short statement must go on as one of the originals does."""
    size = len(statements[start].tokens)
    if size >= _FEWEST_TOKENS:
        return True
    if size <= 1 or start + 1 == len(statements):
        return False
    return statements[start + 1].shape in [statements[each + 1].shape for each in originals]


def _best(tried: list[Copy]) -> Copy:
    """In a row of copies, two of them also repeat the two before. One is what was pasted."""
    if len(tried) == 1:
        return tried[0]
    best = max(reversed(tried), key=attrgetter("weight"))
    in_a_row = [copy for copy in tried if copy.original + copy.length == copy.start]
    large = [copy for copy in in_a_row if copy.tokens >= _FEWEST_TOKENS]
    return large[-1] if best in large else best


def _own_tokens(tokens: list[bytes]) -> list[bytes]:
    """Without what follows the statement, such as the end of its block or the next label."""
    if tokens and tokens[0] != b"for" and b";" in tokens:
        return tokens[: tokens.index(b";")]
    end = len(tokens)
    while end and tokens[end - 1] in _BLOCK_ENDS:
        end -= 1
    return tokens[:end]


def _extend(statements: list[_Statement], original: int, start: int) -> Copy:
    """As far as they match, within the block where each starts."""
    swaps: dict[tuple[bytes, bytes], None] = {}
    length = tokens = 0
    floor = statements[start].depth
    offset = floor - statements[original].depth
    most = min(start - original, len(statements) - start)
    while length < most:
        old, new = statements[original + length], statements[start + length]
        if old.shape != new.shape or new.depth < floor or new.depth - old.depth != offset:
            break
        if old.tokens != new.tokens:
            pairs = zip(old.tokens, new.tokens, strict=True)
            unequal = compress(pairs, map(ne, old.tokens, new.tokens))
            changed = dict.fromkeys(filterfalse(swaps.__contains__, unequal))
            if len(changed) > _MOST_CHANGED * len(new.tokens):
                break
            swaps |= changed
        tokens += len(new.tokens)
        length += 1
    return Copy(original, start, length, tokens, tuple(swaps))
