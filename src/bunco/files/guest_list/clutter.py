"""The text around the names in a list: titles, headings, totals and bullets."""

import re
from itertools import pairwise

from bunco.files.guest_list.names import starts_with_emoji
from bunco.files.guest_list.values import is_no, role_of, table_label
from bunco.files.guest_list.vocabulary import any_of, has, is_only, starts
from bunco.files.sheets.grid import Cells, as_text, width

_NUMBER = r"#?\(?\d{1,4}(?:[.):](?!\d)|\s+[-–](?=\s)|\ufe0f?\u20e3)"
_MARKER = re.compile(
    rf"(?:(?:{_NUMBER}|[-*+](?=\s|[^\W\d])|[•·▪◦‣●○–—☐☑✓✔✅🔟]|\[[ xX]?\])\ufe0f?\s*)+"
)
_LEADING_EMOJI = re.compile(r"[^\w#(\"'<=+@]+(?=[\w#(])")
_BARE_NUMBER = re.compile(r"\d{1,4}\s+")
# A year, unless it is part of a phone number.
_TITLE = re.compile(r"^#+\s|^```|:$|(?<![\d-])(?<!\d{3}[ .)])\b(19|20)\d\d\b(?!-\d{4})")
_COUNT = re.compile(r" ?\([^()]*\)(?=:?$)")


def is_clutter(row: Cells, header: Cells) -> bool:
    """Whether the row is a heading, a total, a line of dashes, or the header again."""
    text = as_text(row)
    is_other = starts(text, "footer") or re.fullmatch(r"[-=_`|:\s]+", text)
    return bool(is_other or heading_in(row)) or (width(header) > 1 and row == header)


def greeting_and_signature(rows: list[Cells]) -> list[int]:
    """Return a letter's first row, and its last rows from a line such as "Best wishes" on."""
    greeting = [0] if rows and starts(as_text(rows[0]), "greeting") else []
    last = range(max(len(rows) - 5, 2), len(rows))
    start = next((at for at in last if is_only(as_text(rows[at]), "sign-off")), len(rows))
    return [*greeting, *range(start, len(rows))]


def is_known_heading(text: str) -> bool:
    """Whether a line such as "Table 2" or "Not going (3)" is about the names under it."""
    text = _COUNT.sub("", text).rstrip(":")
    if is_no(text):
        return len(text) > 1 and starts(text, "no", "declines", "polite")
    role = role_of(text) if len(text) > 1 else None
    return is_only(text, "payment") if role == "paid" else bool(role)


def heading_in(row: Cells) -> str:
    """Return the row's text if it is a heading for the names under it."""
    text = as_text(row).strip("*_#=-– ")
    is_heading = width(row) == 1 and (text.endswith(":") or is_known_heading(text))
    return _COUNT.sub("", text).rstrip(":") if is_heading else ""


def numbered_headings(rows: list[Cells]) -> dict[int, str]:
    """Find headings such as "Mesa 1" and "Mesa 2", in any language, and return their numbers."""
    matches = (width(r) == 1 and re.fullmatch(r"([^\W\d]+) (\d{1,3}):?", as_text(r)) for r in rows)
    found = {at: match for at, match in enumerate(matches) if match}
    is_one_word = len({match[1] for match in found.values()}) == 1 < len(found)
    have_names = 0 in found and all(b - a > 2 for a, b in pairwise([*found, len(rows) + 1]))
    return {at: match[2] for at, match in found.items()} if is_one_word and have_names else {}


def title_rows(rows: list[Cells]) -> int:
    """Count the titles at the top of a list that has no header. Only clear ones count."""
    texts = [as_text(row) for row in rows[:50]]
    marked = [bool(_MARKER.match(text)) or starts_with_emoji(text) for text in texts]
    is_wide = sum(width(row) > 1 for row in rows[:50]) > max(len(texts) / 2, 1)
    start = 0
    while start < min(len(rows) - 1, 4) and width(rows[start]) == 1:
        text, later = texts[start], marked[start + 2 :]
        is_sentence = len(text.split()) > 2 and not text.istitle()
        unlike_the_rest = (len(later) > 1 and all(later)) or (is_wide and is_sentence)
        titled = _TITLE.search(text) or has(text, "title") or unlike_the_rest
        if marked[start] or is_known_heading(text) or not titled or numbered_headings(rows[start:]):
            break
        start += 1
    return start


def split_single_row(row: Cells) -> list[Cells]:
    """Split a single row such as "Anne, Bea Lee, Jr. and Cato" into a row for each name."""
    cells = [*filter(None, row)]
    if len(cells) < 2:
        return [cells]
    cells[0] = cells[0].rpartition(": ")[2]
    last = cells.pop()
    last = last.removesuffix(".") if len(last.split()[-1]) > 3 else last
    names: list[Cells] = []
    for cell in (*cells, *filter(None, re.split(rf"(?:^|\s){any_of('and')}\s", last))):
        if names and is_only(cell, "suffix"):
            names[-1][0] += f", {cell}"
        else:
            names.append([cell])
    return names


def flatten_table_plan(rows: list[Cells]) -> list[Cells]:
    """Flatten a plan with a column or row per table into headings, each followed by its names."""
    if rows and width(rows[0]) > 1 and all(map(table_label, filter(None, rows[0]))):
        columns = range(len(rows[0]))
        return [[row[at]] for at in columns for row in rows if at < len(row) and row[at]]
    firsts = [row[0] for row in rows]
    if rows and all(map(table_label, firsts)) and len({*firsts}) == len(firsts):
        return [[cell] for row in rows for cell in row if cell]
    return rows


def unstack(header: Cells, rows: list[Cells]) -> tuple[Cells, list[Cells]]:
    """Put lists that stand side by side, under the same headings, one below the other."""
    first = next(filter(None, header), "")
    edges = [at for at, cell in enumerate(header) if first and cell == first]
    blocks = [slice(*pair) for pair in pairwise([*edges, None])]
    if len(blocks) < 2 or len({as_text(header[block]) for block in blocks}) > 1:
        return header, rows
    return header[blocks[0]], [type(r)(r[block]) for block in blocks for r in rows if any(r[block])]


def without_markers(typed: list[str]) -> list[str]:
    """Strip bullets and numbering. An emoji or bare number stays unless the others have one too."""

    def after(marker: re.Pattern[str], text: str) -> str:
        return text[found.end() :] if (found := marker.match(text)) else text

    mostly_emoji = sum(map(starts_with_emoji, typed)) > max(sum(map(bool, typed)) / 2, 1)
    # A leading thumbs-down or cross is an answer, so move it to where answers go: after the name.
    typed = [
        f"{after(_LEADING_EMOJI, t)} {t[0]}" if starts_with_emoji(t) and is_no(t[0]) else t
        for t in typed
    ]
    if mostly_emoji:
        typed = [after(_LEADING_EMOJI, t) if starts_with_emoji(t) else t for t in typed]
    given = [each for each in typed if each]
    numbered = len(given) > 1 and all(map(_BARE_NUMBER.match, given))
    marker = _BARE_NUMBER if numbered and not all(map(_MARKER.match, given)) else _MARKER
    return [after(marker, each) for each in typed]
