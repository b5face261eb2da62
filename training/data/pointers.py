"""Reads rated code out of git clones and unpacked sources, and checks its hash."""

import csv
import hashlib
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from readlint.errors import ReadlintError
from readlint.inputs.git import Repository
from readlint.inputs.text import normalise


class Pointer(NamedTuple):
    path: str
    line: int
    end_line: int
    sha: str

    @classmethod
    def of(cls, row: dict[str, str]) -> "Pointer":
        return cls(row["path"], int(row["line"]), int(row["end_line"]), row["sha"])

    def code_in(self, source: bytes) -> str:
        """Refuses other code than was rated, such as that of a newer release."""
        code = b"\n".join(source.split(b"\n")[self.line - 1 : self.end_line])
        if code_hash(code) != self.sha:
            raise ReadlintError(f"{self.path}:{self.line} is not the code that was rated")
        return code.decode()


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def code_hash(code: bytes) -> str:
    """The first eight hex digits of the SHA-256 of the code, without its ASCII whitespace."""
    return hashlib.sha256(b"".join(code.split())).hexdigest()[:8]


def clone_of(clones: Path, repo: str) -> Path:
    """`repo` is OWNER/NAME on GitHub, and its clone is in the folder OWNER/NAME."""
    if not (clones / repo / ".git").exists():
        command = f"git clone https://github.com/{repo} {clones / repo}"
        raise ReadlintError(f"there is no clone of {repo}: run `{command}`")
    return clones / repo


def read_source(path: Path) -> bytes:
    return normalise(path.read_bytes(), "utf-8")


def read_sources(clone: Path, names: Iterable[str]) -> Generator[bytes, None, None]:
    """Each name is a blob's hash, or COMMIT:PATH."""
    with Repository(clone).blobs() as read:
        for name in names:
            yield normalise(read(name), "utf-8")


def java_files(clone: Path, commit: str) -> Iterator[tuple[str, bytes]]:
    listing = Repository(clone).run("ls-tree", "-r", "-z", "--name-only", commit)
    paths = [path for path in listing.split("\0") if path.endswith(".java")]
    sources = read_sources(clone, (f"{commit}:{path}" for path in paths))
    yield from zip(paths, sources, strict=True)
