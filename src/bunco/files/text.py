"""Reading a file, and turning its bytes into text."""

import re
from pathlib import Path
from typing import NamedTuple

from bs4 import UnicodeDammit

from bunco.game.refusal import Malformed

# Without a byte order mark, the first of these that fits is used. The host can choose another.
ENCODINGS = ["utf_8", "cp1252", "mac_roman"]


class Text(NamedTuple):
    """Decoded text, with every line ending normalized to \\n, and the encoding it was read in."""

    text: str
    encoding: str


def read_file(path: str, largest: int) -> bytes:
    """Read at most `largest` + 1 bytes, which is enough to tell that a file is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(largest + 1)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Malformed("unreadable-file", path=path, cause=cause) from None


def decode(content: bytes, encoding: str = "") -> Text:
    found = UnicodeDammit(content, [encoding] if encoding else [], user_encodings=ENCODINGS)
    # Some exports are padded with NUL, or end in Ctrl-Z.
    text = (found.unicode_markup or "").replace("\0", "").rstrip("\x1a")
    if re.search(r"[\x01-\x08\x1a]", text):
        raise Malformed("not-text")
    return Text(re.sub(r"\r\r?\n|\r", "\n", text), found.original_encoding or "")
