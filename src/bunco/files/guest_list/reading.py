"""From rows of cells to guests."""

from collections.abc import Iterator
from dataclasses import replace

from bunco.files.guest_list import clutter, columns
from bunco.files.guest_list.columns import Place, Reading, key_of
from bunco.files.guest_list.extra_columns import ExtraColumns
from bunco.files.guest_list.grid import Cells, Grid, Hidden, as_text, width
from bunco.files.guest_list.headers import find_header
from bunco.files.guest_list.names import LONGEST_CELL, people_in
from bunco.files.guest_list.remarks import Section, section_of
from bunco.files.guest_list.rows import Choice, GuestList, Row, check_length, told_apart

MOST_CHOICES = 12
LONGEST_SAMPLE = 50
_LINES: Reading = (Place((0,)),)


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
    """Its title, its header if it has one, the rows below, and the ways to read names in them."""

    def __init__(self, grid: Grid, column: str) -> None:
        at, self.header = find_header(grid.rows), []
        if at is None:
            self.above, rows = clutter.without_title(grid.rows)
            rows = clutter.under_their_tables(rows)
        else:
            self.above, self.header, rows = grid.rows[:at], grid.rows[at], grid.rows[at + 1 :]
        self.rows, self.lines = rows, [[line] for line in grid.lines[len(self.above) :]]
        body = [row for row in rows if not self._aside(row)]
        readings = columns.by_their_headings(self.header, body)
        if len(body) == 1 and width(self.header) <= 1 and not column:
            one, at = body[0], rows.index(body[0])
            rows[at : at + 1] = [[name] for name in clutter.on_one_line(one)]
            self.readings, self.unclear = {"1": _LINES}, False
            return
        wordy = columns.wordy_columns(body)
        named = body and column and column.casefold() in map(str.casefold, body[0])
        if not self.header and (named or columns.has_foreign_header(body, wordy)):
            self.header = body[0]
            self.above.append(rows.pop(rows.index(body[0])))
        singles = [(Place((each,)),) for each in wordy]
        if not readings:
            pairs = [wordy[:2], wordy[1::-1]] if len(wordy) > 1 else []
            readings = [*singles, *((Place(tuple(pair)),) for pair in pairs)]
        self.unclear = len(readings) > 1
        self.readings = {key_of(each): each for each in readings}
        if self.unclear and not self.header:
            self.readings["all"] = tuple(Place((at,)) for at in range(max(map(len, body))))
            self.readings |= {"lines": _LINES} if self.lines else {}
        for each in singles:
            self.readings.setdefault(key_of(each), each)

    def _aside(self, row: Cells) -> Row | None:
        """If it is no guest's row."""
        text = as_text(row)[:LONGEST_CELL]
        again = self.header and text.casefold() == as_text(self.header).casefold()
        if again or (width(row) == 1 and section_of(text)):
            return Row(text, False, "heading", text)
        return Row(text, False, "footer", text) if clutter.is_footer(row) else None

    def nameless(self, row: Cells) -> Row:
        return self._aside(row) or Row("", False, "no-name", as_text(row)[:LONGEST_CELL])

    def _typed(self, key: str, row: Cells) -> list[tuple[str, Place]]:
        typed = [(place.name_in(row), place) for place in self.readings[key]]
        first = typed[0][0]
        # Beside the first name in a row, "none" or "n/a" is nobody; nor is she there twice.
        return [
            (name, place)
            for at, (name, place) in enumerate(typed)
            if (name and not at and key != "all")
            or (
                clutter.is_wordy(name)
                and name.casefold() not in columns.NOBODY
                and not (at and name == first)
            )
        ]

    def sample(self, key: str) -> str:
        rows = (self.lines if key == "lines" else self.rows)[:20]
        typed = [name for row in rows if not self._aside(row) for name, _ in self._typed(key, row)]
        return " · ".join(name[:LONGEST_SAMPLE] for name in clutter.without_markers(typed)[:3])

    def read(self, key: str) -> GuestList:
        rows = self.lines if key == "lines" else self.rows
        asides = [self._aside(row) for row in rows]
        body = [row for row, aside in zip(rows, asides, strict=True) if not aside]
        used = {column for place in self.readings[key] for column in place.columns}
        extra_columns = (
            ExtraColumns.under(self.header, body, used)
            if self.header
            else ExtraColumns.unheaded(body, used)
        )
        typed = [self._typed(key, row) for row in body]
        # A partner who has a row of her own is not there twice.
        own = {name for names in typed for name, place in names if not place.brought}
        typed = [
            [each for each in its if not (each[1].brought and each[0] in own)] for its in typed
        ]
        bare = iter(clutter.without_markers([name for names in typed for name, _ in names]))
        places = iter(typed)

        read = [Row(text, False, "heading", text) for text in map(as_text, self.above)]
        section = (section_of(read[-1].text) if read else None) or Section()
        seats = coming = 0
        for cells, aside in zip(rows, asides, strict=True):
            if aside:
                read.append(aside)
                section = section_of(aside.text) or section
                continue
            people = [*_people([(next(bare), place) for _, place in next(places)])]
            people = [section.over(extra_columns.about(row, cells)) for row in people]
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
        return GuestList(told_apart(read), seats=seats, unused_question=question)


def _people(typed: list[tuple[str, Place]]) -> Iterator[Row]:
    for name, place in typed:
        for row in people_in(name):
            brought = place.brought and not row.why and len(typed) > 1
            yield replace(row, why="brought", text=typed[0][0]) if brought else row
