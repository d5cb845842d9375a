"""Splits a file or pasted text into rows of cells."""

import csv
import re
from email.utils import getaddresses
from functools import partial

from bunco.files.guest_list.answers import is_answer
from bunco.files.guest_list.grid import Cells, Grid, filled, width
from bunco.files.guest_list.headers import find_header
from bunco.files.guest_list.remarks import MESSAGE_SEPARATOR, is_known_heading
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
_MARKUP = re.compile(
    r"""\s*(<\?xml|<!doctype|<html|<table|BEGIN:V|[\[{]\s*["{\[])""", re.IGNORECASE
)
_ACCENTED = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}")
# The timestamp before each message copied from a group chat.
_SENT_AT = re.compile(
    r"(?i)^\W{0,2}[\d./,: -]{0,17}\d[:.]\d\d(\s?[ap]\.?m\.?)?(, [\d./-]+)?(\]| -) (?=.+: )"
)
_RECIPIENTS = re.compile(r"(?im)^(?:to|cc|bcc|til|kopi|blindkopi): *")
_MAIL_HEADER = re.compile(r"(?i)(from|fra|subject|emne|date|dato|sent|sendt): ")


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
    lines = [line for line in text.splitlines() if line.strip(" \t,;\u00a0")]
    if len(lines) > MOST_ROWS:
        raise Malformed("too-many-rows", most=MOST_ROWS)
    # Reject a line with too many cells, allowing for a name and an address per guest.
    longest = max(lines, key=len, default="")
    check_length(len(re.split(r"[^\s,;|][ ]*[,;|\t]", longest, maxsplit=5000)) // 2)
    if own_lines := _messages(lines) or _recipients(lines) or _after_headings(lines):
        return Grid(filled([line] for line in own_lines))
    whole = filled([_unquoted(line)] for line in lines)
    tables = [_parsed(text, delimiter) for delimiter in "\t;,|" if delimiter in text]

    def header_width(rows: list[Cells]) -> int:
        header = find_header(rows)
        return width(rows[header]) if header is not None else 0

    def share_split(rows: list[Cells]) -> float:
        return sum(width(row) > 1 for row in rows) / len(rows) if rows else 0

    best = max(tables, key=header_width, default=[])
    if header_width(best) > 1:
        return Grid(best)
    # Under a lone "Name" header, a comma is part of the name, unless all names are on one line.
    header = find_header(whole)
    if header is not None and len(whole) > header + 2:
        return Grid(whole)
    best = max(tables, key=share_split, default=[])
    return Grid(best, [row[0] for row in whole]) if share_split(best) >= 0.5 else Grid(whole)


def _messages(lines: list[str]) -> list[str]:
    """Return one line per sender with all their messages, or [] if this is not a chat."""
    parts = [_SENT_AT.sub("", line).partition(": ") for line in lines]
    answers = sum(is_answer(said.strip()) and "," not in who for who, _, said in parts)
    if not any(map(_SENT_AT.match, lines)) and answers <= len(lines) / 2:
        return []
    chat: list[list[str]] = []
    by_sender: dict[str, list[str]] = {}
    for who, colon, said in parts:
        if colon and who in by_sender:
            by_sender[who].append(said.strip())
        else:
            chat.append([who + colon + said.rstrip()])
            by_sender |= {who: chat[-1]} if colon else {}
    return [MESSAGE_SEPARATOR.join(messages) for messages in chat]


def _recipients(lines: list[str]) -> list[str]:
    """Return a line with each recipient's name or address, or [] if this is not an email."""
    others = [line for line in lines if _MAIL_HEADER.match(line)]
    lines = [line for line in lines if not _MAIL_HEADER.match(line)]
    found = _addressed(lines)
    return [*(f"{line}:" for line in others), *found] if found else []


def _addressed(lines: list[str]) -> list[str]:
    several = any(line.count("@") > 1 and "<" in line for line in lines)
    if not (several or (lines and _RECIPIENTS.match(lines[0]))) or "@" not in lines[-1]:
        return []
    text = "\n".join(lines)
    separator = ";" if ";" in text else ","
    check_length(text.count("@") // 2)
    text = re.sub(r"(?<=>)\n", separator, _RECIPIENTS.sub(separator, text)).replace("\n", " ")
    if separator == ";":
        # Outlook separates recipients with semicolons, and does not quote "Quist, Marla".
        return [each.strip(" ,").replace('"', "") for each in text.split(";")]
    found = getaddresses([re.sub(r", *(?=,|$)", "", text).lstrip(", ")])
    if all("@" in address for _, address in found):
        return [name.strip("'") or address for name, address in found]
    unquoted = [each.strip(" ,") for each in re.split(r"(?<=>) *,", text) if each.strip(" ,")]
    return unquoted if all(each.count("@") == 1 for each in unquoted) else []


def _after_headings(lines: list[str]) -> list[str]:
    """Split lines such as "Table 1: Anne, Bea" into a line for the heading and one per name."""
    parts = [line.partition(":") for line in lines]
    inline_names = [is_known_heading(one.strip()) and rest.strip(" ,;\t") for one, _, rest in parts]
    if not any(inline_names):
        return []
    return [
        piece
        for line, (heading, _, _), names in zip(lines, parts, inline_names, strict=True)
        for piece in (
            [f"{heading}:", *re.split(r"[,;\t]| (?:and|og) ", names)] if names else [line]
        )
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
