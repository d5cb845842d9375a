"""A list as a sheet: where it starts, and a role for each column."""

import re
from collections import Counter
from typing import get_args

from bunco.files.guest_list import clutter, guesses
from bunco.files.guest_list.messages import Labeled
from bunco.files.guest_list.rows import NAME_ROLES, VALUE_ROLES, Column, How, Role, Value, Why
from bunco.files.guest_list.values import counts, role_of
from bunco.files.sheets.grid import MOST_COLUMNS, Cells, Grid, as_text, cell_at, width
from bunco.game.refusal import Malformed

LONGEST_CELL = 400


class Sheet:
    """`rows` are those from the `start` on. `skipped` says why some of them are not guests."""

    def __init__(self, grid: Grid, how: How) -> None:
        rows = [type(r)(cell[:LONGEST_CELL] for cell in r[:MOST_COLUMNS]) for r in grid.rows]
        self.top = [as_text(row) for row in rows[: 2 * guesses.MOST_ROWS_ABOVE]]
        known = grid.roles if isinstance(grid, Labeled) else []
        self.start = (0 if known else _start(rows, how)) if how.start is None else how.start
        self.above, rows = rows[: self.start], rows[self.start :]
        is_headed = self.above and width(self.above[-1]) >= min(2, max(map(width, rows), default=0))
        header, rows = clutter.unstack(self.above.pop() if is_headed else [], rows)
        if width(header) <= 1 and not known:
            is_one_line = len(rows) == 1 and not how.column
            rows = clutter.split_single_row(rows[0]) if is_one_line else rows
            rows = clutter.flatten_table_plan(rows)
        self.rows, self.skipped = rows, _not_guests(header, rows)
        body = [row for at, row in enumerate(rows) if at not in self.skipped]
        roles, self.unclear = (known, False) if known else guesses.guess_roles(header, body)
        if how.column:
            names, self.unclear = _chosen(how.column, header), False
            roles = [
                names.get(at, "ignore" if r in NAME_ROLES else r) for at, r in enumerate(roles)
            ]
        headings = [cell_at(header, at) for at in range(len(roles))]
        for heading, role in self._add_sections(len(roles)):
            headings, roles = [*headings, heading], [*roles, role]
        self.columns = [
            _column(at, heading, how.roles.get(at, role), [cell_at(r, at) for r in body], how)
            for at, (heading, role) in enumerate(zip(headings, roles, strict=True))
            if any(cell_at(row, at) for row in body)
        ]

    def _add_sections(self, first: int) -> list[tuple[str, Role]]:
        """Copy headings such as "Table 2" or "Can't come" into a column for each kind of them."""
        texts = {at: clutter.heading_in(self.rows[at]) for at in self.skipped}
        role_at = {at: role_of(text) or "coming" for at, text in texts.items() if text}
        roles = [role for role in get_args(Role) if role in role_at.values()]
        cells = [""] * len(roles)
        for at, row in enumerate(self.rows if roles else ()):
            if at in role_at:
                cells = [texts[at] if role == role_at[at] else "" for role in roles]
            elif at not in self.skipped:
                row[:] = [*(cell_at(row, column) for column in range(first)), *cells]
        return [("", role) for role in roles]


def _start(rows: list[Cells], how: How) -> int:
    wanted = {part.strip().casefold() for part in re.split(r"[+,&]", how.column)} - {""}
    for at, row in enumerate(rows[: guesses.MOST_ROWS_ABOVE]):
        if any(cell.casefold() in wanted and not cell.isdecimal() for cell in row):
            return at + 1
    if (header := guesses.find_header(rows)) is not None:
        return header + 1
    titles = clutter.title_rows(rows)
    return titles + guesses.unknown_header_rows(clutter.flatten_table_plan(rows[titles:]))


def _not_guests(header: Cells, rows: list[Cells]) -> dict[int, Why]:
    found: dict[int, Why] = {}
    for at, row in enumerate(rows):
        if clutter.heading_in(row) or (width(header) > 1 and row == header):
            found[at] = "heading"
        elif clutter.is_footer(row):
            found[at] = "footer"
    return found


def _column(at: int, heading: str, role: Role, cells: list[str], how: How) -> Column:
    chosen, found = how.counted.get(at, {}), Counter(cells if role in VALUE_ROLES else ())
    values = [
        Value(text, rows, chosen[text] if text in chosen else counts(role, heading, text))
        for text, rows in found.most_common()
    ]
    return Column(at, heading, [*dict.fromkeys(filter(None, cells))][:3], role, values)


def _chosen(typed: str, header: Cells) -> dict[int, Role]:
    """Parse `--column`: a number or a heading. + joins two parts of a name; & separates people."""
    headings = [cell.casefold() for cell in header]

    def column(part: str) -> int:
        if (part := part.strip().casefold()) in headings:
            return headings.index(part)
        if not re.fullmatch(r"[1-9][0-9]{0,2}", part):
            raise Malformed("no-such-column", value=part)
        return int(part) - 1

    if typed.casefold() in headings:
        return {column(typed): "name"}
    roles: dict[int, Role] = {}
    for first, *others in ([*map(column, re.split(r"[+,]", one))] for one in typed.split("&")):
        roles |= {first: "first", others[-1]: "last"} if others else {first: "name"}
    return roles
