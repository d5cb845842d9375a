"""Turns rows of cells into guests."""

from collections.abc import Iterator
from dataclasses import replace

from bunco.files.guest_list import clutter, columns
from bunco.files.guest_list.columns import NameColumns, Reading, key_of
from bunco.files.guest_list.extra_columns import ExtraColumns
from bunco.files.guest_list.grid import Cells, Grid, Hidden, as_text, width
from bunco.files.guest_list.headers import find_header
from bunco.files.guest_list.names import LONGEST_CELL, contacts_in, people_in
from bunco.files.guest_list.remarks import Section, section_of
from bunco.files.guest_list.rows import Choice, GuestList, Row, check_length, number_duplicates

MOST_CHOICES = 12
LONGEST_SAMPLE = 50
_LINES: Reading = (NameColumns((0,)),)


def guests_in(grid: Grid, column: str = "") -> GuestList:
    sheet = _Sheet(grid, column)
    key = column.lower() or next(iter(sheet.readings), "")
    if key and key not in sheet.readings:
        sheet.readings[key] = columns.chosen(column, sheet.header)
    guests = sheet.read(key) if key else GuestList([sheet.nameless(row) for row in sheet.rows])
    guests.unclear = sheet.unclear and not column
    offered = [*sheet.readings][:MOST_CHOICES] if len(sheet.readings) > 1 else []
    choices = [Choice("column", each, sheet.sample(each), each == key) for each in offered]
    guests.choices = choices + grid.choices
    return guests


class _Sheet:
    """A grid split into title, optional header and rows, with the ways to read names from it."""

    def __init__(self, grid: Grid, column: str) -> None:
        at, self.header = find_header(grid.rows), []
        if at is None:
            self.above, rows = clutter.without_title(grid.rows)
            rows = clutter.flatten_table_plan(rows)
        else:
            self.above, self.header, rows = grid.rows[:at], grid.rows[at], grid.rows[at + 1 :]
        self.rows, self.lines = rows, [[line] for line in grid.lines[len(self.above) :]]
        body = [row for row in rows if not self._non_guest_row(row)]
        readings = columns.readings_from_header(self.header, body)
        if len(body) == 1 and width(self.header) <= 1 and not column:
            one, at = body[0], rows.index(body[0])
            rows[at : at + 1] = [[name] for name in clutter.split_single_row(one)]
            self.readings, self.unclear = {"1": _LINES}, False
            return
        name_like = columns.name_like_columns(body)
        named = body and column and column.casefold() in map(str.casefold, body[0])
        if not self.header and (named or columns.has_unknown_header(body, name_like)):
            self.header = body[0]
            self.above.append(rows.pop(rows.index(body[0])))
        singles = [(NameColumns((each,)),) for each in name_like]
        if not readings:
            pairs = [name_like[:2], name_like[1::-1]] if len(name_like) > 1 else []
            readings = [*singles, *((NameColumns(tuple(pair)),) for pair in pairs)]
        self.unclear = len(readings) > 1
        self.readings = {key_of(each): each for each in readings}
        if self.unclear and not self.header:
            self.readings["all"] = tuple(NameColumns((at,)) for at in range(max(map(len, body))))
            self.readings |= {"lines": _LINES} if self.lines else {}
        for each in singles:
            self.readings.setdefault(key_of(each), each)

    def _non_guest_row(self, row: Cells) -> Row | None:
        """Return an unchecked Row if this is a heading or footer, and otherwise None."""
        text = as_text(row)[:LONGEST_CELL]
        again = self.header and text.casefold() == as_text(self.header).casefold()
        if again or (width(row) == 1 and section_of(text)):
            return Row(text, False, "heading", text)
        return Row(text, False, "footer", text) if clutter.is_footer(row) else None

    def nameless(self, row: Cells) -> Row:
        return self._non_guest_row(row) or Row("", False, "no-name", as_text(row)[:LONGEST_CELL])

    def _typed(self, key: str, row: Cells) -> list[tuple[str, NameColumns]]:
        typed = [(place.name_in(row), place) for place in self.readings[key]]
        first = typed[0][0]
        # After a row's first name, skip placeholders such as "n/a" and repeats of that name.
        return [
            (name, place)
            for at, (name, place) in enumerate(typed)
            if (name and not at and key != "all")
            or (
                clutter.could_be_name(name)
                and name.casefold() not in columns.PLACEHOLDERS
                and not (at and name == first)
            )
        ]

    def sample(self, key: str) -> str:
        rows = (self.lines if key == "lines" else self.rows)[:20]
        typed = [
            name
            for row in rows
            if not self._non_guest_row(row)
            for name, _ in self._typed(key, row)
        ]
        return " · ".join(name[:LONGEST_SAMPLE] for name in clutter.without_markers(typed)[:3])

    def read(self, key: str) -> GuestList:
        rows = self.lines if key == "lines" else self.rows
        non_guests = [self._non_guest_row(row) for row in rows]
        body = [row for row, non_guest in zip(rows, non_guests, strict=True) if not non_guest]
        used = {column for place in self.readings[key] for column in place.columns}
        extra_columns = (
            ExtraColumns.under(self.header, body, used)
            if self.header
            else ExtraColumns.without_header(body, used)
        )
        typed = [self._typed(key, row) for row in body]
        # Skip a companion who also has a row of their own.
        own = {name for names in typed for name, place in names if not place.brought}
        typed = [
            [each for each in entries if not (each[1].brought and each[0] in own)]
            for entries in typed
        ]
        bare = iter(clutter.without_markers([name for names in typed for name, _ in names]))
        places = iter(typed)

        read = [Row(text, False, "heading", text) for text in map(as_text, self.above)]
        section = (section_of(read[-1].text) if read else None) or Section()
        seats = coming = 0
        for cells, non_guest in zip(rows, non_guests, strict=True):
            if non_guest:
                read.append(non_guest)
                section = section_of(non_guest.text) or section
                continue
            people = [*_people([(next(bare), place) for _, place in next(places)])]
            people = [section.over(extra_columns.about(row, cells)) for row in people]
            if people:
                found = contacts_in(cells)
                phone, address = found.get("phone", ""), found.get("address", "")
                people[0] = replace(people[0], phone=phone, address=address)
            if isinstance(cells, Hidden):
                people = [replace(row, ticked=False, why="hidden") for row in people]
            here, tickets = sum(row.ticked for row in people), extra_columns.seats_in(cells)
            if 0 < here < tickets and people[0].ticked:
                people[0] = replace(people[0], why="tickets", text=f"{tickets}/{here}")
            seats += max(tickets, here) if here else 0
            check_length(coming := coming + here)
            read += people or [section.over(extra_columns.about(self.nameless(cells), cells))]
        seats = seats if seats > coming else 0
        question = extra_columns.unused_question(body)
        return GuestList(number_duplicates(read), seats=seats, unused_question=question)


def _people(typed: list[tuple[str, NameColumns]]) -> Iterator[Row]:
    for name, place in typed:
        for row in people_in(name):
            brought = place.brought and not row.why and len(typed) > 1
            yield replace(row, why="brought", text=typed[0][0]) if brought else row
