"""Finds the columns that hold the names."""

import re
from collections import defaultdict
from typing import NamedTuple

from bunco.files.guest_list.clutter import could_be_name
from bunco.files.guest_list.grid import Cells, cell_at
from bunco.files.guest_list.headers import ALONE, GUEST, OWN, PARTS, ColumnHeader, heading_of
from bunco.files.guest_list.names import looks_like_a_name
from bunco.game.refusal import Malformed

PLACEHOLDERS = (
    "",
    "none",
    "n/a",
    "na",
    "tbd",
    "tba",
    "nobody",
    "no one",
    "no guest",
    "ingen",
    "guest",
)
_PHONE = re.compile(r"\+?[\d ()-]{5,}")


class NameColumns(NamedTuple):
    """The columns to join for one person's name. `otherwise` is used if a part is missing."""

    columns: tuple[int, ...]
    otherwise: int | None = None
    brought: bool = False

    def name_in(self, row: Cells) -> str:
        parts = [cell_at(row, column) for column in self.columns]
        whole = "" if parts[0] and parts[-1] else cell_at(row, self.otherwise)
        return whole or " ".join(filter(None, parts))


# One way to read a row: the columns of each person in it.
Reading = tuple[NameColumns, ...]


def key_of(reading: Reading) -> str:
    """Format a reading in the syntax of `--column`."""
    return "&".join("+".join(str(column + 1) for column in place.columns) for place in reading)


def readings_from_header(header: Cells, rows: list[Cells]) -> list[Reading]:
    """Return the readings that the header suggests. More than one means it is ambiguous."""
    headed: defaultdict[tuple[int, int], dict[int, ColumnHeader]] = defaultdict(dict)
    for column, cell in enumerate(header):
        if heading := heading_of(cell, numbered=True):
            headed[heading.rank, heading.number][column] = heading
    places = {
        whose: found
        for whose in sorted(headed)
        if (found := [p for p in _places(headed[whose]) if any(map(p.name_in, rows))])
    }
    if not places:
        return []
    (rank, number), best = next(iter(places.items()))
    own = places.get((OWN, 0), [])
    if rank == GUEST and own and _brings(own[0], best[0], rows):
        rank, number, best = OWN, 0, own
    others = [
        found[0]._replace(brought=rank == OWN and other_rank != OWN)
        for (other_rank, other_number), found in places.items()
        if (other_rank, other_number) != (rank, number)
        and _is_another(rank, other_rank, other_number)
        and _has_names(found[0], rows, strictly=other_rank >= ALONE and not other_number)
    ]
    return [(place, *others) for place in best]


def _is_another(rank: int, other_rank: int, other_number: int) -> bool:
    guests = other_rank == GUEST or other_rank >= ALONE
    return other_rank == rank or (
        guests and (rank == OWN or other_number > 0 or other_rank > ALONE)
    )


def _places(headings: dict[int, ColumnHeader]) -> list[NameColumns]:
    first, middle, last, full = (
        [column for column, heading in headings.items() if heading.part == part] for part in PARTS
    )
    if last and len(first or full) == len(last):
        otherwise = full[0] if first and full else None
        pairs = zip(first or full, last, strict=True)
        return [NameColumns((one, *middle[:1], other), otherwise) for one, other in pairs]
    return [NameColumns((column,)) for column in full or first or last]


def _brings(own: NameColumns, guest: NameColumns, rows: list[Cells]) -> bool:
    """Whether the `own` column names a player who brings the guest, rather than just a buyer.

    A buyer's name is repeated for each ticket, or also appears as the guest in the same row.
    """
    pairs = [(own.name_in(row), guest.name_in(row)) for row in rows]
    bookers = [one for one, other in pairs if one and other]
    booked = len({*bookers}) < len(bookers) or any(one and one == other for one, other in pairs)
    return not booked or any(one and not other for one, other in pairs)


def _has_names(place: NameColumns, rows: list[Cells], strictly: bool) -> bool:
    """Whether the columns hold names. A "Guest" column may instead hold Yes/No or a ticket type."""
    given = [name for name in map(place.name_in, rows) if name.casefold() not in PLACEHOLDERS]
    names = [*filter(could_be_name, given)]
    if strictly:
        return len({*filter(looks_like_a_name, names)}) > 0.8 * len(given)
    return bool(names)


def chosen(typed: str, header: Cells) -> Reading:
    """Parse a choice of columns by number or heading. + joins name parts; & separates people."""
    headings = [cell.casefold() for cell in header]

    def column(part: str) -> int:
        if (part := part.strip().casefold()) in headings:
            return headings.index(part)
        if not re.fullmatch(r"[1-9][0-9]{0,3}", part):
            raise Malformed("no-such-column", value=part)
        return int(part) - 1

    if typed.casefold() in headings:
        return (NameColumns((column(typed),)),)
    return tuple(
        NameColumns(tuple(map(column, re.split(r"[+,]", one)))) for one in typed.split("&")
    )


def name_like_columns(rows: list[Cells]) -> list[int]:
    cells: defaultdict[int, list[str]] = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row):
            if cell:
                cells[column].append(cell)
    if len(cells) == 1:
        # Accept any text in a lone column, unless it is mostly phone numbers without names.
        [(column, texts)] = cells.items()
        phones = sum(bool(_PHONE.fullmatch(text)) for text in texts)
        return [column] if phones <= len(rows) / 2 else []
    return [
        at
        for at in sorted(cells)
        if sum(map(could_be_name, cells[at][:200])) > len(cells[at][:200]) / 2
    ]


def has_unknown_header(rows: list[Cells], name_like: list[int]) -> bool:
    """Whether the first row has words above a column that holds no names, such as emails."""
    return len(rows) > 1 and any(
        could_be_name(cell) for c, cell in enumerate(rows[0]) if c not in name_like
    )
