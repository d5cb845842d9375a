"""Handles characters that the encoding of a terminal, pipe or file cannot represent."""

import codecs
import io
import os
import sys
import unicodedata


def keep_letters_readable() -> None:
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows uses a legacy code page for pipes and files, which would garble guests' names.
            force_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if force_utf8 else None, errors="lookalike")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """Replace an unencodable character with similar ASCII (e for ễ), or else a question mark."""
    assert isinstance(error, UnicodeEncodeError)
    plain = unicodedata.normalize("NFKD", error.object[error.start]).encode("ascii", "ignore")
    return plain.decode() or "?", error.start + 1
