"""How the server starts and ends."""

import json
import subprocess
import sys

import pytest

from tests.projects import ENVIRONMENT, READLINT
from tests.samples import BAD, java


def framed(method, params=None, **more):
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more})
    return f"Content-Length: {len(body)}\r\n\r\n{body}".encode()


@pytest.mark.parametrize(
    ("ending", "status"),
    [(framed("shutdown", id=2) + framed("exit"), 0), (framed("exit"), 1), (b"", 0)],
    ids=["shutdown", "exit alone", "end of input"],
)
def test_it_ends_cleanly_and_prints_only_protocol(repo, ending, status):
    uri = (repo.path / "Cart.java").as_uri()
    opened = {"uri": uri, "languageId": "java", "version": 1, "text": java(BAD)}
    messages = framed("initialize", {"capabilities": {}}, id=1)
    messages += framed("textDocument/didOpen", {"textDocument": opened}) + ending
    done = subprocess.run(
        [*READLINT, "server", "--stdio"],
        input=messages,
        env=ENVIRONMENT,
        capture_output=True,
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (status, b"")
    before, *frames = done.stdout.split(b"Content-Length: ")
    assert before == b""
    assert frames
    assert all(json.loads(frame.partition(b"\r\n\r\n")[2])["jsonrpc"] for frame in frames)


def test_other_commands_do_not_import_pygls(repo):
    repo.write("Cart.java", java(BAD))
    done = repo.run(sys.executable, "-X", "importtime", "-m", "readlint", "diff")
    assert "readlint.engine.diff" in done.stderr
    assert "pygls" not in done.stderr
