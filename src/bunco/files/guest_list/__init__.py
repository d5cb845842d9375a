"""Reads guest lists in the many formats that people save and paste.

`text` finds the rows, `guesses` proposes what each column means, and `reading` makes guests of
them. The host can overrule every guess, through `How`.
"""

from bunco.files.guest_list.guesses import has_names
from bunco.files.guest_list.reading import guests_in
from bunco.files.guest_list.rows import GuestList, How, Row
from bunco.files.guest_list.text import split_text
from bunco.files.sheets import check_size, read_sheet

__all__ = ["GuestList", "How", "Row", "pasted_guests", "read_guests"]


def read_guests(content: bytes, how: How | None = None) -> GuestList:
    how = how or How()
    return guests_in(read_sheet(content, split_text, has_names, how.sheet, how.encoding), how)


def pasted_guests(text: str, how: How | None = None) -> GuestList:
    check_size(len(text))
    return guests_in(split_text(text), how or How())
