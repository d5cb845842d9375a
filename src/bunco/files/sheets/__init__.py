"""Reads a spreadsheet or a text file as rows of cells, whatever the rows mean."""

import re
from collections.abc import Callable

from bunco.files.sheets.grid import Choice, Grid
from bunco.files.sheets.workbook import Suits, read_workbook
from bunco.files.text import ENCODINGS, decode
from bunco.game.refusal import Malformed, TooLarge

LARGEST_FILE = 5_000_000

# How PDF, RTF, old Office and JPEG files begin. Other binary files fail as text.
_UNSUPPORTED_SIGNATURES = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\xff\xd8\xff")
_MARKUP = re.compile(r"""(?i)\s*(<\?xml|<!doctype|<html|<table|BEGIN:VCAL|[\[{]\s*["{\[])""")
_ACCENTED = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}")


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise TooLarge("too-large", kilobytes=LARGEST_FILE // 1000)


def read_sheet(
    content: bytes, split: Callable[[str], Grid], suits: Suits, sheet: str = "", encoding: str = ""
) -> Grid:
    """Read a file. Text is passed to `split`. A workbook's first sheet that `suits` is read."""
    check_size(len(content))
    if content.startswith(b"PK\x03\x04"):
        rows, title, titles = read_workbook(content, sheet, suits)
        return Grid(rows, [Choice("sheet", t, t, t == title) for t in titles if len(titles) > 1])
    if encoding not in ("", *ENCODINGS):
        raise Malformed("bad-choice", option="encoding", value=encoding, choices=ENCODINGS)
    if content.startswith(_UNSUPPORTED_SIGNATURES):
        raise Malformed("not-a-list")
    text, encoding = decode(content, encoding)
    if _MARKUP.match(text):
        raise Malformed("not-a-list")
    grid = split(text)
    # Windows and Mac encodings read the same bytes as different letters, so let the host choose.
    if encoding in ENCODINGS[1:] and (words := _ACCENTED.findall(content)):
        word = max(words, key=len)
        samples = {each: word.decode(each, "replace") for each in ENCODINGS[1:]}
        grid.choices = [Choice("encoding", *each, each[0] == encoding) for each in samples.items()]
    return grid
