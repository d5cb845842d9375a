"""Finds the rows and cells of a guest list, in pasted text or in a file."""

import re

from bunco.files.guest_list import messages
from bunco.files.guest_list.clutter import is_known_heading
from bunco.files.guest_list.guesses import find_header
from bunco.files.guest_list.names import around_contacts, looks_like_a_name
from bunco.files.guest_list.vocabulary import has
from bunco.files.sheets.delimited import cleaned, lines_of, possible_tables, share_split
from bunco.files.sheets.grid import Cells, Grid, as_text, filled, width


def sheet_rank(title: str, rows: list[Cells]) -> int:
    """Put a sheet of names first, and a sheet of substitutes or last year's guests after it."""
    names = sum(any(map(looks_like_a_name, around_contacts(as_text(row))[:1])) for row in rows)
    has_names = find_header(rows) is not None or names >= max(2, 0.7 * len(rows))
    return 2 * (not has_names) + has(title, "substitute", "unsure", "old")


def split_text(text: str) -> Grid:
    text = cleaned(text)
    if text.lstrip()[:11].upper() == "BEGIN:VCARD":
        return messages.contacts(text)
    lines = lines_of(text)
    if labeled := messages.chat(lines) or messages.recipients(lines):
        return labeled
    if own_lines := _after_headings(lines):
        return Grid(filled([line] for line in own_lines))
    whole, tables = filled([_unquoted(line)] for line in lines), possible_tables(text, lines)
    best = max(tables, key=_header_width)
    if _header_width(best) > 1:
        return Grid(best)
    # Under a lone "Name" header, a comma is part of the name, unless all names are on one line.
    header = find_header(whole)
    if header is not None and len(whole) > header + 2:
        return Grid(whole)
    best = max(tables, key=share_split)
    return Grid(best if share_split(best) >= 0.5 else whole)


def _header_width(rows: list[Cells]) -> int:
    header = find_header(rows)
    return 0 if header is None else width(rows[header])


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
