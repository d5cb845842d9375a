"""Detects and removes the text around the names in a list: titles, totals and bullets."""

import re

from bunco.files.guest_list.answers import THUMBS_DOWN, is_answer
from bunco.files.guest_list.grid import Cells, as_text, width
from bunco.files.guest_list.headers import heading_of
from bunco.files.guest_list.names import EMAIL, LONGEST_CELL, starts_with_emoji
from bunco.files.guest_list.remarks import is_known_heading, table_label

_NUMBER = r"#?\(?\d{1,4}(?:[.):](?!\d)|\s+[-–](?=\s)|\ufe0f?\u20e3)"
_MARKER = re.compile(
    rf"(?:(?:{_NUMBER}|[-*+](?=\s|[^\W\d])|[•·▪◦‣●○–—☐☑✓✔🔟]|\[[ xX]?\])\ufe0f?\s*)+"
)
_LEADING_EMOJI = re.compile(r"[^\w#(\"'<=+@]+(?=[\w#(])")
_BARE_NUMBER = re.compile(r"\d{1,4}\s+")
_TITLE = re.compile(
    r"^#+\s|^```|:$|(?<![\d-])\b(19|20)\d\d\b(?!-\d{4})|"
    r"^\W*bun[ck]o ?(night|kveld|party|.*(day|dag|\d))|"
    r"\b(list|guests|players|roster|attendees|rsvps?|exported|report|\w*liste|gjester|spillere"
    r"|delta[kg]ere|påmeldte)\b",
    re.IGNORECASE,
)
_FOOTER = re.compile(
    r"(grand |sub)?(total|totalt|totals|antall|i alt|til sammen|number of|headcount)\b.*"
    r"|(sum|count|collected|balance|innbetalt|saldo)\b"
    r"( (betalt|innbetalt|paid|of \w+|gjester|delta[kg]ere|spillere))?\W*(\d.*)?"
    r"|(last |sist )?(updated|printed|exported|generated|as of|oppdatert|skrevet ut|eksportert)\b.*"
    r"|(page|side) \d+( (of|av) \d+)?|(notes?|nb|obs|ps): .*"
    r"|\(?\d+ (rows|guests|players|people|gjester|personer|spillere|påmeldte).*|[-=_`|:\s]+",
    re.IGNORECASE,
)


def is_footer(row: Cells) -> bool:
    return bool(_FOOTER.fullmatch(as_text(row)))


def could_be_name(cell: str) -> bool:
    """Whether the cell could be a name, rather than an email, number, date, table or answer."""
    letters = sum(letter.isalpha() for letter in cell)
    other = is_answer(cell) or table_label(cell) or EMAIL.fullmatch(cell[:LONGEST_CELL])
    return letters > sum(map(str.isdigit, cell)) and not other


def without_title(rows: list[Cells]) -> tuple[list[Cells], list[Cells]]:
    """Split a list with no header into its title rows and the rest. Only clear titles count."""
    texts = [as_text(row) for row in rows]
    marked = [bool(_MARKER.match(text)) or starts_with_emoji(text) for text in texts]
    start = 0
    while start < min(len(rows) - 1, 4) and width(rows[start]) == 1:
        text, later = texts[start], slice(start + 2, None)
        unlike_the_rest = not marked[start] and len(marked[later]) > 1 and all(marked[later])
        titled = _TITLE.search(text) or heading_of(text) or unlike_the_rest
        # A phone number can have what looks like a year in it.
        if _MARKER.match(text) or not titled or re.search(r"\d{3}[ .)-]+\d{4}$", text):
            break
        start += 1
    return rows[:start], rows[start:]


def split_single_row(row: Cells) -> Cells:
    """Split a single row such as "Anne, Bea and Cato" into names."""
    cells = [*filter(None, row)]
    if len(cells) < 2:
        return cells
    cells[0] = cells[0].rpartition(": ")[2]
    last = cells[-1].removesuffix(".") if len(cells[-1].split()[-1]) > 3 else cells[-1]
    return [*cells[:-1], *filter(None, re.split(r"(?:^|\s)(?:and|og)\s", last))]


def flatten_table_plan(rows: list[Cells]) -> list[Cells]:
    """Flatten a plan with a column or row per table into headings, each followed by its names."""
    if rows and width(rows[0]) > 1 and all(map(table_label, filter(None, rows[0]))):
        columns = range(len(rows[0]))
        return [[row[at]] for at in columns for row in rows if at < len(row) and row[at]]
    firsts = [row[0] for row in rows]
    if rows and all(map(is_known_heading, firsts)) and len({*firsts}) == len(firsts):
        return [[cell] for row in rows for cell in row if cell]
    return rows


def without_markers(typed: list[str]) -> list[str]:
    """Strip bullets and numbering. An emoji or bare number stays unless the others have one too."""
    given = [each for each in typed if each]
    mostly_emoji = sum(map(starts_with_emoji, given)) > max(len(given) / 2, 1)

    def after(marker: re.Pattern[str], text: str) -> str:
        return text[found.end() :] if (found := marker.match(text)) else text

    # A leading thumbs-down or cross is an answer, so move it to where answers go: after the name.
    typed = [
        f"{after(_LEADING_EMOJI, t)} {t[0]}" if t and t[0] in THUMBS_DOWN else t for t in typed
    ]
    if mostly_emoji:
        typed = [after(_LEADING_EMOJI, t) if starts_with_emoji(t) else t for t in typed]
        given = [each for each in typed if each]
    numbered = len(given) > 1 and all(map(_BARE_NUMBER.match, given))
    marker = _BARE_NUMBER if numbered and not all(map(_MARKER.match, given)) else _MARKER
    return [after(marker, each) for each in typed]
