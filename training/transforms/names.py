"""Operations on the names of local variables and parameters."""

import random
import re
import string
from collections.abc import Callable

from training.transforms.masking import edit_code

_PRIMITIVE_NAMES = {
    "int": "count",
    "long": "total",
    "short": "count",
    "byte": "value",
    "char": "letter",
    "float": "amount",
    "double": "amount",
    "boolean": "matches",
    "var": "value",
}
_DECLARATION = re.compile(
    rf"\b([A-Z]\w*|{'|'.join(_PRIMITIVE_NAMES)})(?:<[\w\s,.?<>\[\]]{{0,80}}>)?(?:\[\]|\.\.\.)*[ \t]+"
    r"([a-z]\w*)(?=\s*[=;,:)])"
)
_KEYWORDS_THAT_LOOK_LIKE_NAMES = {"do", "if", "for", "int", "new", "try", "null", "this", "true", "false"}


def _rename(code: str, choose: Callable[[str, str], str]) -> str:
    """Rename each variable to `choose(name, type)`, unless that name is taken."""

    def rename(masked: str) -> str:
        taken = set(re.findall(r"[\w$]+", masked)) | _KEYWORDS_THAT_LOOK_LIKE_NAMES
        renamed: dict[str, str] = {}
        for type_name, name in _DECLARATION.findall(masked):
            if name not in renamed and (new_name := choose(name, type_name)) not in taken:
                renamed[name] = new_name
                taken.add(new_name)
        return re.sub(r"(?<![\w$.])[a-z][\w$]*+(?!\s*\()", lambda use: renamed.get(use[0], use[0]), masked)

    return edit_code(code, rename)


def shorten(code: str, rng: random.Random) -> str:
    suffixes = rng.choice([[""], ["", "", "1", "2"], list(string.ascii_lowercase)])
    return _rename(
        code, lambda name, _: rng.choice(string.ascii_lowercase) + rng.choice(suffixes) if name[2:] else name
    )


def lengthen(code: str, rng: random.Random) -> str:
    """Name cryptic variables after their types. Loop counters are fine as they are."""

    def after_type(name: str, type_name: str) -> str:
        if len(name) > 2 or name in ("i", "j"):
            return name
        noun = _PRIMITIVE_NAMES.get(type_name, type_name)
        return rng.choice(["first", "next", "last", "current", "old", "new"]) + noun[0].upper() + noun[1:]

    return _rename(code, after_type)


def respell(code: str, rng: random.Random) -> str:
    """Turn singular names into plurals and back, which reads no better and no worse."""

    def other_number(name: str, _: str) -> str:
        if len(name) < 6 or rng.random() < 0.5:
            return name
        return name[:-1] if name.endswith("s") and re.search("[A-Z]", name) else name.rstrip("s") + "s"

    return _rename(code, other_number)
