"""A list as a sheet: where it starts, and a role for each column."""

import re
from collections import Counter
from itertools import pairwise
from typing import get_args

from bunco.files.guest_list import clutter, guesses
from bunco.files.guest_list.messages import Dashed, Labeled
from bunco.files.guest_list.rows import NAME_ROLES, Column, How, Role, Value
from bunco.files.guest_list.values import cents, counts, role_of, table_label
from bunco.files.sheets.grid import MOST_COLUMNS, Cells, Grid, as_text, cell_at, width
from bunco.game.refusal import Malformed

LONGEST_CELL = 400


class Sheet:
    """`rows` are those from the `start` on. Those that are `skipped` are headings or totals."""

    def __init__(self, grid: Grid, how: How) -> None:
        rows = [type(r)(cell[:LONGEST_CELL] for cell in r[:MOST_COLUMNS]) for r in grid.rows]
        self.top = [as_text(row) for row in rows[: 2 * guesses.MOST_ROWS_ABOVE]]
        known = grid.roles if isinstance(grid, Labeled) else []
        self.start = _start(grid, rows, how)
        self.above, rows = rows[: self.start], rows[self.start :]
        is_headed = self.above and width(self.above[-1]) >= min(2, max(map(width, rows), default=0))
        header, rows = clutter.unstack(self.above.pop() if is_headed else [], rows)
        if width(header) <= 1 and not known:
            is_one_line = len(rows) == 1 and not how.column
            rows = clutter.split_single_row(rows[0]) if is_one_line else rows
            rows = clutter.flatten_table_plan(rows)
        self.rows, tables = rows, clutter.numbered_headings(rows)
        self.skipped = {*tables, *clutter.greeting_and_signature(rows)}
        self.skipped |= {at for at, row in enumerate(rows) if clutter.is_clutter(row, header)}
        body = [row for at, row in enumerate(rows) if at not in self.skipped]
        roles, self.unclear = (known, False) if known else guesses.guess_roles(header, body)
        if how.column:
            roles, self.unclear = _with_chosen_names(roles, how.column, header), False
        header, roles = header[: len(roles)], roles + self._add_sections(len(roles), tables)
        self.columns = [
            _column(at, cell_at(header, at), how.roles.get(at, role), cells, how)
            for at, role in enumerate(roles)
            if any(cells := [cell_at(row, at) for row in body])
        ]
        for column in (each for each in self.columns if each.role == "table-down"):
            _fill_down(column.at, body)
        self.roles = {column.role for column in self.columns}
        self.checked = {(c.at, v.text): v.counts for c in self.columns for v in c.values}
        self.has_balances = "due" in self.roles and any(map(self._is_settled, body))

    def cells(self, role: Role, row: Cells) -> list[str]:
        return [cell_at(row, column.at) for column in self.columns if column.role == role]

    def _is_settled(self, row: Cells) -> bool:
        """Whether nothing is due after a payment. Then what is due is a balance, not a price."""
        amounts = self.cells("amount", row) + self.cells("total", row)
        has_paid = not amounts or any(map(cents, amounts))
        return has_paid and not any(map(cents, self.cells("due", row)))

    def _add_sections(self, first: int, tables: dict[int, str]) -> list[Role]:
        """Copy headings such as "Table 2" or "Can't come" into a column for each kind of them."""
        texts = {at: clutter.heading_in(self.rows[at]) for at in self.skipped}
        role_at = {at: role_of(text) or "coming" for at, text in texts.items() if text}
        texts, role_at = texts | tables, role_at | dict.fromkeys(tables, "table")
        roles = [role for role in get_args(Role) if role in role_at.values()]
        cells = [""] * len(roles)
        for at, row in enumerate(self.rows if roles else ()):
            if at in role_at:
                cells = [texts[at] if role == role_at[at] else "" for role in roles]
            elif at not in self.skipped:
                row[:] = [*(cell_at(row, column) for column in range(first)), *cells]
        return roles


def _fill_down(column: int, rows: list[Cells]) -> None:
    for above, row in pairwise(rows):
        row.extend([""] * (column + 1 - len(row)))
        row[column] = row[column] or cell_at(above, column)


def _start(grid: Grid, rows: list[Cells], how: How) -> int:
    if how.start is not None:
        return how.start
    if isinstance(grid, Labeled):
        return 0
    wanted = {part.strip().casefold() for part in re.split(r"[+,&]", how.column)} - {""}
    for at, row in enumerate(rows[: guesses.MOST_ROWS_ABOVE]):
        if any(cell.casefold() in wanted and not cell.isdecimal() for cell in row):
            return at + 1
    if (header := guesses.find_header(rows)) is not None:
        return header + 1
    titles = clutter.title_rows(rows)
    if isinstance(grid, Dashed):
        return titles
    return titles + guesses.unknown_header_rows(clutter.flatten_table_plan(rows[titles:]))


def _column(at: int, heading: str, role: Role, cells: list[str], how: How) -> Column:
    # Beside numbered tables, a word may be a group's name, or may mean "not assigned".
    words = [c for c in cells if role == "table" and c and not (c.isdecimal() or table_label(c))]
    words = words if len(words) < width(cells) else []
    listed = cells if role in ("coming", "paid", "member") else words
    chosen, found = how.counted.get(at, {}), Counter(listed)
    values = [
        Value(text, rows, chosen[text] if text in chosen else counts(role, heading, text))
        for text, rows in found.most_common()
    ]
    return Column(at, heading, [*dict.fromkeys(filter(None, cells))][:3], role, values)


def _with_chosen_names(roles: list[Role], typed: str, header: Cells) -> list[Role]:
    """Apply `--column`: a number or a heading. + joins two parts of a name; & separates people."""
    headings = [cell.casefold() for cell in header]

    def column(part: str) -> int:
        if (part := part.strip().casefold()) in headings:
            return headings.index(part)
        if not re.fullmatch(r"[1-9][0-9]{0,2}", part):
            raise Malformed("no-such-column", value=part)
        return int(part) - 1

    names: dict[int, Role] = {}
    people = [re.split(r"[+,]", person) for person in typed.split("&")]
    for parts in [[typed]] if typed.casefold() in headings else people:
        first, *others = map(column, parts)
        names |= {first: "first", others[-1]: "last"} if others else {first: "name"}
    return [names.get(at, "ignore" if r in NAME_ROLES else r) for at, r in enumerate(roles)]
