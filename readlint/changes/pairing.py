"""Pairs each method with its earlier self, one to one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeVar

from readlint.changes.donors import find_donors
from readlint.changes.fingerprints import VIEWS, Fingerprint, View, likeness
from readlint.changes.search import Search
from readlint.records import Method

Item = TypeVar("Item")
Versions = list[Fingerprint]
Key = Callable[[Fingerprint], Hashable]

_ALIKE = 0.5  # the share of two methods that must agree for them to be one
_NAMESAKES_ALIKE = 0.25  # enough for two with one name, when neither has a better match
_TELLING_SIZE = 40  # tokens; smaller methods look alike without being related


class Change(NamedTuple):
    method: Method
    earlier: tuple[Method, ...] = ()  # its earlier self, from each base that has one
    donors: tuple[Method, ...] = ()  # methods that it was extracted from
    remainders: tuple[Method, ...] = ()  # what those methods are now

    @property
    def origins(self) -> tuple[Method, ...]:
        return self.earlier + self.donors

    @property
    def only_moved(self) -> bool:
        return any(each.code == self.method.code for each in self.earlier)

    @property
    def unfamiliar_lines(self) -> frozenset[int]:
        """Those that no origin has. It needs no parse, but is misled by new line breaks."""
        old = (line for origin in self.origins for line in _numbered_lines(origin))
        added = surplus(_numbered_lines(self.method), old, itemgetter(1))
        return frozenset(number for number, text in added if text.strip(b"{}"))


def drop_unchanged(old: list[Method], new: list[Method]) -> tuple[list[Method], list[Method]]:
    """Within one file, take out the methods that kept their name and text."""
    key = attrgetter("name", "code")
    return surplus(old, new, key), surplus(new, old, key)


def find_changes(old: list[Method], new: list[Method]) -> list[Change]:
    """The new methods that differ from their earlier selves, or have none."""
    return [change for change in pair_methods(old, new) if not change.only_moved]


def pair_methods(old: list[Method], new: list[Method]) -> list[Change]:
    """Every new method, with where it came from."""
    olds, news = list(map(Fingerprint, old)), list(map(Fingerprint, new))
    namesakes = _groups(olds, news, attrgetter("method.path", "method.name"))
    # Namesakes go first, so that a copy cannot take the place of an edited original.
    for group in namesakes:
        _pair_same_code(*group)
        _pair_alike(*group, _ALIKE)
    _pair_same_code(olds, news)
    _pair_alike(_telling(olds), _telling(news), _ALIKE)
    for group in namesakes:
        _pair_equal(*group, attrgetter("header"))
        _pair_alike(*group, _NAMESAKES_ALIKE)
    _pair_equal(olds, news, _name_and_header)

    donors = find_donors(olds, news)
    changes = [_change(version, donors.get(version)) for version in news]
    for version in news:
        version.partner = None  # these cycles are large but few, so the collector comes late
    return changes


def changes_between(pairs: Mapping[Method, Method]) -> list[Change]:
    """From new methods to old ones. One whose code is as it was has not changed at all."""
    return [Change(new, (old,)) for new, old in pairs.items() if new.code != old.code]


def surplus(
    items: Sequence[Item], others: Iterable[Item], key: Callable[[Item], Hashable]
) -> list[Item]:
    """The items that are left once each of `others` has cancelled one that is equal by key."""
    spare = Counter(map(key, others))
    kept = []
    for item, own_key in zip(items, map(key, items), strict=True):
        spare[own_key] -= 1
        if spare[own_key] < 0:
            kept.append(item)
    return kept


def _change(version: Fingerprint, donor: Fingerprint | None) -> Change:
    remainder = donor.partner if donor else None
    return Change(
        version.method, _methods(version.partner), _methods(donor), _methods(remainder)
    )


def _numbered_lines(method: Method) -> list[tuple[int, bytes]]:
    return list(enumerate(map(bytes.strip, method.code.split(b"\n")), method.start_line))


def _methods(version: Fingerprint | None) -> tuple[Method, ...]:
    return (version.method,) if version else ()


def _name_and_header(version: Fingerprint) -> Hashable:
    return version.method.name, version.header


def _unpaired(versions: Versions) -> Versions:
    return [version for version in versions if not version.partner]


def _telling(versions: Versions) -> Versions:
    return [each for each in _unpaired(versions) if len(each.tokens) >= _TELLING_SIZE]


def _groups(olds: Versions, news: Versions, key: Key) -> list[tuple[Versions, Versions]]:
    """The old and the new versions that have each key, where both sides have it."""
    groups: dict[Hashable, tuple[Versions, Versions]] = defaultdict(lambda: ([], []))
    if olds and news:
        for side, versions in enumerate((olds, news)):
            for version in versions:
                groups[key(version)][side].append(version)
    return [group for group in groups.values() if all(group)]


def _pair_same_code(olds: Versions, news: Versions) -> None:
    _pair_equal(olds, news, attrgetter("method.code"))
    _pair_equal(olds, news, attrgetter("tokens"))


def _pair_equal(olds: Versions, news: Versions, key: Key) -> None:
    for group in _groups(_unpaired(olds), _unpaired(news), key):
        for old, new in zip(*group, strict=False):
            old.partner, new.partner = new, old


def _pair_alike(olds: Versions, news: Versions, least: float) -> None:
    for view in VIEWS:
        olds, news = _unpaired(olds), _unpaired(news)
        if olds and news:
            _pair_in_view(olds, news, view, least + view.handicap)


def _pair_in_view(olds: Versions, news: Versions, view: View, least: float) -> None:
    search = Search({old: view.runs(old) for old in olds})

    def matches(new: Fingerprint) -> dict[tuple[Fingerprint, Fingerprint], float]:
        runs = view.runs(new)
        found = {(old, new): likeness(view.runs(old), runs) for old in search.candidates(runs)}
        return {pair: value for pair, value in found.items() if value >= least}

    def pair_best_first(found: dict[tuple[Fingerprint, Fingerprint], float]) -> None:
        for old, new in sorted(found, key=found.__getitem__, reverse=True):
            if not old.partner and not new.partner:
                old.partner, new.partner = new, old
                search.remove(old)

    first_round = {pair: value for new in news for pair, value in matches(new).items()}
    pair_best_first(first_round)
    # Many copies of one method all find the same few candidates. The losers search again.
    for new in _unpaired(list(dict.fromkeys(new for _, new in first_round))):
        pair_best_first(matches(new))
