"""Finds code that a recent commit removed and this change brings back, as a revert does."""

from collections import Counter
from collections.abc import Iterable

from readlint.changes.pairing import Change, find_changes
from readlint.engine.context import Engine
from readlint.engine.differences import telling_lines
from readlint.engine.recent_commits import PastEdit, RecentCommits
from readlint.inputs.git import Comparison
from readlint.java.lexing import code_tokens
from readlint.records import Method


def find_revivals(
    engine: Engine, comparison: Comparison, failing: list[Change], replaced: list[Method]
) -> dict[Method, Method]:
    return revivals_in(RecentCommits(engine).leading_to(comparison.bases), failing, replaced)


def revivals_in(
    commits: Iterable[list[PastEdit]], failing: list[Change], replaced: list[Method]
) -> dict[Method, Method]:
    """Failing methods to their removed selves. `replaced` is what this change took away."""
    revivals: dict[Method, Method] = {}
    lines = telling_lines(change.method for change in failing)
    arrivals = _Arrivals(replaced)
    for edits in commits:
        arrivals.unread.append(edits)
        suspects = [edit for edit in edits if not lines.isdisjoint(edit.lost_lines)]
        removed = [method for edit in suspects for method in edit.lost_and_gained[0]]
        waiting = [change for change in failing if change.method not in revivals]
        if removed and (matches := _matches(removed, waiting)):
            alive = set(_paired(list(matches.values()), arrivals.survivors()).values())
            revived = {new: old for new, old in matches.items() if old not in alive}
            revivals |= revived
            arrivals.survivors().extend(revived)  # a second copy of one of these is new
        if len(revivals) == len(failing):
            break
    return revivals


def _matches(removed: list[Method], failing: list[Change]) -> dict[Method, Method]:
    """An edited method must be restored exactly, or any worse past would excuse it."""
    edited = {change.method for change in failing if change.origins}
    if len(edited) == len(failing) and _texts(edited).isdisjoint(_texts(removed)):
        return {}  # pairing costs far more
    return {
        new: old
        for new, old in _paired(removed, [change.method for change in failing]).items()
        if new not in edited or code_tokens(new.code) == code_tokens(old.code)
    }


def _texts(methods: Iterable[Method]) -> set[tuple[bytes, ...]]:
    return {tuple(code_tokens(method.code)) for method in methods}


def _paired(old: list[Method], new: list[Method]) -> dict[Method, Method]:
    """New methods to old ones, by their code alone."""
    if not old:
        return {}
    placeless = [method._replace(path="", name="") for method in old]
    by_code = {method.code: method for method in old}
    changed = {change.method: change.origins for change in find_changes(placeless, new)}
    pairs = {method: by_code[method.code] for method in new if method not in changed}
    for method, origins in changed.items():
        if origins:
            pairs[method] = by_code[origins[0].code]
    return pairs


class _Arrivals:
    """What the commits so far added that is still there. A copy of that is new."""

    def __init__(self, replaced: list[Method]) -> None:
        self.unread: list[list[PastEdit]] = []  # parsed only once there is a match to check
        self._gone = Counter(method.code for method in replaced)
        self._survivors: list[Method] = []

    def survivors(self) -> list[Method]:
        for edits in self.unread:
            differences = [edit.lost_and_gained for edit in edits]
            for method in (each for _, gained in differences for each in gained):
                if self._gone[method.code]:
                    self._gone[method.code] -= 1
                else:
                    self._survivors.append(method)
            self._gone.update(method.code for lost, _ in differences for method in lost)
        self.unread.clear()
        return self._survivors
