"""Which columns hold the names."""

import re
from collections import defaultdict
from typing import NamedTuple

from bunco.files.guest_list.clutter import is_wordy
from bunco.files.guest_list.grid import Cells, cell_at
from bunco.files.guest_list.headers import ALONE, GUEST, OWN, PARTS, ColumnHeader, heading_of
from bunco.files.guest_list.names import looks_like_a_name
from bunco.game.refusal import Malformed

NOBODY = ("", "none", "n/a", "na", "tbd", "tba", "nobody", "no one", "no guest", "ingen", "guest")
_PHONE = re.compile(r"\+?[\d ()-]{5,}")


class Place(NamedTuple):
    """One person's columns, to be joined; and the one to go by where a part is missing."""

    columns: tuple[int, ...]
    otherwise: int | None = None
    brought: bool = False

    def name_in(self, row: Cells) -> str:
        parts = [cell_at(row, column) for column in self.columns]
        whole = "" if parts[0] and parts[-1] else cell_at(row, self.otherwise)
        return whole or " ".join(filter(None, parts))


# The people in one row.
Reading = tuple[Place, ...]


def key_of(reading: Reading) -> str:
    """As `--column` takes it."""
    return "&".join("+".join(str(column + 1) for column in place.columns) for place in reading)


def by_their_headings(header: Cells, rows: list[Cells]) -> list[Reading]:
    """More than one means that it is unclear."""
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
        found[0]._replace(brought=rank == OWN and its_rank != OWN)
        for (its_rank, its_number), found in places.items()
        if (its_rank, its_number) != (rank, number)
        and _is_another(rank, its_rank, its_number)
        and _has_names(found[0], rows, strictly=its_rank >= ALONE and not its_number)
    ]
    return [(place, *others) for place in best]


def _is_another(rank: int, its_rank: int, its_number: int) -> bool:
    guests = its_rank == GUEST or its_rank >= ALONE
    return its_rank == rank or (guests and (rank == OWN or its_number > 0 or its_rank > ALONE))


def _places(headings: dict[int, ColumnHeader]) -> list[Place]:
    first, middle, last, full = (
        [column for column, heading in headings.items() if heading.part == part] for part in PARTS
    )
    if last and len(first or full) == len(last):
        otherwise = full[0] if first and full else None
        pairs = zip(first or full, last, strict=True)
        return [Place((one, *middle[:1], other), otherwise) for one, other in pairs]
    return [Place((column,)) for column in full or first or last]


def _brings(own: Place, guest: Place, rows: list[Cells]) -> bool:
    """Otherwise "Name" is who booked: she is there once for each ticket, or beside her own."""
    pairs = [(own.name_in(row), guest.name_in(row)) for row in rows]
    bookers = [one for one, other in pairs if one and other]
    booked = len({*bookers}) < len(bookers) or any(one and one == other for one, other in pairs)
    return not booked or any(one and not other for one, other in pairs)


def _has_names(place: Place, rows: list[Cells], strictly: bool) -> bool:
    """A column called "Guest" may as well hold Yes and No, or a kind of ticket."""
    given = [name for name in map(place.name_in, rows) if name.casefold() not in NOBODY]
    names = [*filter(is_wordy, given)]
    if strictly:
        return len({*filter(looks_like_a_name, names)}) > 0.8 * len(given)
    return bool(names)


def chosen(typed: str, header: Cells) -> Reading:
    """By number or by heading: + joins the parts of a name, and & stands between people."""
    headings = [cell.casefold() for cell in header]

    def column(part: str) -> int:
        if (part := part.strip().casefold()) in headings:
            return headings.index(part)
        if not re.fullmatch(r"[1-9][0-9]{0,3}", part):
            raise Malformed("no-such-column", value=part)
        return int(part) - 1

    if typed.casefold() in headings:
        return (Place((column(typed),)),)
    return tuple(Place(tuple(map(column, re.split(r"[+,]", one)))) for one in typed.split("&"))


def wordy_columns(rows: list[Cells]) -> list[int]:
    cells: defaultdict[int, list[str]] = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row):
            if cell:
                cells[column].append(cell)
    if len(cells) == 1:
        # Alone, any text will do, but not what is left when the names are missing.
        [(column, texts)] = cells.items()
        phones = sum(bool(_PHONE.fullmatch(text)) for text in texts)
        return [column] if phones <= len(rows) / 2 else []
    return [
        at for at in sorted(cells) if sum(map(is_wordy, cells[at][:200])) > len(cells[at][:200]) / 2
    ]


def has_foreign_header(rows: list[Cells], wordy: list[int]) -> bool:
    """The first row has words above a column of addresses or numbers."""
    return len(rows) > 1 and any(is_wordy(cell) for c, cell in enumerate(rows[0]) if c not in wordy)
