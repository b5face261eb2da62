"""A file's bytes to the one form that every later stage reads: UTF-8 with LF line ends."""

import io

from readlint.errors import ReadlintError

# The parser can need 350 bytes for each one, and must stay under 2 GB.
MAX_FILE_BYTES = 5 * 2**20


def normalise(data: bytes, encoding: str) -> bytes:
    try:
        reader = io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace", newline=None)
        text = reader.read()
    except UnicodeError as error:  # UTF-16 with no byte order mark, despite `errors`
        message = f"the `encoding` setting, {encoding}, does not fit this file"
        raise ReadlintError(message) from error
    return text.removeprefix("\ufeff").removesuffix("\x1a").encode(errors="replace")
