"""Sentences on what a history could not see."""

from collections.abc import Sequence

from readlint.english import plural
from readlint.inputs.commits import Span
from readlint.timeline import Commit


def notes_on(span: Span, unread: Sequence[tuple[Commit, str]]) -> list[str]:
    """`unread` has files, each with the commit that held that version."""
    notes = []
    if span.is_cut_short:
        notes.append(
            f"This clone is shallow, so its history starts on {span.start.date}. "
            "Run `git fetch --unshallow` for the rest."
        )
    if not span.commits:
        notes.append("There is no commit in this range, so this is only today's state.")
    if unread:
        commit, path = unread[0]
        versions = plural(len(unread), "old version of a file", "old versions of files")
        example = f"{'such as ' if len(unread) > 1 else ''}{path} in {commit.short_hash}"
        notes.append(f"{versions} could not be fully read ({example}), so a count may be low.")
    return notes
