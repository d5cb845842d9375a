"""Letters that the terminal, pipe or file may lack."""

import codecs
import io
import os
import sys
import unicodedata


def keep_letters_readable() -> None:
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives pipes and files an old code page, which would lose guests' names.
            unasked = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if unasked else None, errors="lookalike")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """A plain space for a narrow one and e for ễ. Even a question mark is better than a crash."""
    assert isinstance(error, UnicodeEncodeError)
    plain = unicodedata.normalize("NFKD", error.object[error.start]).encode("ascii", "ignore")
    return plain.decode() or "?", error.start + 1
