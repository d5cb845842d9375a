"""Text as people really save it."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from bunco.game.refusal import Malformed

# Left to choose among all, the library reads a short list as Czech or Chinese.
NARROW = ["utf_8", "cp1252", "mac_roman"]
WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# Offered both, the library takes "Bo €5" for the Mac's "Bo Ä5", and leaves the Mac's "Kåre" as
# "KŒre". So it is offered the Mac for bytes that make no word on Windows, and the host is asked.
_NO_WINDOWS_WORD = (
    rb"[\x81\x8d\x8f\x90\x9d]|[\xae\xaf][a-z]|[a-z]\x91(?![a-km-z])"
    rb"|([a-z]|[A-Z](?=.[a-z]))[\x87-\x8e\x9f\xbe\xbf]"
)


class Text(NamedTuple):
    """With \\n for every line end."""

    text: str
    encoding: str


def read_file(path: str, largest: int) -> bytes:
    """One byte more than `largest` at most, which is enough to refuse it."""
    try:
        with Path(path).open("rb") as file:
            return file.read(largest + 1)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Malformed("unreadable-file", path=path, cause=cause) from None


def decode(content: bytes, encoding: str = "") -> Text:
    # Any bytes can be read as UTF-16, so a stray NUL must not be taken for a sign of it.
    wide = content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) or content.count(0) > len(content) / 8
    narrow = ["utf_8", "mac_roman" if re.search(_NO_WINDOWS_WORD, content) else "cp1252"]
    encodings = [encoding] if encoding else WIDE if wide else narrow
    # Names are no language, and a table of them is no prose: neither may count against it.
    matches = from_bytes(content, cp_isolation=encodings, threshold=9, language_threshold=1)
    # It ranks ✓ below the same bytes as âœ“, but nothing is valid UTF-8 by chance.
    found = next((each for each in matches if each.encoding == "utf_8"), matches.best())
    if found is None or "\0" in str(found):
        raise Malformed("not-text")
    return Text(re.sub(r"\r\r?\n|\r", "\n", str(found)).rstrip("\x1a"), found.encoding)
