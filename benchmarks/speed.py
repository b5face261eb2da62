"""Times readlint beside its peers, on Linux: `python -m benchmarks.speed FOLDER`."""

import json
import subprocess
import sys
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from benchmarks import server
from benchmarks.scratch import git, repository_of
from benchmarks.stopwatch import Command, Stopwatch
from readlint.reports import Format

_CHECKSTYLE_RULES = """\
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "-">
<module name="Checker"><property name="haltOnException" value="false"/>
<module name="TreeWalker"><module name="CyclomaticComplexity"/></module></module>"""
_CHECKSTYLE = ["checkstyle", "-c", ".git/checkstyle.xml"]
_PMD_RULE = "category/java/design.xml/CyclomaticComplexity"
_PMD = ["pmd", "check", "--no-cache", "--no-progress", "-R", _PMD_RULE, "-d"]
_IMPORTS = "import numpy, onnxruntime, tree_sitter, tree_sitter_java, os; os._exit(0)"
_QUIETLY = ["env", "ORT_DISABLE_TELEMETRY=1", "OPENBLAS_NUM_THREADS=1"]
_HOOK = {
    "id": "readlint",
    "name": "readlint",
    "entry": "readlint diff --hook",
    "language": "system",
}
_STAGED = ["readlint", "diff", "--staged"]
_LARGE_CHANGE = 2000
_LINES_IN_A_LARGE_FILE = 2000


class Part(StrEnum):
    SCAN = "scan"
    FORMATS = "formats"
    JAVA_PEERS = "java-peers"
    SPLIT = "split"
    SERVER = "server"
    SERVER_MEMORY = "server-memory"
    COMMIT = "commit"  # last, since it changes the files


def _scan(format: str) -> Command:
    return ["readlint", "scan", "--format", format]


def _time_scan(watch: Stopwatch) -> None:
    for cores in (1, 2):
        commands = {
            f"scan --format concise, {cores} core(s)": _scan("concise"),
            "  terminal": _scan("terminal"),
            "  json": _scan("json"),
            "  lizard": ["lizard", "-l", "java", "-w", "-t", str(cores), "."],
        }
        watch.compare(commands, cores)


def _time_formats(watch: Stopwatch) -> None:
    others = sorted(set(Format) - {Format.TERMINAL, Format.JSON})
    watch.compare({f"scan --format {name}": _scan(name) for name in others})


def _time_java_peers(watch: Stopwatch) -> None:
    peers = {"  PMD": [*_PMD, "."], "  Checkstyle": [*_CHECKSTYLE, "."]}
    watch.compare({"scan --format concise": _scan("concise"), **peers})


def _time_split(watch: Stopwatch) -> None:
    scan = subprocess.run(_scan("json"), cwd=watch.folder, capture_output=True)
    failing = [method for method in json.loads(scan.stdout)["methods"] if method["fails"]]
    if not failing:
        return
    failing.sort(key=lambda method: method["end_line"] - method["start_line"])
    typical = failing[len(failing) // 2]
    place = f"{typical['path']}:{typical['start_line']}"
    watch.compare({"split, a failing method of median length": ["readlint", "split", place]})
    watch.compare({f"split, all {len(failing):,} that fail": ["readlint", "split", "."]})


def _time_server(watch: Stopwatch, follows_memory: bool = False) -> None:
    lengths = {path: path.read_bytes().count(b"\n") for path in _editable_files(watch.folder)}
    file = min(lengths, key=lambda path: abs(lengths[path] - _LINES_IN_A_LARGE_FILE))
    print(f"server, in a file of {lengths[file]:,} lines", flush=True)
    server.print_figures(server.measure(file, follows_memory))


def _time_commit(watch: Stopwatch) -> None:
    files = _editable_files(watch.folder)
    typical = files[len(files) // 2]
    typical.write_bytes(b"// a comment\n" + typical.read_bytes())
    git(watch.folder, "add", "-A")
    watch.compare({"diff --staged, no changed method": _STAGED})

    _add_statements(watch.folder, [typical])
    lizard: Command = ["lizard", "-w", typical]
    commands: dict[str, Command] = {
        "diff --staged, one changed method": _STAGED,
        "  lizard on that file": lizard,
        "  the bare imports": [*_QUIETLY, sys.executable, "-c", _IMPORTS],
        "  Checkstyle on that file": [*_CHECKSTYLE, typical],
        "  PMD on that file": [*_PMD, typical],
        "  through pre-commit": ["pre-commit", "run", "-c", ".git/hook.yaml"],
        "  explain, that file": ["readlint", "explain", typical],
    }
    watch.compare(commands)
    watch.compare({"the same diff on one core": _STAGED, "  lizard": lizard}, cores=1)

    changed = sorted(files)[:_LARGE_CHANGE]
    _add_statements(watch.folder, changed)
    watch.compare({f"diff --staged, one method in each of {len(changed):,} files": _STAGED})


def _editable_files(folder: Path) -> list[Path]:
    """Smallest first."""
    files = [path for path in folder.rglob("*.java") if b"    return " in path.read_bytes()]
    return sorted(files, key=lambda path: (path.stat().st_size, path))


def _add_statements(repository: Path, files: list[Path]) -> None:
    for path in files:
        source = path.read_bytes()
        path.write_bytes(source.replace(b"    return ", b"    log();\n        return ", 1))
    git(repository, "add", "-A")


_TIMERS: dict[Part, Callable[[Stopwatch], None]] = {
    Part.SCAN: _time_scan,
    Part.FORMATS: _time_formats,
    Part.JAVA_PEERS: _time_java_peers,
    Part.SPLIT: _time_split,
    Part.SERVER: _time_server,
    Part.SERVER_MEMORY: partial(_time_server, follows_memory=True),
    Part.COMMIT: _time_commit,
}


def main(
    folder: Path,
    runs: int = 3,
    skip: Annotated[list[Part] | None, typer.Option(help="May be repeated.")] = None,
    commits: Annotated[
        list[int] | None,
        typer.Option(help="If FOLDER is a clone, time a history this long. May be repeated."),
    ] = None,
) -> None:
    """FOLDER is not changed: its Java files are copied to a scratch repository."""
    for count in commits or ():
        history = ["readlint", "history", "--since", f"HEAD~{count}"]
        commands = {
            f"history, {count:,} commits": history,
            "  html": [*history, "--format", "html"],
        }
        Stopwatch(folder, runs).compare(commands)
    with repository_of(folder) as repository:
        hooks = {"repos": [{"repo": "local", "hooks": [_HOOK]}]}
        (repository / ".git/hook.yaml").write_text(json.dumps(hooks))
        (repository / _CHECKSTYLE[-1]).write_text(_CHECKSTYLE_RULES)
        for part, timer in _TIMERS.items():
            if part not in (skip or ()):
                timer(Stopwatch(repository, runs))


if __name__ == "__main__":
    typer.run(main)
