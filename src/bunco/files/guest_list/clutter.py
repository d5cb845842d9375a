"""The text around the names in a list: titles, headings, totals and bullets."""

import re
from itertools import pairwise, zip_longest

from bunco.files.guest_list.values import is_no, role_of, table_label
from bunco.files.guest_list.vocabulary import any_of, has, is_only, starts
from bunco.files.sheets.grid import Cells, as_text, filled, width

_NUMBER = r"#?\(?\d{1,4}(?:[.):](?!\d)|\s+[-–](?=\s)|\ufe0f?\u20e3)"
_MARKER = re.compile(
    rf"(?:(?:{_NUMBER}|[a-z]\)|[-*+](?=\s|[^\W\d])|[•·▪◦‣●○–—☐☑✓✔✅🔟]|\[[ xX]?\])\ufe0f?\s*)+"
)
_EMOJI = re.compile(r"[\u2190-\u2bff\U0001f000-\U0001faff][^\w#(\"'<=+@]*(?=[\w#(])")
_BARE_NUMBER = re.compile(r"\d{1,4}\s+")
# A year, unless it is part of a phone number.
_TITLE = re.compile(r"^#+\s|^```|:$|(?<![\d-])(?<!\d{3}[ .)])\b(19|20)\d\d\b(?!-\d{4})")
_COUNT = re.compile(r" ?\([^()]*\)(?=:?$)")


def is_clutter(row: Cells, header: Cells) -> bool:
    """Whether the row is a heading, a total or note, a line of dashes, or the header again."""
    text = as_text(row)
    is_other = starts(text, "note") or re.fullmatch(r"[-=_`|:\s]+", text)
    return bool(is_other or heading_in(row)) or (width(header) > 1 and row == header)


def is_known_heading(text: str) -> bool:
    """Whether a line such as "Table 2" or "Not going (3)" is about the names under it."""
    text = _COUNT.sub("", text).rstrip(":")
    if is_no(text):
        return len(text) > 1 and starts(text, "no", "declines", "polite")
    role = role_of(text) if len(text) > 1 else None
    return is_only(text, "payment") if role == "paid" else bool(role) or is_only(text, "sign-off")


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
    marked = [_MARKER.match(text) or _EMOJI.match(text) for text in texts]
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
    if width(row) < 2:
        return [[as_text(row)]]
    text = re.sub(r"\A.*: |(?<=\w{3})\.\Z", "", "\n".join(filter(None, row)))
    text = re.sub(rf"(?m)\n(?={any_of('suffix')}$)", ", ", text)
    return filled([name] for name in re.split(rf"\s{any_of('and')} (?=.*\Z)|\n", text))


def flatten_table_plan(rows: list[Cells]) -> list[Cells]:
    """Flatten a plan with a column or row per table into headings, each followed by its names."""
    if rows and width(rows[0]) > 1 and all(map(table_label, filter(None, rows[0]))):
        return filled([cell] for column in zip_longest(*rows) for cell in column)
    has_a_table_each = len({*filter(None, (table_label(row[0]) for row in rows))}) == len(rows)
    return filled([cell] for row in rows for cell in row) if has_a_table_each else rows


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
    given = [*filter(None, typed)]
    has_emoji = sum(bool(_EMOJI.match(text)) for text in given) > max(len(given) / 2, 1)
    has_numbers = len(given) > 1 and all(map(_BARE_NUMBER.match, given))
    marker = _BARE_NUMBER if has_numbers and not all(map(_MARKER.match, given)) else _MARKER

    def bare(text: str) -> str:
        if (emoji := _EMOJI.match(text)) and is_no(text[0]):
            # A leading thumbs-down is an answer, so move it to where answers go: after the name.
            return f"{text[emoji.end() :]} {text[0]}"
        found = marker.match(text) or (emoji if has_emoji else None)
        return text[found.end() :] if found else text

    return [*map(bare, typed)]
