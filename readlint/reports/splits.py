"""What a report says of a failure's split."""

import shlex
from collections.abc import Callable, Sequence

from readlint.english import plural
from readlint.records import Finding, NoSplit, Part, Split
from readlint.reports.escaping import inert
from readlint.reports.wording import shown_score

_MOST_PARTS_SHOWN = 6
Markup = Callable[[str], str]


def _in_backticks(code: str) -> str:
    return f"`{code}`"


def split_lines(
    finding: Finding,
    as_code: Markup = _in_backticks,
    as_text: Markup = str,
    is_brief: bool = False,
) -> list[str]:
    """They lead up to the `split_command`, if there is one."""
    split = finding.split
    if isinstance(split, NoSplit):
        return [f"It has no safe split: {as_text(split.why)}."]
    if split is None:
        return ["To look for a split:"] if _has_command(finding) else []
    lines = _in_brief(split) if is_brief and split.parts[1:] else _moves(split, as_code)
    if _has_command(finding):
        return [*lines[:-1], f"{lines[-1]}:"]
    why = finding.out_of_reach or "the file's name cannot be printed"
    return [*lines[:-1], f"{lines[-1]}.", f"No command applies this from here: {why}."]


def split_command(finding: Finding, options: Sequence[str]) -> str | None:
    if not _has_command(finding):
        return None
    method = finding.method
    path = f"./{method.path}" if method.path.startswith("-") else method.path
    words = ["readlint", "split", f"{path}:{method.start_line}", *options]
    if not isinstance(finding.split, Split):
        return shlex.join(words)
    for part in finding.split.parts[:_MOST_PARTS_SHOWN]:
        words += ("--name", part.name)
    return f"{shlex.join(words)} | git apply"


def _has_command(finding: Finding) -> bool:
    path = finding.method.path
    is_in_reach = not finding.out_of_reach and inert(path) == path
    return finding.needs_split and is_in_reach and not isinstance(finding.split, NoSplit)


def _in_brief(split: Split) -> list[str]:
    methods = plural(len(split.parts), "new method")
    return [f"Move its steps to {methods}, and what is left scores {shown_score(split.score)}"]


def _moves(split: Split, as_code: Markup) -> list[str]:
    def move(part: Part) -> str:
        return f"lines {part.start_line}-{part.end_line} to {as_code(part.signature)}"

    left = shown_score(split.score)
    if len(split.parts) == 1:
        (part,) = split.parts
        return [f"Move {move(part)}, and the two score {left} and {shown_score(part.score)}"]
    shown, rest = split.parts[:_MOST_PARTS_SHOWN], split.parts[_MOST_PARTS_SHOWN:]
    lines = []
    last_moved = 0
    for part in shown:
        verb = "Out of that, move" if part.end_line <= last_moved else "Move"
        lines.append(f"{verb} {move(part)}, which scores {shown_score(part.score)}.")
        last_moved = max(last_moved, part.end_line)
    if rest:
        lines.append(f"Make {plural(len(rest), 'more method')} in the same way.")
    return [*lines, f"What is left scores {left}"]
