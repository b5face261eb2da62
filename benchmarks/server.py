"""Times `readlint server` from an edit to its diagnostics, and follows its memory."""

import json
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.stopwatch import resident_megabytes

_TIMED_EDITS = 200
_EDITS_FOR_MEMORY = 10_000
_WARNING = 2
_TANGLE = (
    "if (w[{n}] > {n}3 && (p == {n}1 || q < {n}7) && !u) r += x > {n}5 ? w[q] * {n} : -p % 9;"
)
_TANGLED_LINES = 12


class Latency(NamedTuple):
    median_ms: float
    p95_ms: float


class Figures(NamedTuple):
    first_ms: float  # from starting the server to the first diagnostics
    passing: Latency
    failing: Latency
    megabytes: dict[int, float]  # resident, after this many more edits


class Editor:
    def __init__(self, server: "subprocess.Popen[bytes]", file: Path) -> None:
        assert server.stdin and server.stdout
        self.pid = server.pid
        self._to_server = server.stdin
        self._from_server = server.stdout
        self._document: dict[str, Any] = {"uri": file.as_uri(), "version": 0}
        self.ask("initialize", {"processId": None, "rootUri": None, "capabilities": {}})
        self._send({"method": "initialized", "params": {}})
        text = file.read_text(encoding="utf-8", errors="replace")
        self.lines = text.split("\n")
        opened = {**self._document, "languageId": "java", "text": text}
        self._notify("textDocument/didOpen", {"textDocument": opened})

    def ask(self, method: str, params: dict[str, Any]) -> Any:
        self._send({"id": method, "method": method, "params": params})
        while (message := self._receive()).get("id") != method:
            pass
        return message["result"]

    def lenses(self) -> Any:
        return self.ask("textDocument/codeLens", {"textDocument": self._document})

    def replace_lines(self, start: int, end: int, text: str) -> Any:
        """The diagnostics that follow."""
        self._document["version"] += 1
        ends = {"start": {"line": start, "character": 0}, "end": {"line": end, "character": 0}}
        changes = [{"range": ends, "text": text}]
        params = {"textDocument": self._document, "contentChanges": changes}
        return self._notify("textDocument/didChange", params)

    def _notify(self, method: str, params: dict[str, Any]) -> Any:
        self._send({"method": method, "params": params})
        while True:
            message = self._receive()
            if message.get("method") == "window/showMessage":
                raise RuntimeError(message["params"]["message"])
            if message.get("params", {}).get("version") == self._document["version"]:
                return message["params"]["diagnostics"]

    def _send(self, message: dict[str, Any]) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._to_server.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._to_server.flush()

    def _receive(self) -> Any:
        length = int(self._from_server.readline().partition(b":")[2])
        while self._from_server.readline().strip():
            pass
        return json.loads(self._from_server.read(length))


def measure(file: Path, follows_memory: bool) -> Figures:
    """`file` is in a repository. Nothing is saved."""
    started = time.perf_counter()
    pipe = subprocess.PIPE
    with subprocess.Popen(["readlint", "server"], stdin=pipe, stdout=pipe) as server:
        editor = Editor(server, file.resolve())
        first_ms = 1000 * (time.perf_counter() - started)
        row = _row_in_a_method(editor)
        editor.replace_lines(row, row, "int count = 0;\n")
        passing = _time_edits(editor, row, fails=False)
        tangle = "".join(_TANGLE.format(n=n + 1) + "\n" for n in range(_TANGLED_LINES))
        editor.replace_lines(row + 1, row + 1, tangle)
        failing = _time_edits(editor, row, fails=True)
        megabytes = {0: resident_megabytes(editor.pid)}
        for done in range(1, _EDITS_FOR_MEMORY + 1) if follows_memory else ():
            _edit(editor, row, _TIMED_EDITS + done)
            if done % (_EDITS_FOR_MEMORY // 4) == 0:
                megabytes[done] = resident_megabytes(editor.pid)
    return Figures(first_ms, passing, failing, megabytes)


def _row_in_a_method(editor: Editor) -> int:
    """The first of the body, in the middle one of the methods that open on their own line."""
    rows = [lens["range"]["start"]["line"] for lens in editor.lenses()]
    opening = [row for row in rows if editor.lines[row].rstrip().endswith("{")]
    return opening[len(opening) // 2] + 1


def _edit(editor: Editor, row: int, number: int) -> Any:
    """No text comes twice, so that no cache can answer."""
    return editor.replace_lines(row, row + 1, f"int count = {number};\n")


def _time_edits(editor: Editor, row: int, fails: bool) -> Latency:
    times = []
    for number in range(1, _TIMED_EDITS + 1):
        started = time.perf_counter()
        diagnostics = _edit(editor, row, number)
        times.append(1000 * (time.perf_counter() - started))
        if any(each["severity"] == _WARNING for each in diagnostics) != fails:
            raise RuntimeError(f"the edited method should {'fail' if fails else 'pass'}")
    return Latency(statistics.median(times), statistics.quantiles(times, n=20)[-1])


def print_figures(figures: Figures) -> None:
    print(f"  first diagnostics: {figures.first_ms:.0f} ms after the start")
    for name, (median, p95) in (("passing", figures.passing), ("failing", figures.failing)):
        print(f"  edit in a {name} method: median {median:.1f} ms, 95% within {p95:.1f} ms")
    sizes = (f"{size:.0f} MB after {done:,}" for done, size in figures.megabytes.items())
    print(f"  memory by edits: {', '.join(sizes)}", flush=True)
