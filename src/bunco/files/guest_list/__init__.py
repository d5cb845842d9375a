"""Reads guest lists in the many formats that people save and paste.

`cells` splits the file into rows, `guesses` proposes what each column means, and `reading` makes
guests of them. The host can overrule every guess, through `How`.
"""

from bunco.files.guest_list.cells import read_cells, split_text
from bunco.files.guest_list.notes import list_notes, reason_for, report_lines, role_labels
from bunco.files.guest_list.reading import guests_in
from bunco.files.guest_list.rows import LARGEST_FILE, GuestList, How, Row, number_duplicates

__all__ = [
    "LARGEST_FILE",
    "GuestList",
    "How",
    "Row",
    "list_notes",
    "number_duplicates",
    "pasted_guests",
    "read_guests",
    "reason_for",
    "report_lines",
    "role_labels",
]


def read_guests(content: bytes, how: How | None = None) -> GuestList:
    how = how or How()
    return guests_in(read_cells(content, how), how)


def pasted_guests(text: str) -> GuestList:
    return guests_in(split_text(text), How())
