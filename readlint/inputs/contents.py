"""Reads versions of files in one form, though git may store them in another than on disk."""

from collections.abc import Callable, Iterable

from readlint.errors import ReadlintError
from readlint.inputs.changed_files import FileChange, Version
from readlint.inputs.files import read_file
from readlint.inputs.git import Repository, split_nul
from readlint.inputs.text import MAX_FILE_BYTES, normalise

_FILTERS = ("filter", "ident")
_ENCODING = "working-tree-encoding"
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


class Contents:
    def __init__(
        self,
        repository: Repository,
        read_blob: Callable[[str], bytes],
        changes: Iterable[FileChange],
    ) -> None:
        self._repository = repository
        self._read_blob = read_blob
        paths = {f"{version.path}\0" for change in changes for version in change if version}
        listing = repository.run(
            "check-attr", "-z", "--stdin", *_FILTERS, _ENCODING, lines=paths
        )
        fields = iter(split_nul(listing))
        self._filtered: set[str] = set()
        self._encodings: dict[str, str] = {}
        for path, name, value in zip(fields, fields, fields, strict=True):
            if value in ("unspecified", "unset", ""):
                continue
            if name == _ENCODING:
                self._encodings[path] = value.upper().removesuffix("-BOM")
            else:
                self._filtered.add(path)

    def is_utf8(self, change: FileChange) -> bool:
        """git's own setting for the file is known, so readlint's does not apply."""
        present = change.new or change.old
        return present is not None and present.path in self._encodings

    def read_both(self, change: FileChange) -> tuple[bytes, bytes | None]:
        old, new = change
        earlier = self._read(old) if old else b""
        if old and new and self._is_only_touched(old, new):
            return earlier, earlier
        return earlier, self._read(new) if new else None

    def _is_only_touched(self, old: Version, new: Version) -> bool:
        """A filter need not give back what it was given, so let git compare."""
        if new.blob or new.path not in self._filtered:
            return False
        return self._repository.ask("hash-object", "--", new.path) == old.blob

    def _read(self, version: Version) -> bytes:
        path, blob = version
        if not blob:
            data = read_file(self._repository.root / path)
        elif path in self._filtered:
            data = self._repository.run_for_bytes(
                "cat-file", "--filters", f"--path={path}", blob
            )
        else:
            data = self._read_blob(blob)
            # git stores such a file as UTF-8, unless it went in before the attribute did.
            if not data.startswith(_UTF16_MARKS):
                return data
        if path not in self._encodings or len(data) > MAX_FILE_BYTES:
            return data
        try:
            return normalise(data, self._encodings[path])
        except (LookupError, ReadlintError) as error:
            encoding = self._encodings[path]
            raise ReadlintError(
                f"{path} cannot be read in its {_ENCODING}, {encoding}"
            ) from error
