"""From a file's bytes to rows of cells, whether it is text or a workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice

from bunco.files.guest_list.headers import find_header
from bunco.files.text import decode
from bunco.game.players import MOST_PLAYERS
from bunco.game.refusal import Malformed, Refusal, TooLarge

LARGEST_FILE = 5_000_000
LARGEST_UNPACKED = 30_000_000
MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_SHEETS = 20

Rows = list[list[str]]

_OTHER_KINDS = (
    b"%PDF",
    b"\xd0\xcf\x11\xe0",
    b"{\\rtf",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF8",
    b"\x1f\x8b",
)
_MARKUP = re.compile(
    r"""\s*(<\?xml|<!doctype|<html|<table|BEGIN:V|[\[{]\s*["{\[])""", re.IGNORECASE
)


def read_cells(content: bytes) -> tuple[Rows, list[str]]:
    """The rows that have anything in them; and for text that has columns, its lines as they are."""
    if len(content) > LARGEST_FILE:
        raise TooLarge("too-large", kilobytes=LARGEST_FILE // 1000)
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content), []
    if content.startswith(_OTHER_KINDS) or _MARKUP.match(text := decode(content)):
        raise Malformed("not-a-guest-list")
    return split_text(text)


def split_text(text: str) -> tuple[Rows, list[str]]:
    text = re.sub(r'\A"?sep=."?\n', "", text.replace("\ufeff", "").replace("\r\n", "\n"))
    lines = [line for line in text.splitlines() if line.strip(" \t,;\u00a0")]
    if len(lines) > MOST_ROWS:
        raise Malformed("too-many-rows", most=MOST_ROWS)
    whole = _filled([_unquoted(line)] for line in lines)
    tables = [_parsed(text, delimiter) for delimiter in "\t;,|" if delimiter in text]
    # Even with an address for each, nobody has so many guests on one line.
    if any(sum(map(bool, row)) > 2 * MOST_PLAYERS for rows in tables for row in rows):
        raise Malformed("too-many-players", most=MOST_PLAYERS)

    def header_width(rows: Rows) -> int:
        header = find_header(rows)
        return sum(map(bool, rows[header])) if header is not None else 0

    def share_split(rows: Rows) -> float:
        return sum(sum(map(bool, row)) > 1 for row in rows) / len(rows) if rows else 0

    best = max(tables, key=header_width, default=[])
    if header_width(best) > 1:
        return best, []
    # Under a lone "Name", a comma is part of the name; unless the names are all on one line.
    header = find_header(whole)
    if header is not None and len(whole) > header + 2:
        return whole, []
    best = max(tables, key=share_split, default=[])
    return (best, [row[0] for row in whole]) if share_split(best) >= 0.5 else (whole, [])


def _unquoted(line: str) -> str:
    line = line.strip(" \t,;\u00a0")
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', line)
    return quoted[1].replace('""', '"') if quoted else line


def _parsed(text: str, delimiter: str) -> Rows:
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    lines = text.split("\n")
    reader, rows, done = read(f"{line}\n" for line in [*lines, ""]), [], 0
    try:
        for row in reader:
            if reader.line_num <= len(lines):
                rows.append(row)
                done = reader.line_num
        # What is left was swallowed by a quotation mark that is never closed.
        return _filled(rows + [row for line in lines[done:] for row in read([line])])
    except csv.Error:
        raise Malformed("not-a-guest-list") from None


def _filled(rows: Iterable[Sequence[object]]) -> Rows:
    cleaned = (
        [" ".join(str("" if cell is None else cell).split()) for cell in row] for row in rows
    )
    return [row for row in cleaned if any(row)]


def _workbook(content: bytes) -> Rows:
    """The sheet that has a column of names; failing that, the one that was open."""
    # openpyxl parses with defusedxml, which is why that is installed.
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                raise TooLarge("unpacks-too-large", megabytes=LARGEST_UNPACKED // 1_000_000)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            sheets = []
            for sheet in sorted(visible, key=lambda sheet: sheet is not book.active)[:MOST_SHEETS]:
                # Exporters often state the wrong size.
                sheet.reset_dimensions()
                rows = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)
                sheets.append(_filled(filter(any, islice(rows, MOST_ROWS))))
                if find_header(sheets[-1]) is not None:
                    return sheets[-1]
    except Refusal:
        raise
    except Exception:
        # A damaged workbook can make its reader raise nearly anything.
        raise Malformed("not-a-guest-list") from None
    return next(filter(None, sheets), [])
