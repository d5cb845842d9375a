"""Finds the rows and cells of a guest list, in pasted text or in a file."""

import re

from bunco.files.guest_list import messages
from bunco.files.guest_list.clutter import is_known_heading
from bunco.files.guest_list.guesses import find_header
from bunco.files.guest_list.names import around_contacts, looks_like_a_name
from bunco.files.sheets.delimited import cleaned, lines_of, possible_tables, share_split
from bunco.files.sheets.grid import Cells, Grid, as_text, filled, width


def has_names(rows: list[Cells]) -> bool:
    names = sum(any(map(looks_like_a_name, around_contacts(as_text(row))[:1])) for row in rows)
    return find_header(rows) is not None or names >= max(2, 0.7 * len(rows))


def split_text(text: str) -> Grid:
    text = cleaned(text)
    if text.lstrip()[:11].upper() == "BEGIN:VCARD":
        return messages.contacts(text)
    lines = lines_of(text)
    if labeled := messages.chat(lines) or messages.recipients(lines):
        return labeled
    if len(pieces := [piece for line in lines for piece in _split_at_heading(line)]) > len(lines):
        return Grid(filled([piece] for piece in pieces))
    whole, tables = filled([_unquoted(line)] for line in lines), possible_tables(text, lines)
    best = max(tables, key=_header_width)
    if _header_width(best) > 1:
        return Grid(best)
    # Under a lone "Name" header, a comma is part of the name, unless all names are on one line.
    header = find_header(whole)
    if header is not None and len(whole) > header + 2:
        return Grid(whole)
    best = max(tables, key=share_split)
    if share_split(best) < 0.5:
        return Grid(whole)
    return messages.Dashed(best) if best is tables[-1] else Grid(best)


def _header_width(rows: list[Cells]) -> int:
    header = find_header(rows)
    return 0 if header is None else width(rows[header])


def _split_at_heading(line: str) -> list[str]:
    """Split a line such as "Table 1: Anne, Bea" into the heading and the names."""
    heading, _, names = line.partition(":")
    is_list = names.strip(" ,;\t") and is_known_heading(heading.strip())
    return [f"{heading}:", *re.split(r"[,;\t]", names)] if is_list else [line]


def _unquoted(line: str) -> str:
    line = line.strip(" \t,;")
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', line)
    return quoted[1].replace('""', '"') if quoted else line
