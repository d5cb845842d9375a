"""From rows of cells to guests' names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from bunco.files.guest_list.cells import Rows
from bunco.files.guest_list.clutter import (
    bare_names,
    is_footer,
    is_wordy,
    on_one_line,
    without_title,
)
from bunco.files.guest_list.headers import find_header, name_columns
from bunco.game.players import LONGEST_NAME, MOST_PLAYERS, tidy
from bunco.game.refusal import Malformed

MOST_CHOICES = 12

_PHONE = re.compile(r"\+?[\d ()-]{5,}")


class GuestList(NamedTuple):
    """`left_out` are the lines that were taken for titles or totals, or had no name."""

    names: list[str]
    left_out: list[str]
    told_apart: list[str]


class Choice(NamedTuple):
    """`key` is what `--column` takes: 2, 1+2, all or lines."""

    key: str
    names: list[str]


class Unclear(Malformed):
    """The host must say where the names are."""

    def __init__(self, choices: list[Choice]) -> None:
        offers = [f"{choice.key} ({', '.join(choice.names[:2])[:50]})" for choice in choices]
        super().__init__("which-column", choices=offers)
        self.choices = choices

    def __reduce__(self) -> tuple[object, ...]:
        return Unclear, (self.choices,)


def guests_in(rows: Rows, lines: list[str], column: str | None = None) -> GuestList:
    """`lines` is the same text unsplit, for a list whose commas are part of the names."""
    above, header, rows, below = _parts(rows)
    headless = not header
    if len(rows) == 1 and sum(map(bool, header)) <= 1 and not column:
        rows, ways = [[name] for name in on_one_line(rows[0])], [[0]]
    else:
        ways = [way for way in name_columns(header) if any(_joined(row, way) for row in rows)]
    if not ways:
        wordy = _wordy_columns(rows)
        if headless and _has_foreign_header(rows, wordy):
            header = rows.pop(0)
            above.append(header)
        ways = [[each] for each in wordy] + ([wordy[:2], wordy[1::-1]] if len(wordy) > 1 else [])

    readings = {_key(way): [_joined(row, way) for row in rows] for way in ways}
    if len(readings) > 1 and not header:
        readings["all"] = [cell for row in rows for cell in row if is_wordy(cell)]
        readings |= {"lines": lines[len(above) :]} if lines else {}
    if not column:
        typed = _the_only(readings)
    elif not (typed := readings.get(column.lower(), [])):
        if headless and rows and column.casefold() in _lower(rows[0]):
            header = rows.pop(0)
        typed = [_joined(row, _columns(column, header)) for row in rows]

    nameless = [row for row, name in zip(rows, typed, strict=False) if not name]
    left_out = (" ".join(filter(None, row)) for row in above + nameless + below)
    return told_apart(bare_names(typed), left_out)


def _parts(rows: Rows) -> tuple[Rows, list[str], Rows, Rows]:
    """The title, the header if there is one, the guests, and totals or the header again."""
    at = find_header(rows)
    header = [] if at is None else rows[at]
    above, rest = without_title(rows) if at is None else (rows[:at], rows[at + 1 :])
    guests: Rows = []
    below: Rows = []
    for row in rest:
        (below if is_footer(row) or _lower(row) == _lower(header) else guests).append(row)
    return above, header, guests, below


def _key(way: list[int]) -> str:
    return "+".join(str(column + 1) for column in way)


def _the_only(readings: dict[str, list[str]]) -> list[str]:
    if len(readings) > 1:
        offered = list(readings.items())[:MOST_CHOICES]
        raise Unclear([Choice(key, bare_names(names)) for key, names in offered])
    return next(iter(readings.values()), [])


def told_apart(
    typed: list[str], left_out: Iterable[str] = (), taken: Iterable[str] = ()
) -> GuestList:
    """The second Anne becomes "Anne (2)"."""
    if len(typed) > MOST_PLAYERS:
        raise Malformed("too-many-players", most=MOST_PLAYERS)
    # A name that is too long is refused later, when the host has it in a box and can shorten it.
    tidied = [name for name in (tidy(name, 10 * LONGEST_NAME) for name in typed) if name]
    seen = {name.casefold() for name in taken}
    reserved = seen | {name.casefold() for name in tidied}
    names, changed = [], []
    # Each name's numbers go on where they left off, or 2,000 alike would try two million.
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for name in tidied:
        if name.casefold() in seen:
            endings = (f" ({n})" for n in numbers[name[: LONGEST_NAME - 4].casefold()])
            numbered = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
            name = next(each for each in numbered if each.casefold() not in reserved)
            reserved.add(name.casefold())
            changed.append(name)
        seen.add(name.casefold())
        names.append(name)
    return GuestList(names, list(left_out), changed)


def _lower(row: list[str]) -> list[str]:
    return [cell.casefold() for cell in row if cell]


def _joined(row: list[str], way: list[int]) -> str:
    return " ".join(row[column] for column in way if column < len(row) and row[column])


def _columns(typed: str, header: list[str]) -> list[int]:
    """By number or by heading."""
    headings, columns = [cell.casefold() for cell in header], []
    for part in [typed] if typed.casefold() in headings else re.split(r"[+,]", typed):
        part = part.strip().casefold()
        if part in headings:
            columns.append(headings.index(part))
        elif re.fullmatch(r"[1-9][0-9]{0,3}", part):
            columns.append(int(part) - 1)
        else:
            raise Malformed("no-such-column", value=part)
    return columns


def _wordy_columns(rows: Rows) -> list[int]:
    filled = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    if len(filled) == 1:
        # Alone, any text will do, but not what is left when the names are missing.
        phones = sum(bool(_PHONE.fullmatch(_joined(row, filled))) for row in rows)
        return filled if phones <= len(rows) / 2 else []
    cells = {
        column: list(filter(None, (_joined(row, [column]) for row in rows))) for column in filled
    }
    return [c for c in filled if sum(map(is_wordy, cells[c])) > len(cells[c]) / 2]


def _has_foreign_header(rows: Rows, wordy: list[int]) -> bool:
    """The first row has words above a column of addresses or numbers."""
    return len(rows) > 1 and any(is_wordy(cell) for c, cell in enumerate(rows[0]) if c not in wordy)
