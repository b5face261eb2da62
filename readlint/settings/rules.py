"""The settings that can differ by path, and what counts as a valid value for each."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NamedTuple

from readlint.errors import ReadlintError

FAIL_ON = ("worse", "lower", "touched")
_COMMON_ENCODINGS = ("utf-8", "utf-16", "cp1252", "iso-8859-1", "shift_jis", "gbk")


class Rules(NamedTuple):
    fail_under: float = 2.6
    fail_on: str = "worse"
    encoding: str = "utf-8"
    warn_under: float = 3.0


def checked_rules(table: dict[str, Any]) -> dict[str, Any]:
    """From keys as users write them to the fields of Rules."""
    return {key.replace("-", "_"): CHECKS[key](value) for key, value in table.items()}


def check_spelling(what: str, words: Collection[Any], known: Collection[str]) -> None:
    for word in words:
        if word not in known:
            from difflib import get_close_matches

            nearest = get_close_matches(str(word).lower(), known, n=1, cutoff=0)[0]
            raise ReadlintError(f"unknown {what} {word!r}; did you mean {nearest!r}?")


def _score(key: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 1 <= value <= 5:
        raise ReadlintError(f"{key} must be a number from 1 to 5, not {value!r}")
    return float(value)


def _fail_on(value: object) -> str:
    check_spelling("fail-on value", [value], FAIL_ON)
    return str(value)


def _encoding(value: object) -> str:
    try:
        b"class".decode(str(value), "replace")
    except (LookupError, UnicodeError):
        check_spelling("encoding", [value], _COMMON_ENCODINGS)
    return str(value)


CHECKS: dict[str, Callable[[object], object]] = {
    "fail-under": partial(_score, "fail-under"),
    "warn-under": partial(_score, "warn-under"),
    "fail-on": _fail_on,
    "encoding": _encoding,
}
