"""A list as a sheet: where it starts, and a role for each column."""

import re
from collections import Counter
from itertools import pairwise
from typing import get_args

from bunco.files.guest_list import clutter, guesses
from bunco.files.guest_list.rows import NAME_ROLES, Column, How, Role, Value
from bunco.files.guest_list.values import counts, role_of, table_label
from bunco.files.sheets.grid import MOST_COLUMNS, Cells, Grid, as_text, cell_at, width
from bunco.game.refusal import Malformed

LONGEST_CELL = 400


class Sheet:
    """`rows` begin at `start`. All have every column, but the `skipped` headings and totals."""

    def __init__(self, grid: Grid, how: How) -> None:
        # A list with only a few lines may have every guest on one of them.
        most = MOST_COLUMNS if len(grid.rows) > 10 else None
        rows = [type(row)(cell[:LONGEST_CELL] for cell in row[:most]) for row in grid.rows]
        self.top = [as_text(row) for row in rows[: 2 * guesses.MOST_ROWS_ABOVE]]
        start = 0 if grid.implied else _start(grid, rows, how.column)
        self.start = start if how.start is None else how.start
        self.above, rows = rows[: self.start], rows[self.start :]
        is_headed = self.above and width(self.above[-1]) >= min(2, max(map(width, rows), default=0))
        header, rows = clutter.unstack(self.above.pop() if is_headed else [], rows)
        if width(header) <= 1 and not grid.implied:
            is_one_line = len(rows) == 1 and not how.column
            rows = clutter.split_single_row(rows[0]) if is_one_line else rows
            rows = clutter.flatten_table_plan(rows)
        self.rows, tables = rows, clutter.numbered_headings(rows)
        self.skipped = {at for at, row in enumerate(rows) if clutter.is_clutter(row, header)}
        self.skipped.update(tables)
        body = [row for at, row in enumerate(rows) if at not in self.skipped]
        roles, self.unclear = guesses.guess_roles(grid.implied or header, body)
        if how.column:
            roles, self.unclear = _with_chosen_names(roles, how.column, header), False
        header, roles = header[: len(roles)], roles + self._add_sections(len(roles), tables)
        self.columns = [
            _column(at, cell_at(header, at), how.roles.get(at, role), cells, how)
            for at, role in enumerate(roles)
            if any(cells := [row[at] for row in body])
        ]
        for at in (column.at for column in self.columns if column.role == "table-down"):
            for above, row in pairwise(body):
                row[at] = row[at] or above[at]
        self.roles = {column.role for column in self.columns}
        self.checked = {(c.at, v.text): v.counts for c in self.columns for v in c.values}

    def cells(self, role: Role, row: Cells) -> list[str]:
        return [row[column.at] for column in self.columns if column.role == role]

    def _add_sections(self, first: int, tables: dict[int, str]) -> list[Role]:
        """Copy headings such as "Table 2" or "Can't come" into a column for each kind of them."""
        texts = {at: clutter.heading_in(self.rows[at]) for at in self.skipped}
        role_at = {at: role_of(text) or "coming" for at, text in texts.items() if text}
        texts, role_at = texts | tables, role_at | dict.fromkeys(tables, "table")
        roles = [role for role in get_args(Role) if role in role_at.values()]
        cells = [""] * len(roles)
        for at, row in enumerate(self.rows):
            if at in role_at:
                cells = [texts[at] if role == role_at[at] else "" for role in roles]
            elif at not in self.skipped:
                row[:] = [*(cell_at(row, column) for column in range(first)), *cells]
        return roles


def _start(grid: Grid, rows: list[Cells], column: str) -> int:
    wanted = {part.strip().casefold() for part in re.split(r"[+,&]", column)} - {""}
    for at, row in enumerate(rows[: guesses.MOST_ROWS_ABOVE]):
        if any(cell.casefold() in wanted and not cell.isdecimal() for cell in row):
            return at + 1
    if (header := guesses.find_header(rows)) is not None:
        return header + 1
    titles = clutter.title_rows(rows)
    rest = clutter.flatten_table_plan(rows[titles:])
    return titles + (guesses.unknown_header_rows(rest) if grid.implied is None else 0)


def _column(at: int, heading: str, role: Role, cells: list[str], how: How) -> Column:
    # Beside numbered tables, a word may be a group's name, or may mean "not assigned".
    words = [c for c in cells if role == "table" and c and not (c.isdecimal() or table_label(c))]
    words = words if len(words) < width(cells) else []
    listed = cells if role in ("coming", "paid", "member") else words
    chosen, found = how.counted.get(at, {}), Counter(listed).most_common()
    values = [Value(text, n, chosen.get(text, counts(role, heading, text))) for text, n in found]
    return Column(at, heading, [*dict.fromkeys(filter(None, cells))][:3], role, values)


def _with_chosen_names(roles: list[Role], typed: str, header: Cells) -> list[Role]:
    """Apply `--column`: a number or a heading. + joins two parts of a name; & separates people."""
    headings = [cell.casefold() for cell in header]

    def column(part: str) -> int:
        if part not in headings and not re.fullmatch(r"[1-9][0-9]{0,2}", part):
            raise Malformed("no-such-column", value=part)
        return headings.index(part) if part in headings else int(part) - 1

    names: dict[int, Role] = {}
    people = [re.split(r"[+,]", person) for person in typed.split("&")]
    for parts in [[typed]] if typed.casefold() in headings else people:
        first, *others = (column(part.strip().casefold()) for part in parts)
        names |= {first: "first", others[-1]: "last"} if others else {first: "name"}
    return [names.get(at, "ignore" if r in NAME_ROLES else r) for at, r in enumerate(roles)]
