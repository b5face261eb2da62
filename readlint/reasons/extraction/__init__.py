"""Splits a failing method into methods that pass, without changing what it does."""

from collections.abc import Iterable
from functools import cached_property

from readlint.errors import ReadlintError
from readlint.java.flow.ancestry import Ancestry, ReadSource, inherited, method_names
from readlint.java.flow.exceptions import unchecked_in
from readlint.java.flow.facts import Unsupported
from readlint.java.flow.host import Classes, Holder
from readlint.model.scorer import Scorer
from readlint.reasons.extraction.drafts import Draft, first_draft
from readlint.reasons.extraction.naming import renamed
from readlint.reasons.extraction.page import ends_line, indentation
from readlint.reasons.extraction.search import search
from readlint.reasons.extraction.steps import Setting, Stepper
from readlint.records import Finding, NoSplit, Split

MOST_METHOD_BYTES = 100_000


def _no_source(path: str) -> None:
    return None


class Splitter:
    """For one file, whose `source` is as `normalise` gives it. Its splits fit together."""

    def __init__(self, source: bytes, scorer: Scorer, read: ReadSource = _no_source) -> None:
        self._source = source
        self._scorer = scorer
        self._read = read
        self._taken = set(method_names(source))
        self._unchecked = unchecked_in(source)
        self._inherited: dict[tuple[bytes, ...], Ancestry] = {}

    def best_split(self, finding: Finding, names: Iterable[str] = ()) -> Split | NoSplit:
        """New methods draw on `names` in the order of their lines."""
        method = finding.method
        if len(method.code) > MOST_METHOD_BYTES:
            return NoSplit(f"it is larger than the bound of {MOST_METHOD_BYTES:,} bytes")
        start, end = method.start_byte, method.start_byte + len(method.code)
        margin = indentation(self._source[self._source.rfind(b"\n", 0, start) + 1 : start + 1])
        try:
            holder = self._classes.holder_of(method)
            ancestry = self._ancestry(holder)
            setting = Setting(holder, ancestry, self._unchecked, margin, finding.limit)
            stepper = Stepper(setting, self._scorer)
            draft = search(first_draft(method, finding.score), stepper, finding.limit)
        except (Unsupported, ReadlintError) as error:
            return NoSplit(str(error))
        if isinstance(draft, NoSplit):
            return draft
        if not ends_line(self._source[end:].partition(b"\n")[0].removeprefix(b";")):
            return NoSplit("other code follows it on its last line")

        helpers = sorted(draft.helpers, key=lambda each: (each.first, -each.last))
        draft = self._with_names(draft._replace(helpers=tuple(helpers)), names, ancestry)
        if min(draft.score, *(each.score for each in draft.helpers)) < finding.limit:
            return NoSplit("with the names given, a part of it would still be unreadable")
        self._taken.update(helper.name for helper in draft.helpers)
        parts = tuple(helper.as_part() for helper in draft.helpers)
        return Split(draft.score, parts, tuple(draft.edits(method.end_line, margin)))

    @cached_property
    def _classes(self) -> Classes:
        return Classes(self._source)

    def _ancestry(self, holder: Holder) -> Ancestry:
        supertypes = holder.supertypes
        if supertypes not in self._inherited:
            self._inherited[supertypes] = inherited(self._source, supertypes, self._read)
        ancestry = self._inherited[supertypes]
        return ancestry._replace(names=ancestry.names | self._taken | holder.final_fields)

    def _with_names(self, draft: Draft, names: Iterable[str], ancestry: Ancestry) -> Draft:
        pairs = zip(draft.helpers, names, strict=False)
        chosen = {helper.name: name.encode() for helper, name in pairs}
        if not chosen:
            return draft
        final = [chosen.get(helper.name, helper.name) for helper in draft.helpers]
        for name in chosen.values():
            if name in ancestry.names or final.count(name) > 1:
                raise ReadlintError(f"--name {name.decode()} is already a method's name there")
        lines = [line._replace(text=renamed(line.text, chosen)) for line in draft.lines]
        codes = [renamed(helper.code, chosen) for helper in draft.helpers]
        score, *scores = self._scorer.score([draft._replace(lines=lines).code, *codes])
        helpers = tuple(
            old._replace(
                name=name, signature=renamed(old.signature, chosen), code=code, score=own
            )
            for old, name, code, own in zip(draft.helpers, final, codes, scores, strict=True)
        )
        return Draft(lines, helpers, score)
