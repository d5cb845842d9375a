"""Finds the rows and cells in text: a table, notes, a group chat, an email or phone contacts."""

import re

import vobject
from vobject.base import VObjectError

from bunco.files.guest_list.clutter import is_known_heading
from bunco.files.guest_list.guesses import find_header
from bunco.files.guest_list.rows import check_length
from bunco.files.guest_list.values import is_answer
from bunco.files.guest_list.vocabulary import any_of
from bunco.files.sheets.delimited import cleaned, lines_of, possible_tables, share_split
from bunco.files.sheets.grid import Cells, Grid, filled, width
from bunco.game.refusal import Malformed

# The timestamp before each message copied from a group chat.
_SENT_AT = re.compile(
    r"(?i)^\W{0,2}[\d./,: -]{0,17}\d[:.]\d\d(\s?[ap]\.?m\.?)?(, [\d./-]+)?(\]| -) (?=.+: )"
)
_RECIPIENTS = re.compile(rf"(?m)^{any_of('to')}: *")
_MAIL_HEADER = re.compile(rf"{any_of('from')}: ")


def split_text(text: str) -> Grid:
    text = cleaned(text)
    if text.lstrip()[:11].upper() == "BEGIN:VCARD":
        return _contacts(text)
    lines = lines_of(text)
    if message := _chat(lines) or _recipients(lines):
        return message
    if len(pieces := [piece for line in lines for piece in _split_at_heading(line)]) > len(lines):
        return Grid(filled([piece] for piece in pieces))
    whole, tables = filled([_unquoted(line)] for line in lines), possible_tables(text, lines)
    best = max(tables, key=_header_width)
    if _header_width(best) > 1:
        return Grid(best)
    best, header = max(tables, key=share_split), find_header(whole)
    # Under a lone "Name" header, a comma is part of the name, unless all names are on one line.
    if share_split(best) < 0.5 or (header is not None and len(whole) > header + 2):
        return Grid(whole)
    return Grid(best, implied=[] if best is tables[-1] else None)


def _header_width(rows: list[Cells]) -> int:
    return 0 if (header := find_header(rows)) is None else width(rows[header])


def _split_at_heading(line: str) -> list[str]:
    """Split a line such as "Table 1: Anne, Bea" into the heading and the names."""
    heading, _, names = line.partition(":")
    is_list = names.strip(" ,;\t") and is_known_heading(heading.strip())
    return [f"{heading}:", *re.split(r"[,;\t]", names)] if is_list else [line]


def _unquoted(line: str) -> str:
    return re.sub(r'^"((?:[^"]|"")*)"$', lambda m: m[1].replace('""', '"'), line.strip(" \t,;"))


def _chat(lines: list[str]) -> Grid | None:
    """Return each sender with the last message that answers yes or no, or else the first."""
    parts = [_SENT_AT.sub("", line).partition(": ") for line in lines]
    answers = sum(is_answer(said.strip()) and "," not in who for who, _, said in parts)
    if not any(map(_SENT_AT.match, lines)) and answers <= len(lines) / 2:
        return None
    said_by: dict[str, str] = {}
    for who, _, said in parts:
        if who not in said_by or is_answer(said.strip()):
            said_by[who] = said
    return Grid(filled(said_by.items()), implied=["name", "answer"])


def _recipients(lines: list[str]) -> Grid | None:
    lines = [line for line in lines if not _MAIL_HEADER.match(line)]
    several = any(line.count("@") > 1 and "<" in line for line in lines)
    if not (several or (lines and _RECIPIENTS.match(lines[0]))) or "@" not in lines[-1]:
        return None
    check_length(sum(line.count("@") for line in lines) // 2)
    # A recipient ends at a semicolon or an address. Outlook does not quote "Quist, Marla".
    text = _RECIPIENTS.sub(";", "\n".join(lines)).replace('"', "")
    found = re.findall(r"[^@;]+(?:@[^\s,;]*)?", text)
    return Grid(filled([each.strip(", \n")] for each in found), implied=["name"])


def _contacts(text: str) -> Grid:
    check_length(text.upper().count("BEGIN:VCARD"))
    text = "\n".join(line.rstrip() for line in text.strip().split("\n"))
    try:
        cards = vobject.readComponents(text, ignoreUnreadable=True, allowQP=True)
        rows = [[*map(card.getChildValue, ("fn", "n", "tel"))] for card in cards]
    except (VObjectError, ValueError, LookupError):
        raise Malformed("not-a-list") from None
    return Grid(filled([fn or n, tel] for fn, n, tel in rows), implied=["name", "phone"])
