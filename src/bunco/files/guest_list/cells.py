"""Splits a file or pasted text into rows of cells."""

import csv
import re
from functools import partial

from bunco.files.guest_list import messages
from bunco.files.guest_list.clutter import is_known_heading
from bunco.files.guest_list.grid import Cells, Grid, filled, width
from bunco.files.guest_list.guesses import find_header
from bunco.files.guest_list.rows import LARGEST_FILE, MOST_ROWS, Choice, How, check_length
from bunco.files.guest_list.workbook import read_workbook
from bunco.files.text import ENCODINGS, decode
from bunco.game.refusal import Malformed, TooLarge

_UNSUPPORTED_SIGNATURES = (
    b"%PDF",
    b"\xd0\xcf\x11\xe0",
    b"{\\rtf",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF8",
    b"\x1f\x8b",
)
_MARKUP = re.compile(r"""(?i)\s*(<\?xml|<!doctype|<html|<table|BEGIN:VCAL|[\[{]\s*["{\[])""")
_ACCENTED = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}")


def read_cells(content: bytes, how: How) -> Grid:
    if len(content) > LARGEST_FILE:
        raise TooLarge("too-large", kilobytes=LARGEST_FILE // 1000)
    if content.startswith(b"PK\x03\x04"):
        return read_workbook(content, how.sheet)
    if how.encoding not in ("", *ENCODINGS):
        raise Malformed("bad-choice", option="encoding", value=how.encoding, choices=ENCODINGS)
    if content.startswith(_UNSUPPORTED_SIGNATURES):
        raise Malformed("not-a-guest-list")
    text, encoding = decode(content, how.encoding)
    if _MARKUP.match(text):
        raise Malformed("not-a-guest-list")
    grid = split_text(text)
    # Windows and Mac encodings read the same bytes as different letters, so let the host choose.
    if encoding in ENCODINGS[1:] and (words := _ACCENTED.findall(content)):
        word = max(words, key=len)
        samples = {each: word.decode(each, "replace") for each in ENCODINGS[1:]}
        grid.choices = [Choice("encoding", *each, each[0] == encoding) for each in samples.items()]
    return grid


def split_text(text: str) -> Grid:
    text = re.sub(r'\A"?sep=."?\n', "", text.replace("\ufeff", "").replace("\r\n", "\n"))
    if text.lstrip()[:11].upper() == "BEGIN:VCARD":
        return messages.contacts(text)
    lines = [line for line in text.splitlines() if line.strip(" \t,;\u00a0")]
    if len(lines) > MOST_ROWS:
        raise Malformed("too-many-rows", most=MOST_ROWS)
    # Reject a line with too many cells, allowing for a name and an address per guest.
    longest = max(lines, key=len, default="")
    check_length(len(re.split(r"[^\s,;|][ ]*[,;|\t]", longest, maxsplit=5000)) // 2)
    if grid := messages.chat(lines) or messages.recipients(lines):
        return grid
    if own_lines := _after_headings(lines):
        return Grid(filled([line] for line in own_lines))
    whole = filled([_unquoted(line)] for line in lines)
    tables = [_parsed(text, delimiter) for delimiter in "\t;,|" if delimiter in text]
    tables.append(filled(re.split(r" [-–—] ", line) for line in lines))

    def header_width(rows: list[Cells]) -> int:
        header = find_header(rows)
        return width(rows[header]) if header is not None else 0

    def share_split(rows: list[Cells]) -> float:
        return sum(width(row) > 1 for row in rows) / len(rows) if rows else 0

    best = max(tables, key=header_width)
    if header_width(best) > 1:
        return Grid(best)
    # Under a lone "Name" header, a comma is part of the name, unless all names are on one line.
    header = find_header(whole)
    if header is not None and len(whole) > header + 2:
        return Grid(whole)
    best = max(tables, key=share_split)
    return Grid(best if share_split(best) >= 0.5 else whole)


def _after_headings(lines: list[str]) -> list[str]:
    """Split lines such as "Table 1: Anne, Bea" into a line for the heading and one per name."""
    parts = [line.partition(":") for line in lines]
    inline_names = [is_known_heading(one.strip()) and rest.strip(" ,;\t") for one, _, rest in parts]
    if not any(inline_names):
        return []
    return [
        piece
        for line, (heading, _, _), names in zip(lines, parts, inline_names, strict=True)
        for piece in ([f"{heading}:", *re.split(r"[,;\t]", names)] if names else [line])
    ]


def _unquoted(line: str) -> str:
    line = line.strip(" \t,;\u00a0")
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', line)
    return quoted[1].replace('""', '"') if quoted else line


def _parsed(text: str, delimiter: str) -> list[Cells]:
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    lines = text.split("\n")
    reader, rows, done = read(f"{line}\n" for line in [*lines, ""]), [], 0
    try:
        for row in reader:
            if reader.line_num <= len(lines):
                rows.append(row)
                done = reader.line_num
        # Any remaining lines follow an unclosed quotation mark, so parse each on its own.
        return filled(rows + [row for line in lines[done:] for row in read([line])])
    except csv.Error:
        raise Malformed("not-a-guest-list") from None
