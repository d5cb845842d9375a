"""Reads guest lists in the many formats that people save and paste."""

from bunco.files.guest_list.cells import read_cells, split_text
from bunco.files.guest_list.notes import lines_on, notes_on, reason_for
from bunco.files.guest_list.reading import guests_in
from bunco.files.guest_list.rows import LARGEST_FILE, GuestList, How, Row, told_apart

__all__ = [
    "LARGEST_FILE",
    "GuestList",
    "How",
    "Row",
    "lines_on",
    "notes_on",
    "pasted_guests",
    "read_guests",
    "reason_for",
    "told_apart",
]


def read_guests(content: bytes, how: How | None = None) -> GuestList:
    how = how or How()
    return guests_in(read_cells(content, how), how.column)


def pasted_guests(text: str) -> GuestList:
    return guests_in(split_text(text))
