"""Splits text into cells, at tabs, semicolons, commas, bars, dashes or several spaces."""

import csv
import re
from functools import partial

from bunco.files.sheets.grid import Cells, check_rows, filled, width
from bunco.game.players import MOST_PLAYERS
from bunco.game.refusal import Malformed

# A whole guest list may be on one line, with a name and an address for each guest.
MOST_CELLS = 2 * MOST_PLAYERS + 1


def cleaned(text: str) -> str:
    """Remove byte order marks, odd spaces and Excel's "sep=" line, for the functions below."""
    text = re.sub("[\u00a0\u2000-\u200a\u202f\u3000]", " ", text)
    return re.sub(r'\A"?sep=."?\n', "", text.replace("\ufeff", "").replace("\r\n", "\n"))


def lines_of(text: str) -> list[str]:
    """Return the lines that have any cells. Text past the limits is refused."""
    lines = [line for line in text.splitlines() if line.strip(" \t,;")]
    check_rows(len(lines))
    longest = max(lines, key=len, default="")
    if len(re.split(r"[^\s,;|][ ]*[,;|\t]", longest, maxsplit=MOST_CELLS)) > MOST_CELLS:
        raise Malformed("too-many-players", most=MOST_PLAYERS)
    return lines


def possible_tables(text: str, lines: list[str]) -> list[list[Cells]]:
    """Return the rows as each delimiter would split them. Dashes and spaces come last."""
    spaces = r"|(?<=\w) {2,}(?![ –—-])" if re.search(r"\w {3,}\w", text) else ""
    dashed = filled(re.split(f" [-–—] {spaces}", line) for line in lines)
    return [*(_parsed(text, each) for each in "\t;,|" if each in text), dashed]


def share_split(rows: list[Cells]) -> float:
    return sum(width(row) > 1 for row in rows) / len(rows) if rows else 0


def _parsed(text: str, delimiter: str) -> list[Cells]:
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    lines = text.split("\n")
    reader, rows, done = read(f"{line}\n" for line in [*lines, ""]), [], 0
    try:
        for row in reader:
            if reader.line_num <= len(lines):
                rows.append(row[:MOST_CELLS])
                done = reader.line_num
        # Any remaining lines follow an unclosed quotation mark, so parse each on its own.
        return filled(rows + [row[:MOST_CELLS] for line in lines[done:] for row in read([line])])
    except csv.Error:
        raise Malformed("not-a-list") from None
