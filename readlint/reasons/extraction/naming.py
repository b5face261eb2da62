"""Names for new methods that collide with nothing."""

import re
from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from readlint.errors import ReadlintError
from readlint.java.flow.ancestry import Ancestry
from readlint.java.flow.moves import Movable
from readlint.reasons.extraction.cuts import Cut
from readlint.reasons.extraction.page import Page
from readlint.reasons.extraction.phrases import Phrase, camel_case, title_of, word_set
from readlint.reasons.extraction.suggestions import name_of, suggest

# With no more words and parameters than this, a library's class could have the same method.
_MOST_COMMONPLACE = 4
_KEYWORDS = word_set(
    """
    _ abstract assert boolean break byte case catch char class const continue default do double
    else enum extends false final finally float for goto if implements import instanceof int
    interface long native new null package private protected public return short static
    strictfp super switch synchronized this throw throws transient true try void volatile while
    yield
    """
)


class Name(NamedTuple):
    text: bytes
    is_from_comment: bool


def name_for(
    method: Movable, page: Page, cut: Cut, ancestry: Ancestry, taken: Collection[bytes]
) -> Name:
    takes_own_type = any(each.type in ancestry.own_types for each in cut.move.inputs)

    def spell(phrase: Phrase) -> bytes:
        is_commonplace = len(phrase) + len(cut.move.inputs) <= _MOST_COMMONPLACE
        if is_commonplace and not ancestry.is_complete and not takes_own_type:
            host = name_of(method)
            phrase = [*phrase, "for", *(host if len(host) <= 2 else host[:1])]
        return camel_case(phrase)

    def is_free(name: bytes) -> bool:
        return name not in ancestry.names and name not in taken

    comments = page.comments_above(cut.move.steps[0].node) if cut.is_paragraph else []
    title = title_of(b"\n".join(map(method.tree.text, comments)))
    if title and is_free(spell(title)):
        return Name(spell(title), True)
    names = [spell(phrase) for phrase in suggest(method, cut)]
    numbered = (b"%s%d" % (names[0], number) for number in count(2))
    return Name(next(filter(is_free, names), None) or next(filter(is_free, numbered)), False)


def check_name(name: str) -> None:
    if not name.replace("$", "_").isidentifier() or name in _KEYWORDS:
        raise ReadlintError(f"--name {name} is not a name that Java allows")


def renamed(text: bytes, names: dict[bytes, bytes]) -> bytes:
    """A name that `name_for` gave stands before a bracket nowhere else in the file."""
    return re.sub(
        rb"(?<![\w$\x80-\xff])\w++(?=\()", lambda old: names.get(old[0], old[0]), text
    )
